use leptos::prelude::*;
use leptos_meta::Title;

/// A title with a user's text in it. On the server, `Title` writes its text into the page as it is.
#[component]
pub fn PlainTitle(text: String) -> impl IntoView {
    let text = if cfg!(feature = "ssr") { html_escape::encode_text(&text).into_owned() } else { text };
    view! { <Title text /> }
}
