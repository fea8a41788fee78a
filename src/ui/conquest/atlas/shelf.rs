//! All the maps that a visitor can play on.

use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::use_navigate;
use parlor_actions::maps::list_maps;
use parlor_protocol::maps::{MapListing, NewMap, map_page};

use super::{Plate, importing::ImportButton};
use crate::{trouble::Trouble, widgets::PageHeader};

#[component]
pub fn ShelfPage() -> impl IntoView {
    let maps = Resource::new(|| (), |()| list_maps());
    let content = move || {
        Suspend::new(async move { maps.await.map_or_else(|problem| view! { <Trouble problem /> }.into_any(), shelf) })
    };
    view! {
        <Title text=t!("atlas-shelf") />
        <Suspense>{content}</Suspense>
    }
}

fn shelf(maps: Vec<MapListing>) -> AnyView {
    let navigate = use_navigate();
    let (own, bundled): (Vec<_>, _) = maps.into_iter().partition(|map| map.own);
    let row = |title: &'static str, maps: Vec<MapListing>| {
        let link = |MapListing { id, name, territories, .. }| {
            let href = map_page(&id);
            view! {
                <a href=href class="plate">
                    <Plate id name territories />
                </a>
            }
        };
        (!maps.is_empty()).then(|| {
            view! {
                <h2 class="label -mb-2">{title}</h2>
                <div class="plates">{maps.into_iter().map(link).collect_view()}</div>
            }
        })
    };
    view! {
        <main class="page wide">
            <PageHeader title=t!("atlas-shelf") back="/" />
            <section class="card flex flex-col gap-2">
                <h2 class="text-xl font-bold leading-tight">{t!("atlas-pitch")}</h2>
                <p class="text-sm text-dim">{t!("atlas-pitch-note")}</p>
                <ImportButton on_imported=move |map: NewMap| navigate(&map_page(&map.id), Default::default()) />
            </section>
            {row(t!("atlas-yours"), own)}
            {row(t!("atlas-bundled"), bundled)}
        </main>
    }
    .into_any()
}
