//! What a table that is running out of evening can agree to.

use leptos::prelude::*;
use parlor_actions::conquest::make_move;
use parlor_games::{
    conquest::{Move, View},
    room::RoomView,
};

use super::{
    Scene,
    clocks::{CLOCKS, DAY, clock_in_words},
};
use crate::{
    room::ActionButton,
    widgets::{ConfirmButton, Segments, Sheet},
};

pub fn rating_kept(View { table, procedure, .. }: &View) -> &'static str {
    if procedure.is_rated(table) { "The game stays rated." } else { "" }
}

pub fn rating_lost(View { table, procedure, .. }: &View) -> &'static str {
    if procedure.is_rated(table) { "The game becomes unrated, and everyone can then ask for hints." } else { "" }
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
        let rating = if forfeits { "Nobody is here to agree, so it counts as your loss." } else { rating_lost(game) };
        format!("If the other players agree, the game ends with year {}. {rating}", game.table.year)
    });
    view! {
        <div class="dock-buttons">
            <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| open.set(true)>
                "Change the clock"
            </button>
            <Show when=move || present.read().game.table.can_end_early()>
                <ConfirmButton
                    label="Make this year the last"
                    question="Make this year the last?"
                    consequence
                    yes="Yes, propose it"
                    on_confirm=move || propose(Move::ProposeLastYear {})
                />
            </Show>
        </div>
        <Sheet title="Change the clock" open>
            <p>
                {move || format!("You play with {}. ", clock_in_words(present.read().game.table.settings.turn_seconds))}
                "With an hour or more, the game goes on after tonight. " {move || rating_kept(&present.read().game)}
            </p>
            <Segments
                label="Time for a turn"
                choices=CLOCKS.into()
                chosen=clock
                on_choose=move |chosen| clock.set(chosen)
            />
            <ActionButton
                class="button primary"
                on_press=move || propose(Move::ProposeClock {
                    turn_seconds: clock.get_untracked(),
                })
            >
                {move || format!("Propose {}", clock_in_words(clock.get()))}
            </ActionButton>
        </Sheet>
    }
}
