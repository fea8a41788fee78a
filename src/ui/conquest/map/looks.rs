//! How each territory is drawn, as signals of its own.

use leptos::prelude::*;
use parlor_games::conquest::{Holding, TerritoryId};

use crate::conquest::{
    Scene,
    cards::{Mark, marks_on},
};

#[derive(Clone, Copy)]
pub struct Look {
    pub id: TerritoryId,
    pub holding: ReadSignal<Holding>,
    pub marks: ReadSignal<Vec<Mark>>,
    /// Whether others can be picked, and this one cannot.
    pub passed_over: ReadSignal<bool>,
}

impl Look {
    pub fn all(scene: Scene) -> Vec<Look> {
        let holdings = one_signal_each(move || {
            let board = scene.board();
            TerritoryId::all().map(|id| board[id]).collect()
        });
        let marks = one_signal_each(move || {
            let view = scene.view.read();
            TerritoryId::all().map(|id| marks_on(&view.game, id)).collect()
        });
        let passed_over = one_signal_each(move || {
            let ((from, _), choices) = (scene.step.get().route(), scene.choices.read());
            TerritoryId::all().map(|id| !choices.is_empty() && !choices.contains(&id) && from != Some(id)).collect()
        });
        let look = |id: TerritoryId| {
            let at = id.index();
            Look { id, holding: holdings[at], marks: marks[at], passed_over: passed_over[at] }
        };
        TerritoryId::all().map(look).collect()
    }
}

/// Wakes only the readers of what has changed. With a memo each, all would run at every move, and
/// Leptos takes quadratic time over the subscribers of one source.
fn one_signal_each<T: PartialEq + Send + Sync + 'static>(values: impl Fn() -> Vec<T> + 'static) -> Vec<ReadSignal<T>> {
    let (readers, writers): (Vec<_>, Vec<_>) = untrack(&values).into_iter().map(signal).unzip();
    Effect::new(move || {
        for (writer, fresh) in writers.iter().zip(values()) {
            writer.maybe_update(|value| std::mem::replace(value, fresh) != *value);
        }
    });
    readers
}
