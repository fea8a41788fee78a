//! What can be done about a player who has gone.

use leptos::prelude::*;
use parlor_actions::{
    conquest::{hand_to_bot, make_move},
    room::seat_link,
};
use parlor_games::{
    Seat,
    conquest::{Move, Stage, StandIn},
};

use super::{Scene, short_of_time::rating_kept, tokens::Badge};
use crate::{
    room::ActionButton,
    widgets::{AsyncTask, ConfirmButton, LinkSheet, isolated, paragraph},
};

/// What it takes to hand a seat to a bot.
#[derive(Clone, Copy, PartialEq)]
enum Handover {
    Done,
    OwnWord,
    TablesAgreement,
}

#[component]
pub fn SeatTools(#[prop(into)] on_asked: Callback<()>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (live, present) = (scene.live, scene.replay.present);
    let (task, link) = (AsyncTask::default(), RwSignal::new(None));
    let seats = Memo::new(move |_| {
        let view = present.read();
        let (roster, table) = (&view.roster, &view.game.table);
        let handover = |seat| match view.game.procedure.stand_in(seat) {
            Some(StandIn::UntilBack) => Handover::Done,
            _ if roster.you() == Some(seat) || (roster.you_host() && table.settings.turn_seconds.is_none()) => {
                Handover::OwnWord
            }
            _ => Handover::TablesAgreement,
        };
        let has_a_say = !matches!(table.stage, Stage::Finished(_)) && roster.you().is_some();
        let humans = table
            .contenders()
            .filter(|&seat| has_a_say && roster.members[seat].bot.is_none() && roster.referee.is_none());
        Vec::from_iter(humans.map(|seat| (seat, handover(seat), roster.you_host())))
    });
    let row = move |(seat, handover, can_move): (Seat, Handover, bool)| {
        let move_seat = move |_| task.run(seat_link(live.room(), seat), move |fresh| link.set(Some(fresh)));
        let propose = move || {
            live.send_at_once(|room| make_move(room, Move::ProposeStandIn { seat }));
            on_asked.run(());
        };
        let consequence = Signal::derive(move || {
            let (name, rating) = (isolated(&scene.name(seat)), rating_kept(&present.read().game));
            paragraph(&[&t!("board-stand-in-consequence", player = name), rating])
        });
        let hand_over = match handover {
            Handover::Done => view! { <span class="tag">{t!("board-stand-in-done")}</span> }.into_any(),
            Handover::OwnWord => {
                let hand = move || live.send(|room| hand_to_bot(room, seat));
                view! { <ActionButton on_press=hand>{t!("board-stand-in")}</ActionButton> }.into_any()
            }
            Handover::TablesAgreement => view! {
                <ConfirmButton
                    label=t!("board-stand-in")
                    question=t!("board-stand-in-question")
                    consequence
                    yes=t!("board-propose-yes")
                    on_confirm=propose
                />
            }
            .into_any(),
        };
        view! {
            <li class="flex flex-wrap items-center justify-end gap-1.5">
                <Badge seat />
                <bdi class="min-w-0 flex-auto">{scene.name(seat)}</bdi>
                {hand_over}
                {can_move
                    .then(|| {
                        view! {
                            <button type="button" class="button" on:click=move_seat>
                                {t!("board-new-phone")}
                            </button>
                        }
                    })}
            </li>
        }
    };
    view! {
        <Show when=move || !seats.read().is_empty()>
            <section class="flex flex-col gap-1" aria-label=t!("board-seats")>
                <h3 class="label">{t!("board-seats-title")}</h3>
                <ul class="flex flex-col gap-1">{move || seats.get().into_iter().map(row).collect_view()}</ul>
                {task.alert()}
            </section>
        </Show>
        <LinkSheet title=t!("board-move-seat") explanation=t!("board-move-seat-note") link />
    }
}
