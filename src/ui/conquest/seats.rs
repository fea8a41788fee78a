//! What can be done about a player who has gone.

use leptos::prelude::*;
use parlor_actions::{conquest::hand_to_bot, room::seat_link};
use parlor_games::{Seat, conquest::Stage};

use super::{Scene, tokens::Badge};
use crate::{
    room::ActionButton,
    widgets::{AsyncTask, LinkSheet},
};

#[component]
pub fn SeatTools() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let (live, present) = (scene.live, scene.replay.present);
    let (task, link) = (AsyncTask::default(), RwSignal::new(None));
    let seats = Memo::new(move |_| {
        let view = present.read();
        let (roster, table) = (&view.roster, &view.game.table);
        let in_reach =
            |&seat: &Seat| roster.members[seat].bot.is_none() && (roster.you_host() || roster.you() == Some(seat));
        let can_hand_over = |seat| {
            view.game.procedure.stand_in(seat).is_none()
                && (roster.you() == Some(seat) || table.settings.turn_seconds.is_none())
        };
        let in_play = !matches!(table.stage, Stage::Finished(_));
        Vec::from_iter(
            table
                .contenders()
                .filter(|seat| in_play && in_reach(seat))
                .map(|seat| (seat, can_hand_over(seat), roster.you_host())),
        )
    });
    let row = move |(seat, can_hand_over, can_move): (Seat, bool, bool)| {
        let move_seat = move |_| task.run(seat_link(live.room(), seat), move |fresh| link.set(Some(fresh)));
        view! {
            <li class="flex items-center gap-1.5">
                <Badge seat />
                <bdi class="min-w-0 flex-1 truncate">{scene.name(seat)}</bdi>
                <ActionButton disabled=!can_hand_over on_press=move || live.send(|room| hand_to_bot(room, seat))>
                    "Hand to a bot"
                </ActionButton>
                {can_move
                    .then(|| {
                        view! {
                            <button type="button" class="button" on:click=move_seat>
                                "New phone"
                            </button>
                        }
                    })}
            </li>
        }
    };
    view! {
        <Show when=move || !seats.read().is_empty()>
            <section class="flex flex-col gap-1" aria-label="Seats">
                <h3 class="label">"If someone has to go"</h3>
                <ul class="flex flex-col gap-1">{move || seats.get().into_iter().map(row).collect_view()}</ul>
                {task.alert()}
            </section>
        </Show>
        <LinkSheet
            title="Move a seat"
            explanation="Have the player scan this with their new phone. It works once, for 10 minutes."
            link
        />
    }
}
