//! The controls for the territory that is picked in the editor.

use leptos::prelude::*;
use parlor_games::conquest::{
    Terrain,
    map::{LONGEST_NAME, MOST_BONUS, MapFile, RegionEntry},
};

use super::draft::{Draft, Purpose};
use crate::widgets::{Glyph, IconButton};

#[component]
pub fn Inspector(draft: Draft) -> impl IntoView {
    let (has_pick, purpose) = (Memo::new(move |_| draft.picked().is_some()), Memo::new(move |_| draft.purpose.get()));
    let ask = move |question: &'static str| {
        view! {
            <p role="status" class="font-bold">
                {move || draft.objection.get().unwrap_or(question)}
            </p>
            <TerritoryList draft />
            <button type="button" class="button" on:click=move |_| draft.ask_for(Purpose::Inspect)>
                {t!("atlas-cancel")}
            </button>
        }
        .into_any()
    };
    move || match (has_pick.get(), purpose.get()) {
        (false, _) => view! {
            <p class="font-bold">{t!("atlas-tap")}</p>
            <TerritoryList draft />
            <NameInput
                label=t!("atlas-map-name")
                value=move || draft.file.read().name.clone()
                on_change=move |name| draft.change(|file| file.name = name)
            />
        }
        .into_any(),
        (_, Purpose::Route) => ask(t!("atlas-tap-route")),
        (_, Purpose::Merge) => ask(t!("atlas-tap-merge")),
        (_, Purpose::Inspect) => view! { <Territory draft /> }.into_any(),
    }
}

/// For a keyboard, and for a territory that is hard to hit.
#[component]
fn TerritoryList(draft: Draft) -> impl IntoView {
    let options = move || {
        let mut named: Vec<_> =
            draft.file.read().territories.iter().map(|one| (one.name.clone(), one.id.clone())).collect();
        named.sort();
        named.into_iter().map(|(name, id)| view! { <option value=id>{name}</option> }).collect_view()
    };
    view! {
        <select
            class="field"
            aria-label=t!("atlas-territory")
            on:change:target=move |change| draft.pick(Some(change.target().value()))
        >
            <option value="">{t!("atlas-by-name")}</option>
            {options}
        </select>
    }
}

#[component]
fn NameInput(
    label: &'static str,
    #[prop(into)] value: Signal<String>,
    on_change: impl Fn(String) + Send + 'static,
) -> impl IntoView {
    view! {
        <label class="named">
            <span class="label">{label}</span>
            <input
                class="field"
                dir="auto"
                maxlength=LONGEST_NAME
                prop:value=value
                on:change:target=move |change| on_change(change.target().value().trim().to_owned())
            />
        </label>
    }
}

#[component]
fn Territory(draft: Draft) -> impl IntoView {
    let terrain = Memo::new(move |_| draft.picked().map(|place| draft.file.read().terrain_of(place)));
    let region = Memo::new(move |_| {
        let file = draft.file.read();
        draft.picked().and_then(|place| Some(file.regions[file.region_of(place)?].clone())).unwrap_or_default()
    });
    let change_region = move |edit: &dyn Fn(&mut RegionEntry)| {
        draft.change_picked(|file, place| {
            file.region_of(place).into_iter().for_each(|region| edit(&mut file.regions[region]))
        });
    };
    let options = move || {
        let (regions, own) = (draft.file.read().regions.clone(), region.get().id);
        let alike = regions.into_iter().filter(|other| Some(other.terrain) == terrain.get());
        let option = |other: RegionEntry| {
            view! {
                <option prop:selected=other.id == own value=other.id.clone()>
                    {other.name}
                </option>
            }
        };
        alike.map(option).collect_view()
    };
    let regroup = move |id: String| {
        draft.change_picked(|file, place| {
            let known = file.regions.iter().position(|region| region.id == id);
            let region = known.unwrap_or_else(|| file.add_region(t!("atlas-new-region"), file.terrain_of(place)));
            file.regroup(place, region);
        });
    };
    let other_terrain = move || if terrain.get() == Some(Terrain::Sea) { Terrain::Land } else { Terrain::Sea };
    view! {
        <div class="pair">
            <NameInput
                label=t!("atlas-territory")
                value=move || {
                    draft.picked().map(|place| draft.file.read().territories[place].name.clone()).unwrap_or_default()
                }
                on_change=move |name| draft.change_picked(|file, place| file.territories[place].name = name)
            />
            <label class="named">
                <span class="label">{t!("atlas-belongs-to")}</span>
                <select class="field" on:change:target=move |change| regroup(change.target().value())>
                    {options}
                    <option value="">{t!("atlas-add-region")}</option>
                </select>
            </label>
            <NameInput
                label=t!("atlas-region-name")
                value=move || region.get().name
                on_change=move |name| change_region(&|region| (region.name, region.label) = (name.clone(), [0, 0]))
            />
            <div class="named" role="group" aria-label=t!("atlas-bonus")>
                <span class="label">{t!("atlas-bonus")}</span>
                <div class="stepper items-center justify-between">
                    <IconButton
                        glyph=Glyph::Minus
                        label=t!("atlas-bonus-less")
                        on_press=move || change_region(&|region| region.bonus = region.bonus.saturating_sub(1))
                    />
                    <output class="text-xl font-bold text-gold" dir="ltr">
                        {move || format!("+{}", region.read().bonus)}
                    </output>
                    <IconButton
                        glyph=Glyph::Plus
                        label=t!("atlas-bonus-more")
                        on_press=move || change_region(&|region| region.bonus = MOST_BONUS.min(region.bonus + 1))
                    />
                </div>
            </div>
        </div>
        <div class="verbs">
            <button type="button" class="button" on:click=move |_| draft.ask_for(Purpose::Route)>
                {t!("atlas-route")}
            </button>
            <button type="button" class="button" on:click=move |_| draft.ask_for(Purpose::Merge)>
                {t!("atlas-merge")}
            </button>
            <button
                type="button"
                class="button"
                disabled=move || terrain.get() == Some(Terrain::Moon)
                on:click=move |_| draft.change_picked(|file, place| file.set_terrain(place, untrack(other_terrain)))
            >
                {move || if other_terrain() == Terrain::Sea { t!("atlas-make-sea") } else { t!("atlas-make-land") }}
            </button>
            <button type="button" class="button" on:click=move |_| draft.change_picked(MapFile::leave_out)>
                {t!("atlas-leave-out")}
            </button>
            <IconButton glyph=Glyph::Check label=t!("atlas-done") on_press=move || draft.pick(None) />
        </div>
    }
}
