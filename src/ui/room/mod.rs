//! What every game's page shares: loading the room, keeping it live, and the lobby's parts.

mod alerts;
mod chat;
mod countdown;
mod device;
mod invite;
mod keeping;
mod live;
mod next_game;
mod onward;
mod outbox;
mod push;
mod reactions;
mod seat_link;
mod seats;
mod server_clock;
mod socket;
mod sound;
mod status;
mod strangers;
mod talk;
mod tidings;
mod tonight;
mod tv;
mod watchers;

pub use alerts::alert_when;
pub use device::{buzz, install, keep_focus, keep_screen_awake, now, on_resize, preference, wants_no_motion};
pub use invite::{Invite, JoinSign};
use leptos::prelude::*;
use leptos_meta::Meta;
use leptos_router::{NavigateOptions, components::Redirect, hooks::use_params_map};
use parlor_actions::{evening::arrive_at_table, room::Arrival};
use parlor_protocol::{Problem, RoomId};

use super::{
    game_page::{GamePage, Games},
    trouble::Trouble,
};

pub use chat::{Chat, ChatWording};
pub use keeping::KeepTable;
pub use live::{ActionButton, Followed, Live, News, events_of};
pub use next_game::NextGame;
pub use onward::{AfterRefereedGame, NextWaiting, TournamentLink};
pub use push::{NotifyButton, NotifyOffer, show_badge};
pub use reactions::{FloatingReactions, ReactionBar};
pub use seat_link::SeatLinkPage;
pub use seats::{AccountLink, ClaimHost, HostTools, JoinForm, LeaveButton, Seats};
pub use sound::{Cue, Sound, SoundPrompt, SoundSetting};
pub use status::Status;
pub use strangers::{InviteOpponents, PublicSetting, ReportButton};
pub use talk::PresenceDot;
pub use tonight::{EarlierRooms, Tonight};
pub use tv::{BigScreenLink, TvButton, TvPage};
pub use watchers::{AskForm, Watchers};

/// The room that the address names, for a player's phone or for the big screen.
#[component]
pub fn RoomPage(big_screen: bool) -> impl IntoView {
    let (params, games) = (use_params_map(), Games::hosted());
    let (code, stay) = (move || params.read().get("code").unwrap_or_default(), next_game::wants_the_past());
    let arrival = Resource::new(code, move |code| arrive_at_table(code, big_screen, stay));
    let content = move || {
        let asked_for = untrack(code).parse::<RoomId>().ok();
        Suspend::new(async move {
            let page = arrival.await.and_then(|arrival| {
                if asked_for.is_some_and(|room| room != arrival.room) {
                    let path = next_game::page_of(arrival.room.as_str(), big_screen);
                    let options = NavigateOptions { replace: true, ..NavigateOptions::default() };
                    return Ok(view! { <Redirect path options /> }.into_any());
                }
                let game = games.named(&arrival.snapshot.game).ok_or_else(outdated)?;
                let preview = link_preview(game, &arrival);
                provide_context(arrival);
                Ok((preview, if big_screen { game.big_screen } else { game.phone }.view()).into_any())
            });
            page.unwrap_or_else(|problem| view! { <Trouble problem /> }.into_any())
        })
    };
    let loading = || view! { <p class="page items-center justify-center text-dim">{t!("room-opening")}</p> };
    view! { <Suspense fallback=loading>{content}</Suspense> }
}

/// A game's screen, or none if the state is not one that this build can read.
pub type Page = fn(Arrival) -> Option<AnyView>;

pub fn on_arrival(draw: Page) -> AnyView {
    use_context().and_then(draw).unwrap_or_else(|| view! { <Trouble problem=outdated() /> }.into_any())
}

fn outdated() -> Problem {
    Problem::new(503, "outdated_page", "This page is out of date. Reload it.")
}

/// What a messenger shows for an invitation.
fn link_preview(game: &GamePage, arrival: &Arrival) -> impl IntoView + use<> {
    let site = arrival.invitation.trim_end_matches(&arrival.room.page());
    view! {
        <Meta property="og:title" content=t!("room-preview", game = game.title) />
        <Meta property="og:description" content=t!("room-preview-text", code = arrival.room.as_str()) />
        <Meta property="og:url" content=arrival.invitation.clone() />
        <Meta property="og:image" content=format!("{site}/icon-512.png") />
    }
}
