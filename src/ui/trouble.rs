use leptos::prelude::*;
use parlor_protocol::Problem;

use super::widgets::{CodeForm, Logo};

/// A page that could not be shown, and the ways on from it.
#[component]
pub fn Trouble(problem: Problem) -> impl IntoView {
    #[cfg(feature = "ssr")]
    if let (Some(response), Ok(status)) = (use_context::<leptos_axum::ResponseOptions>(), problem.status.try_into()) {
        response.set_status(status);
    }
    view! {
        <main class="page justify-center">
            <Logo />
            <h1 class="text-2xl font-bold">{problem.message}</h1>
            <CodeForm />
            <a href="/" class="button">
                "Back to the home page"
            </a>
        </main>
    }
}
