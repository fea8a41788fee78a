//! The lobby's map, which its host can change.

use leptos::prelude::*;
use parlor_actions::maps::{inspect_map, list_maps};
use parlor_protocol::maps::{MapListing, NewMap};

use super::{Plate, importing::ImportButton, plate_of};
use crate::{
    conquest::{Present, settings::set_map},
    room::Live,
    widgets::{AsyncTask, Sheet},
    words::say,
};

#[component]
pub fn MapPicker() -> impl IntoView {
    let (live, present) = (expect_context::<Live>(), expect_context::<Present>());
    let map = Memo::new(move |_| present.read().game.table.map().clone());
    let (open, task) = (RwSignal::new(false), AsyncTask::default());
    let (offered, notes) = (RwSignal::new(Vec::new()), RwSignal::new(Vec::new()));
    let browse = move |_| {
        open.set(true);
        task.run(list_maps(), move |maps| offered.set(maps));
    };
    let choose = move |id: &str| {
        set_map(live, id);
        notes.set(Vec::<String>::new());
        open.set(false);
    };
    let adopt = move |map: NewMap| {
        choose(&map.id);
        // The API's own notes are in English.
        if !map.notes.is_empty() {
            task.run(inspect_map(map.id), move |details| notes.set(details.phrases.iter().map(say).collect()));
        }
    };
    let choice = move |MapListing { id, name, territories, .. }| {
        let (is_chosen, chosen) = (map.read().id() == id, id.clone());
        view! {
            <button type="button" class="plate" aria-pressed=is_chosen.to_string() on:click=move |_| choose(&chosen)>
                <Plate id name territories />
            </button>
        }
    };
    view! {
        <section class="plate chosen" aria-label=t!("atlas-map")>
            {move || plate_of(&map.read())}
            <Show when=move || live.roster.read().you_host()>
                <button type="button" class="button" aria-haspopup="dialog" on:click=browse>
                    {t!("atlas-change")}
                </button>
            </Show>
        </section>
        {move || {
            notes.get().into_iter().map(|note| view! { <p class="-mt-2 text-sm text-dim">{note}</p> }).collect_view()
        }}
        <Sheet title=t!("atlas-choose") open>
            {task.alert()}
            <div class="plates">{move || offered.get().into_iter().map(choice).collect_view()}</div>
            <ImportButton on_imported=adopt />
        </Sheet>
    }
}
