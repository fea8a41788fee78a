//! Asking for a seat in a game under way, and the host's answer.

use leptos::prelude::*;
use parlor_actions::evening::admit;
use parlor_games::{Seat, conquest::Procedure, room::RoomView};

use super::{Scene, short_of_time::rating_lost};
use crate::{
    room::{ActionButton, AskForm},
    widgets::{Sheet, isolated, paragraph},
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
            Some(seat) => Some((t!("board-late-asked", player = isolated(roster.name(seat))), t!("board-late-change"))),
            None if has_offers => Some((t!("board-late-offer").to_owned(), t!("board-late-ask"))),
            None if roster.you_watch() => None,
            None => Some((t!("board-late-full").to_owned(), t!("board-late-next"))),
        }
    });
    let form = move || {
        let offer = |seat: Seat| {
            let ask = t!("board-late-ask-for", player = isolated(&scene.name(seat)));
            match scene.table(|table| (!table.is_under_fog()).then(|| table.score(seat))) {
                Some(points) => (Some(seat), format!("{ask} · {}", t!("board-late-points", points = points))),
                None => (Some(seat), ask),
            }
        };
        let offers = seats_on_offer(scene).into_iter().map(offer).chain([(None, t!("board-late-watch").to_owned())]);
        let (offers, rating) = (Vec::from_iter(offers), rating_lost(&scene.replay.present.read().game));
        let terms = (offers.len() > 1).then(|| paragraph(&[t!("board-late-terms"), rating]));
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
        <Sheet title=t!("board-late-join") open>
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
            let (asker, player) = (isolated(&one.player.name), isolated(roster.name(seat)));
            Some((number, t!("board-late-request", asker = asker, player = player)))
        });
        asking.next()
    });
    move || {
        let (number, title) = request.get()?;
        let reply = move |agree| live.send(|room| admit(room, number, agree));
        Some(view! {
            <section class="tray urgent flex flex-col gap-1" role="alertdialog" aria-label=t!("board-latecomer")>
                <h2 class="font-bold">{title}</h2>
                <p class="text-sm empty:hidden">{rating_lost(&scene.replay.present.read_untracked().game)}</p>
                <div class="dock-buttons">
                    <ActionButton on_press=move || reply(false)>{t!("board-late-refuse")}</ActionButton>
                    <ActionButton class="button primary" on_press=move || reply(true)>
                        {t!("board-late-give")}
                    </ActionButton>
                </div>
            </section>
        })
    }
}
