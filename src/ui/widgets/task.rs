use leptos::{prelude::*, task::spawn_local};
use parlor_protocol::Problem;

use super::alert;

/// One part of a page that does one thing at a time, and says why if that fails.
#[derive(Clone, Copy, Default)]
pub struct AsyncTask {
    pub busy: RwSignal<bool>,
    pub problem: RwSignal<Option<Problem>>,
}

impl AsyncTask {
    pub fn run<T: 'static>(
        self,
        work: impl Future<Output = Result<T, Problem>> + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        if self.busy.get_untracked() {
            return;
        }
        self.busy.set(true);
        self.problem.set(None);
        spawn_local(async move {
            let outcome = work.await;
            if self.busy.try_set(false).is_none() {
                outcome.map_or_else(|problem| self.problem.set(Some(problem)), then);
            }
        });
    }

    pub fn alert(self) -> impl IntoView {
        move || alert(self.problem.get())
    }
}
