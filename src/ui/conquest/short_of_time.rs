//! What a table that is running out of evening can agree to.

use leptos::prelude::*;
use parlor_actions::conquest::make_move;
use parlor_games::{
    conquest::{Move, View},
    room::RoomView,
};

use super::{
    Scene,
    clocks::{DAY, clock_in_words, clocks},
};
use crate::{
    room::ActionButton,
    widgets::{ConfirmButton, Segments, Sheet, paragraph},
};

pub fn rating_kept(View { table, procedure, .. }: &View) -> &'static str {
    if procedure.is_rated(table) { t!("board-rating-kept") } else { "" }
}

pub fn rating_lost(View { table, procedure, .. }: &View) -> &'static str {
    if procedure.is_rated(table) { t!("board-rating-lost") } else { "" }
}

#[component]
pub fn ShortOfTime(on_asked: Callback<()>) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let present = scene.replay.present;
    let (open, clock) = (RwSignal::new(false), RwSignal::new(Some(DAY)));
    let propose = move |proposal| {
        scene.live.send_at_once(|room| make_move(room, proposal));
        open.set(false);
        on_asked.run(());
    };
    let consequence = Signal::derive(move || {
        let RoomView { roster, game, .. } = &*present.read();
        let forfeits = roster.you().is_some_and(|you| game.procedure.rewind_forfeits(you, &game.table, roster));
        let rating = if forfeits { t!("board-end-forfeits") } else { rating_lost(game) };
        paragraph(&[&t!("board-end-consequence", year = game.table.year), rating])
    });
    let terms = move || {
        let game = &present.read().game;
        let now = t!("board-clock-now", clock = clock_in_words(game.table.settings.turn_seconds));
        paragraph(&[&now, t!("board-clock-note"), rating_kept(game)])
    };
    view! {
        <div class="dock-buttons">
            <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>
                {t!("board-clock-change")}
            </button>
            <Show when=move || present.read().game.table.can_end_early()>
                <ConfirmButton
                    label=t!("board-end")
                    question=t!("board-end-question")
                    consequence
                    yes=t!("board-propose-yes")
                    on_confirm=move || propose(Move::ProposeLastYear {})
                />
            </Show>
        </div>
        <Sheet title=t!("board-clock-change") open>
            <p>{terms}</p>
            <Segments
                label=t!("board-clock")
                choices=clocks().into()
                chosen=clock
                on_choose=move |chosen| clock.set(chosen)
            />
            <ActionButton
                class="button primary"
                on_press=move || propose(Move::ProposeClock {
                    turn_seconds: clock.get_untracked(),
                })
            >
                {move || t!("board-clock-propose", clock = clock_in_words(clock.get()))}
            </ActionButton>
        </Sheet>
    }
}
