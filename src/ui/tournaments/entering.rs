//! Entering a tournament, leaving it, and starting it.

use leptos::{ev::SubmitEvent, prelude::*};
use parlor_actions::{
    account::Doorway,
    tournaments::{cancel_tournament, enter_tournament, start_tournament, withdraw_from_tournament},
};
use parlor_games::{Progress, tournament::ENTRANTS};
use parlor_protocol::tournaments::{EntrantListing, tournament_page};

use super::{Shown, bracket::entrant, is_knocked_out, own_place};
use crate::widgets::{AsyncTask, ConfirmButton, CopyLink, Glyph, IconButton, TextField, go_to};

fn id_of(shown: Shown) -> String {
    shown.read_untracked().id.clone()
}

fn is_open(shown: Shown) -> Memo<bool> {
    Memo::new(move |_| shown.read().progress == Progress::Lobby)
}

#[component]
pub fn Entering(shown: Shown, visitor: Doorway) -> impl IntoView {
    let (task, is_open, name) = (AsyncTask::default(), is_open(shown), RwSignal::new(visitor.name.unwrap_or_default()));
    let (show, signed_in) = (move |fresh| shown.set(fresh), visitor.signed_in);
    let enter = move |submit: SubmitEvent| {
        submit.prevent_default();
        task.run(enter_tournament(id_of(shown), name.get_untracked()), show);
    };
    let missing = move || ENTRANTS.start().saturating_sub(shown.read().entrants.len());
    view! {
        <Show when=move || is_open.get()>
            <Show when=move || own_place(&shown.read()).is_none()>
                <form class="flex flex-col gap-2" on:submit=enter>
                    {(!signed_in)
                        .then(|| {
                            view! {
                                <TextField
                                    label=t!("tournament-your-name")
                                    placeholder=t!("tournament-your-name-hint")
                                    value=name
                                />
                            }
                        })}
                    <button class=move || {
                        if shown.read().you_own { "button" } else { "button primary" }
                    }>{t!("tournament-enter")}</button>
                </form>
            </Show>
            <Show when=move || shown.read().you_own>
                <button
                    type="button"
                    class="button primary"
                    disabled=move || missing() != 0
                    on:click=move |_| task.run(start_tournament(id_of(shown)), show)
                >
                    {move || {
                        if missing() == 0 {
                            t!("tournament-start").to_owned()
                        } else {
                            t!("tournament-waiting", players = missing())
                        }
                    }}
                </button>
            </Show>
            {task.alert()}
            <section class="card invitation" aria-label=t!("tournament-invitation")>
                <img
                    src=format!("{}/qr.svg", tournament_page(&id_of(shown)))
                    alt=t!("tournament-qr-code")
                    class="h-36 w-36 shrink-0 rounded-lg"
                />
                <div>
                    <p class="label">{t!("tournament-scan")}</p>
                    <CopyLink label=t!("tournament-link") link=shown.read_untracked().link.clone() />
                </div>
            </section>
        </Show>
    }
}

#[component]
pub fn Entrants(shown: Shown) -> impl IntoView {
    let (task, is_open) = (AsyncTask::default(), is_open(shown));
    let row = move |listing: &EntrantListing| {
        let (number, label) = (listing.number, t!("tournament-remove", name = listing.person.name.as_str()));
        let remove = move || task.run(withdraw_from_tournament(id_of(shown), number), move |fresh| shown.set(fresh));
        let removal = (shown.read().you_own && !listing.person.you)
            .then(|| view! { <IconButton glyph=Glyph::Close label on_press=remove /> });
        view! { <li class:own=listing.person.you>{entrant(listing)} <span class="ms-auto">{removal}</span></li> }
    };
    view! {
        <Show when=move || is_open.get()>
            <section class="card flex flex-col gap-1" aria-label=t!("tournament-entrants")>
                <h2 class="label">
                    {move || {
                        t!("tournament-entrants-of", entrants = shown.read().entrants.len(), most = *ENTRANTS.end())
                    }}
                </h2>
                <ul class="rows">{move || shown.get().entrants.iter().map(row).collect_view()}</ul>
                {task.alert()}
            </section>
        </Show>
    }
}

#[component]
pub fn WaysOut(shown: Shown) -> impl IntoView {
    let (task, is_open) = (AsyncTask::default(), is_open(shown));
    let own_number = Memo::new(move |_| {
        let shown = shown.read();
        let own = &shown.entrants
            [own_place(&shown).filter(|&you| shown.progress != Progress::Finished && !is_knocked_out(&shown, you))?];
        (!own.withdrawn).then_some(own.number)
    });
    let withdraw = move |number| {
        let consequence = if is_open.get() { t!("tournament-withdraw-early") } else { t!("tournament-withdraw-late") };
        view! {
            <ConfirmButton
                label=t!("tournament-withdraw")
                class="button quiet"
                question=t!("tournament-withdraw-question")
                consequence
                yes=t!("tournament-withdraw-yes")
                on_confirm=move || {
                    task.run(withdraw_from_tournament(id_of(shown), number), move |fresh| shown.set(fresh))
                }
            />
        }
    };
    view! {
        {move || own_number.get().map(withdraw)}
        <Show when=move || is_open.get() && shown.read().you_own>
            <ConfirmButton
                label=t!("tournament-cancel")
                class="button quiet"
                question=t!("tournament-cancel-question")
                consequence=t!("tournament-cancel-consequence")
                yes=t!("tournament-cancel-yes")
                on_confirm=move || task.run(cancel_tournament(id_of(shown)), |()| go_to("/"))
            />
        </Show>
        {task.alert()}
    }
}
