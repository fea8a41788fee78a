use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use parlor_protocol::Problem;

use super::{
    widgets::{CodeForm, LanguagePicker, Logo},
    words::explain,
};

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
            <h1 class="text-2xl font-bold">{explain(&problem)}</h1>
            <CodeForm />
            <a href="/" class="button">
                {t!("app-go-home")}
            </a>
            <LanguagePicker />
        </main>
    }
}

/// A page of what has been fetched, or else why there is none.
pub fn loaded<T: Clone + Send + Sync + 'static>(
    resource: Resource<Result<T, Problem>>,
    page: impl Fn(T) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let trouble = |problem| view! { <Trouble problem /> }.into_any();
    let content =
        move || Suspend::new(async move { resource.await.map_or_else(trouble, |found| untrack(|| page(found))) });
    view! { <Suspense>{content}</Suspense> }.into_any()
}

/// For a page that no link leads to from another of its kind.
pub fn path_id() -> StoredValue<String> {
    StoredValue::new(use_params_map().get_untracked().get("id").unwrap_or_default())
}
