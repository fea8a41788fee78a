//! Touching a map up. Nothing is kept until it is saved, as a new version or as a copy.

use gloo_net::http::Request;
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_params_map},
};
use parlor_actions::maps::inspect_map;
use parlor_games::conquest::map::MapFile;
use parlor_protocol::{
    Problem,
    maps::{MAPS_PATH, map_page},
    to_text,
};

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, PointerEvent};

use super::{
    canvas::Canvas,
    draft::Draft,
    importing::{Introduction, upload},
    inspector::Inspector,
};
use crate::{
    conquest::names::map_name,
    trouble::Trouble,
    widgets::{AsyncTask, ConfirmButton, Glyph, Icon, call_api, paragraph},
    words::say,
};

#[component]
pub fn EditorPage() -> impl IntoView {
    let id = use_params_map().get_untracked().get("id").unwrap_or_default();
    let (task, loaded) = (AsyncTask::default(), RwSignal::new(None));
    Effect::new(move || task.run(load(id.clone()), move |map| loaded.set(Some(map))));
    let content = move || match (loaded.get(), task.problem.get()) {
        (Some((file, own)), _) => view! { <Editor file own /> }.into_any(),
        (_, Some(problem)) => view! { <Trouble problem /> }.into_any(),
        _ => view! { <p class="page items-center justify-center text-dim">{t!("atlas-loading")}</p> }.into_any(),
    };
    view! {
        <Title text=t!("atlas-editor") />
        {content}
    }
}

/// A field reports its text when it loses the focus, which on a phone a tap elsewhere need not bring about.
fn finish_typing(press: PointerEvent) {
    let typing = document().active_element().filter(|field| *field != event_target::<Element>(&press));
    typing.and_then(|field| field.dyn_into::<HtmlInputElement>().ok()).inspect(|field| _ = field.blur());
}

/// A bundled map comes in the visitor's language. Answers too with whether they own it.
async fn load(id: String) -> Result<(MapFile, bool), Problem> {
    let listing = inspect_map(id).await?.listing;
    let text = call_api(Request::get(&format!("{MAPS_PATH}/{}", listing.id)).build()).await?;
    let mut file: MapFile = serde_json::from_str(&text).map_err(|_| Problem::try_again())?;
    file.names_mut().for_each(|name| *name = map_name(&listing.id, name));
    Ok((file, listing.own))
}

#[component]
fn Editor(file: MapFile, own: bool) -> impl IntoView {
    let (id, navigate) = (StoredValue::new(file.id.clone()), StoredValue::new(use_navigate()));
    let (draft, task) = (Draft::of(file), AsyncTask::default());
    let flaw = Memo::new(move |_| draft.file.read().check().err());
    let show =
        move |id: &str| navigate.read_value()(&map_page(id), NavigateOptions { replace: true, ..Default::default() });
    let save = move || {
        let wishes = Vec::from_iter(own.then(|| ("replaces", id.get_value())));
        task.run(upload(to_text(&*draft.file.read_untracked()).into(), wishes), move |map| show(&map.id));
    };
    let closing = window_event_listener(leptos::ev::beforeunload, move |unload| {
        if untrack(|| draft.is_changed()) {
            unload.prevent_default();
        }
    });
    on_cleanup(move || closing.remove());
    let way_back = move || {
        view! {
            <a href=map_page(&id.read_value()) class="button">
                {t!("atlas-back")}
            </a>
        }
    };
    let verdict = move || match flaw.get() {
        Some(flaw) => paragraph(&[t!("atlas-unplayable"), &say(&flaw.wording())]),
        None => draft
            .file
            .with(|file| t!("atlas-playable", territories = file.territories.len(), regions = file.regions.len())),
    };
    view! {
        <main class="editor" on:pointerdown=finish_typing>
            <header>
                <Show when=move || draft.is_changed() fallback=way_back>
                    <ConfirmButton
                        label=t!("atlas-back")
                        question=t!("atlas-discard-question")
                        consequence=t!("atlas-discard-consequence")
                        yes=t!("atlas-discard-yes")
                        on_confirm=move || show(&id.get_value())
                    />
                </Show>
                <h1>
                    <bdi>{move || draft.file.read().name.clone()}</bdi>
                </h1>
                <button
                    type="button"
                    class="icon-button"
                    aria-label=t!("atlas-undo")
                    disabled=move || !draft.is_changed()
                    on:click=move |_| draft.undo()
                >
                    <Icon glyph=Glyph::Undo />
                </button>
                <button
                    type="button"
                    class="button primary px-4"
                    disabled=move || flaw.read().is_some() || task.busy.get()
                    on:click=move |_| save()
                >
                    {if own { t!("atlas-save") } else { t!("atlas-save-copy") }}
                </button>
            </header>
            <Canvas draft />
            <section aria-label=t!("atlas-changes")>
                <p
                    role="status"
                    class=move || if flaw.read().is_some() { "verdict text-alarm" } else { "verdict text-dim" }
                >
                    {verdict}
                </p>
                <Introduction task on_known=save />
                <Inspector draft />
            </section>
        </main>
    }
}
