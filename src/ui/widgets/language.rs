use leptos::prelude::*;

use super::{Glyph, Icon};
use crate::words::{language, languages};

/// Plain links, so that it works before the page is live.
#[component]
pub fn LanguagePicker() -> impl IntoView {
    let (current, all) = (language(), languages());
    let own_name = all.iter().find(|(id, _)| *id == current).map(|(_, name)| name.clone());
    let link = |(id, name): (String, String)| {
        view! {
            <a href=format!("?lang={id}") rel="external" class="button" lang=id.clone()>
                {name}
            </a>
        }
    };
    view! {
        <details class="languages">
            <summary class="button quiet">
                <Icon glyph=Glyph::Globe />
                <span class="sr-only">{t!("language-picker")}</span>
                {own_name}
            </summary>
            <div>{all.into_iter().map(link).collect_view()}</div>
        </details>
    }
}
