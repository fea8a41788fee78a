//! Sending a file to become a map.

use gloo_net::http::Request;
use leptos::prelude::*;
use parlor_actions::maps::introduce;
use parlor_protocol::{
    Problem,
    maps::{LARGEST_MAP_FILE, MAPS_PATH, NewMap},
};
use wasm_bindgen::JsValue;

use crate::widgets::{AsyncTask, Glyph, Icon, call_api};

pub async fn upload(body: JsValue, wishes: Vec<(&'static str, String)>) -> Result<NewMap, Problem> {
    let answer = call_api(Request::post(MAPS_PATH).query(wishes).body(body)).await?;
    serde_json::from_str(&answer).map_err(|_| Problem::try_again())
}

/// Asks a stranger for the name that their map will go under, and then calls back to try again.
#[component]
pub fn Introduction(task: AsyncTask, #[prop(into)] on_known: Callback<()>) -> impl IntoView {
    let (own_task, name) = (AsyncTask::default(), RwSignal::new(String::new()));
    let submit = move |submit: leptos::ev::SubmitEvent| {
        submit.prevent_default();
        own_task.run(introduce(name.get_untracked()), move |()| on_known.run(()));
    };
    let is_stranger = Memo::new(move |_| task.problem.read().as_ref() == Some(&Problem::no_session()));
    view! {
        <Show when=move || is_stranger.get() fallback=move || task.alert()>
            <form class="flex gap-2" on:submit=submit>
                <input
                    class="field"
                    aria-label=t!("atlas-your-name")
                    placeholder=t!("atlas-your-name-hint")
                    required
                    dir="auto"
                    on:input:target=move |input| name.set(input.target().value())
                />
                <button class="button primary px-4">{t!("atlas-keep")}</button>
            </form>
            {own_task.alert()}
        </Show>
    }
}

#[component]
pub fn ImportButton(#[prop(into)] on_imported: Callback<(NewMap,)>) -> impl IntoView {
    let task = AsyncTask::default();
    let input = NodeRef::<leptos::html::Input>::new();
    let send = move |merging: bool| {
        let Some(file) = input.get_untracked().and_then(|input| input.files()?.get(0)) else { return };
        let sending = async move {
            if file.size() > LARGEST_MAP_FILE as f64 {
                return Err(Problem::map_file_too_large());
            }
            let name = name_after(&file.name());
            upload(file.into(), [("name", name)].into_iter().chain(merging.then(|| ("merge", String::new()))).collect())
                .await
        };
        task.run(sending, move |map| on_imported.run((map,)));
    };
    // For a file that was chosen before the page was live.
    Effect::new(move || send(false));
    let could_merge = move || task.problem.read().as_ref().is_some_and(|problem| problem.code == "shapes_need_merging");
    view! {
        // With no `accept` list, since an iPhone greys out the types that it does not know.
        <label class="button primary upload">
            <Icon glyph=Glyph::Plus />
            {move || if task.busy.get() { t!("atlas-importing") } else { t!("atlas-import") }}
            <input
                type="file"
                class="sr-only"
                node_ref=input
                // Or the same file, mended, could not be chosen again.
                on:click:target=|click| click.target().set_value("")
                on:change=move |_| send(false)
            />
        </label>
        <Introduction task on_known=move || send(false) />
        <Show when=could_merge>
            <button type="button" class="button" on:click=move |_| send(true)>
                {t!("atlas-merge-shapes")}
            </button>
        </Show>
    }
}

/// "german-states.geojson" is "German states".
fn name_after(file_name: &str) -> String {
    let stem = file_name.split('.').next().unwrap_or_default().replace(['-', '_'], " ");
    let mut letters = stem.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
