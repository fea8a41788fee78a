//! On coming back to a game, what has happened since the player's last turn plays by itself.

use std::ops::Range;

use leptos::{ev, prelude::*};
use parlor_games::{
    Millis, Seat,
    conquest::{Stage, Table},
    room::Version,
};

use super::Scene;
use crate::room::preference;

/// Fewer actions than this are no story.
const FEWEST_ACTIONS: usize = 4;
/// On a shorter clock than this, a recap would cost the player their turn.
const SHORTEST_CLOCK: Millis = 10 * 60 * 1000;

/// The others' actions since the later of the player's last turn and the last action that this browser showed.
fn missed(table: &Table, you: Seat, seen: Version, latest: Version) -> Option<Range<Version>> {
    let (current, earlier) = table.milestones.split_last().filter(|_| !matches!(table.stage, Stage::Finished(_)))?;
    let is_own = current.seat == Some(you);
    let after_own = earlier.iter().rposition(|turn| turn.seat == Some(you)).map_or(0, |own| own + 1);
    let start = table.milestones[after_own].action_index.max(seen + 1);
    Some(start..if is_own { current.action_index + 1 } else { latest + 1 })
        .filter(|actions| actions.len() >= FEWEST_ACTIONS)
}

pub fn recap_on_return(scene: Scene) {
    let (seen, is_hidden) = (preference(format!("{}.seen", scene.live.room()), 0), RwSignal::new(false));
    let resyncs = scene.feed.resyncs;
    Effect::new(move || {
        is_hidden.set(document().hidden());
        let listener = window_event_listener(ev::visibilitychange, move |_| is_hidden.set(document().hidden()));
        on_cleanup(move || listener.remove());
    });
    // It remembers the resync that it last watched live from, so that a burst of live moves is no absence.
    Effect::new(move |watching: Option<Option<u32>>| {
        let (latest, resync) = (scene.live.version.get(), resyncs.get());
        if is_hidden.get() {
            return None;
        }
        untrack(|| {
            let view = &scene.replay.present.get().game;
            let is_hurried =
                view.table.settings.turn_seconds.is_some_and(|seconds| Millis::from(seconds) * 1000 < SHORTEST_CLOCK);
            let is_free = !is_hurried && scene.replay.wanted.get().is_none() && view.procedure.proposal.is_none();
            if let Some(you) = scene.you.get().filter(|_| is_free && watching.flatten() != Some(resync)) {
                missed(&view.table, you, seen.get(), latest)
                    .into_iter()
                    .for_each(|actions| scene.replay.recap(actions));
            }
        });
        seen.set(latest);
        Some(resync)
    });
}
