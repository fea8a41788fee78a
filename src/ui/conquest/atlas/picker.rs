//! The lobby's map, which its host can change.

use leptos::prelude::*;
use parlor_actions::maps::list_maps;
use parlor_protocol::maps::{MapListing, NewMap};

use super::{Plate, importing::ImportButton, plate_of};
use crate::{
    conquest::{Present, settings::set_map},
    room::Live,
    widgets::{AsyncTask, Sheet},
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
    let choose = move |map: NewMap| {
        set_map(live, &map.id);
        notes.set(map.notes);
        open.set(false);
    };
    let choice = move |MapListing { id, name, territories, .. }| {
        let (is_chosen, chosen) = (map.read().id() == id, NewMap { id: id.clone(), notes: Vec::new() });
        view! {
            <button
                type="button"
                class="plate"
                aria-pressed=is_chosen.to_string()
                on:click=move |_| choose(chosen.clone())
            >
                <Plate id name territories />
            </button>
        }
    };
    view! {
        <section class="plate chosen" aria-label="The map">
            {move || plate_of(&map.read())}
            <Show when=move || live.roster.read().you_host()>
                <button type="button" class="button" aria-haspopup="dialog" on:click=browse>
                    "Change map"
                </button>
            </Show>
        </section>
        {move || {
            notes.get().into_iter().map(|note| view! { <p class="-mt-2 text-sm text-dim">{note}</p> }).collect_view()
        }}
        <Sheet title="Choose a map" open>
            {task.alert()}
            <div class="plates">{move || offered.get().into_iter().map(choice).collect_view()}</div>
            <ImportButton on_imported=choose />
        </Sheet>
    }
}
