use leptos::prelude::*;

/// The server's, as context. A browser reads it off the page.
#[derive(Clone, Copy)]
pub struct Build(pub &'static str);

/// The address of a file that is cached for as long as this build runs.
pub fn asset(name: &str) -> String {
    let build = match cfg!(feature = "ssr") {
        true => use_context::<Build>().map(|build| build.0.to_owned()),
        false => document().document_element().and_then(|page| page.get_attribute("data-build")),
    };
    format!("/assets/{}/{name}", build.unwrap_or_default())
}
