//! What a link to a map opens.

use gloo_net::http::Request;
use leptos::prelude::*;

use leptos_router::hooks::{use_navigate, use_params_map};
use parlor_actions::{
    entry::welcome,
    maps::{BeginOnMap, MapDetails, inspect_map},
    people::report,
};
use parlor_games::Preset;
use parlor_protocol::{
    maps::{MAPS_PATH, MapListing, map_page},
    people::Complaint,
};

use super::Plate;
use crate::{
    trouble::Trouble,
    widgets::{AsyncTask, ConfirmButton, CopyLink, FormError, NameField, OnceButton, PageHeader, PlainTitle, call_api},
};

#[component]
pub fn MapPage() -> impl IntoView {
    let params = use_params_map();
    let details = Resource::new(move || params.read().get("id").unwrap_or_default(), inspect_map);
    let greeting = Resource::new(|| (), |()| welcome());
    let content = move || {
        Suspend::new(async move {
            let your_name = greeting.await.ok().and_then(|greeting| Some(greeting.you?.name));
            details
                .await
                .map_or_else(|problem| view! { <Trouble problem /> }.into_any(), |details| page(details, your_name))
        })
    };
    view! { <Suspense>{content}</Suspense> }
}

fn page(MapDetails { listing, owner_name, notes, successor, link }: MapDetails, your_name: Option<String>) -> AnyView {
    let MapListing { id, name, territories, own } = listing;
    let begin = ServerAction::<BeginOnMap>::new();
    let (task, complaint) = (AsyncTask::default(), Complaint::Map { id: id.clone() });
    let reporting = (owner_name.is_some() && your_name.is_some() && !own).then(|| {
        view! {
            <OnceButton label="Report this map" done="Reported" task call=move || report(complaint.clone()) />
            {task.alert()}
        }
    });
    let (file, map, editor) = (format!("{MAPS_PATH}/{id}"), id.clone(), format!("{}/edit", map_page(&id)));
    view! {
        <PlainTitle text=format!("{name} · a map for Conquest") />
        <main class="page map-page">
            <PageHeader title="A map for Conquest" back="/maps" />
            <section class="plate whole">
                <Plate id name=name.clone() territories />
            </section>
            <div class="flex min-w-0 flex-col gap-3">
                <p class="text-dim">
                    {format!("{territories} territories")}
                    {owner_name
                        .map(|name| {
                            view! {
                                ", by "
                                <bdi>{name}</bdi>
                            }
                        })}
                </p>
                {successor
                    .map(|id| {
                        view! {
                            <a href=map_page(&id) class="button">
                                "See its newest version"
                            </a>
                        }
                    })}
                {notes.into_iter().map(|note| view! { <p class="-mt-2 text-sm text-gold">{note}</p> }).collect_view()}
                <ActionForm action=begin attr:class="flex flex-col gap-2">
                    <input type="hidden" name="map" value=map />
                    <NameField name=your_name />
                    <FormError outcome=begin.value() />
                    <div class="grid grid-cols-[4fr_3fr] gap-2">
                        <button name="preset" value="solo" class="button primary" disabled=begin.pending()>
                            "Play against bots"
                        </button>
                        <button name="preset" value=Preset::TABLE class="button" disabled=begin.pending()>
                            "Open a room"
                        </button>
                    </div>
                </ActionForm>
                <div class="grid grid-cols-2 gap-2">
                    <a href=editor class="button">
                        {if own { "Touch it up" } else { "Edit a copy" }}
                    </a>
                    <a href=file.clone() download=format!("{name}.json") class="button">
                        "Download"
                    </a>
                </div>
                <div class="card flex flex-col gap-2">
                    <h2 class="label">"Anyone with this link can play it"</h2>
                    <CopyLink label="Link to this map" link />
                </div>
                {own.then(|| view! { <DeleteButton file /> })}
                {reporting}
            </div>
        </main>
    }
    .into_any()
}

#[component]
fn DeleteButton(file: String) -> impl IntoView {
    let (task, navigate) = (AsyncTask::default(), use_navigate());
    let delete = move || {
        let navigate = navigate.clone();
        task.run(call_api(Request::delete(&file).build()), move |_| navigate("/maps", Default::default()));
    };
    view! {
        <ConfirmButton
            label="Delete this map"
            question="Delete this map?"
            consequence="It leaves your maps, with all its versions. Games that are played on it go on."
            yes="Yes, delete it"
            on_confirm=delete
        />
        {task.alert()}
    }
}
