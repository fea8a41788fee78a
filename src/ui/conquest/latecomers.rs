//! Asking for a seat in a game under way, and the host's answer.

use leptos::prelude::*;
use parlor_actions::evening::admit;
use parlor_games::{Seat, conquest::Procedure, room::RoomView};

use super::{Scene, short_of_time::rating_lost};
use crate::{
    room::{ActionButton, AskForm},
    widgets::{Sheet, counted, isolated},
};

pub fn seats_on_offer(scene: Scene) -> Vec<Seat> {
    let RoomView { roster, game, .. } = &*scene.replay.present.read();
    game.table.seats().filter(|&seat| Procedure::offers_seat(seat, &game.table, roster)).collect()
}

#[component]
pub fn Latecomer() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (roster, open) = (scene.live.roster, RwSignal::new(false));
    let standing = Memo::new(move |_| {
        let roster = roster.read();
        let has_offers = !seats_on_offer(scene).is_empty();
        match roster.you_as_companion().and_then(|you| you.wants) {
            _ if roster.you().is_some() || roster.shuts_you_out() || roster.moved_to.is_some() => None,
            Some(seat) => {
                Some((format!("You have asked the host for {}’s seat.", isolated(roster.name(seat))), "Change"))
            }
            None if has_offers => Some(("Late? There is a seat to take over.".to_owned(), "Ask for a seat")),
            None if roster.you_watch() => None,
            None => Some(("Every seat is taken.".to_owned(), "Join the next game")),
        }
    });
    let form = move || {
        let offer = |seat: Seat| {
            let points = scene.table(|table| (!table.is_under_fog()).then(|| counted(table.score(seat), "point")));
            (
                Some(seat),
                format!(
                    "Ask for {}’s seat{}",
                    isolated(&scene.name(seat)),
                    points.map(|points| format!(" · {points}")).unwrap_or_default()
                ),
            )
        };
        let offers =
            seats_on_offer(scene).into_iter().map(offer).chain([(None, "Watch, and play in the next game".to_owned())]);
        let (offers, rating) = (Vec::from_iter(offers), rating_lost(&scene.replay.present.read().game));
        let terms = (offers.len() > 1)
            .then(|| format!("If the host agrees, you play on from here under your own name. {rating}"));
        view! {
            <p class="empty:hidden">{terms}</p>
            <AskForm offers on_asked=move || open.set(false) />
        }
    };
    let row = move |(text, label): (String, &'static str)| {
        view! {
            <div class="tray notice-row">
                <p>{text}</p>
                <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>
                    {label}
                </button>
            </div>
        }
    };
    view! {
        {move || standing.get().filter(|_| !scene.replay.is_on()).map(row)}
        <Sheet title="Join this table" open>
            {untrack(form)}
        </Sheet>
    }
}

/// The earliest request that can still be met.
#[component]
pub fn SeatRequest() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let request = Memo::new(move |_| {
        let roster = live.roster.read();
        let mut asking = roster.evening.watchers().filter(|_| roster.you_host()).filter_map(|(number, one)| {
            let seat = one.wants.filter(|seat| seats_on_offer(scene).contains(seat))?;
            Some((number, format!("{} asks for {}’s seat", isolated(&one.player.name), isolated(roster.name(seat)))))
        });
        asking.next()
    });
    move || {
        let (number, title) = request.get()?;
        let reply = move |agree| live.send(|room| admit(room, number, agree));
        Some(view! {
            <section class="tray urgent flex flex-col gap-1" role="alertdialog" aria-label="A latecomer">
                <h2 class="font-bold">{title}</h2>
                <p class="text-sm empty:hidden">{rating_lost(&scene.replay.present.read_untracked().game)}</p>
                <div class="dock-buttons">
                    <ActionButton on_press=move || reply(false)>"Refuse"</ActionButton>
                    <ActionButton class="button primary" on_press=move || reply(true)>
                        "Give the seat"
                    </ActionButton>
                </div>
            </section>
        })
    }
}
