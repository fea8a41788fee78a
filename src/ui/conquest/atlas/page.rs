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
    conquest::names::map_name,
    trouble::Trouble,
    widgets::{AsyncTask, ConfirmButton, CopyLink, FormError, NameField, OnceButton, PageHeader, PlainTitle, call_api},
    words::{SLOTS, say, spliced},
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

fn page(details: MapDetails, your_name: Option<String>) -> AnyView {
    let MapDetails { listing, owner_name, phrases, successor, link, .. } = details;
    let MapListing { id, name, territories, own } = listing;
    let begin = ServerAction::<BeginOnMap>::new();
    let (task, complaint) = (AsyncTask::default(), Complaint::Map { id: id.clone() });
    let reporting = (owner_name.is_some() && your_name.is_some() && !own).then(|| {
        view! {
            <OnceButton
                label=t!("atlas-report")
                done=t!("atlas-reported")
                task
                call=move || report(complaint.clone())
            />
            {task.alert()}
        }
    });
    let (file, map, editor) = (format!("{MAPS_PATH}/{id}"), id.clone(), format!("{}/edit", map_page(&id)));
    let title = t!("atlas-page-title", map = map_name(&id, &name));
    let byline = match owner_name {
        Some(owner) => {
            let owner = view! { <bdi>{owner}</bdi> }.into_any();
            spliced(&t!("atlas-territories-by", count = territories, owner = SLOTS[0]), [owner]).into_any()
        }
        None => t!("atlas-territories", count = territories).into_any(),
    };
    let notes = phrases.iter().map(say).map(|note| view! { <p class="-mt-2 text-sm text-gold">{note}</p> });
    let notes = notes.collect_view();
    view! {
        <PlainTitle text=title />
        <main class="page map-page">
            <PageHeader title=t!("atlas-page") back="/maps" />
            <section class="plate whole">
                <Plate id name=name.clone() territories />
            </section>
            <div class="flex min-w-0 flex-col gap-3">
                <p class="text-dim">{byline}</p>
                {successor
                    .map(|id| {
                        view! {
                            <a href=map_page(&id) class="button">
                                {t!("atlas-newest")}
                            </a>
                        }
                    })}
                {notes}
                <ActionForm action=begin attr:class="flex flex-col gap-2">
                    <input type="hidden" name="map" value=map />
                    <NameField name=your_name />
                    <FormError outcome=begin.value() />
                    <div class="grid grid-cols-[4fr_3fr] gap-2">
                        <button name="preset" value="solo" class="button primary" disabled=begin.pending()>
                            {t!("atlas-play-bots")}
                        </button>
                        <button name="preset" value=Preset::TABLE class="button" disabled=begin.pending()>
                            {t!("atlas-open-room")}
                        </button>
                    </div>
                </ActionForm>
                <div class="grid grid-cols-2 gap-2">
                    <a href=editor class="button">
                        {if own { t!("atlas-edit") } else { t!("atlas-edit-copy") }}
                    </a>
                    <a href=file.clone() download=format!("{name}.json") class="button">
                        {t!("atlas-download")}
                    </a>
                </div>
                <div class="card flex flex-col gap-2">
                    <h2 class="label">{t!("atlas-link-note")}</h2>
                    <CopyLink label=t!("atlas-link") link />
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
            label=t!("atlas-delete")
            question=t!("atlas-delete-question")
            consequence=t!("atlas-delete-consequence")
            yes=t!("atlas-delete-yes")
            on_confirm=delete
        />
        {task.alert()}
    }
}
