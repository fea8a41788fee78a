//! A room's state as a socket message, encoded once for all who see it alike.

use std::{collections::BTreeMap, ops::Range};

use parlor_games::{
    Game, Millis,
    room::{PlayerId, Version},
};
use parlor_protocol::{
    Snapshot,
    socket::{ServerMessage, Shape},
};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::{
    dispatch::{Dispatch, encode},
    ledger::Ledger,
    state::Render,
};

/// A state says how much time is left, so it does not keep.
const FRESH_FOR: Millis = 100;

#[derive(Default)]
pub struct StateMessages {
    made_at: (Version, Millis),
    by_viewer: BTreeMap<(Option<PlayerId>, Shape), Utf8Bytes>,
    blanks: Option<Blanks>,
}

/// Where a spectator's state says that nobody is "you".
struct Blanks {
    own_part: Range<usize>,
    companions: Vec<Range<usize>>,
}

impl StateMessages {
    pub fn for_viewer<G: Game>(
        &mut self,
        ledger: &Ledger<G>,
        viewer: Option<PlayerId>,
        (shape, render): (Shape, Render<G>),
        now: Millis,
    ) -> Dispatch {
        let room = &ledger.room;
        if self.made_at.0 != room.version || now - self.made_at.1 > FRESH_FOR {
            *self = StateMessages { made_at: (room.version, now), ..StateMessages::default() };
        }
        let viewer = viewer.filter(|&viewer| room.roster.players().any(|player| player == viewer));
        let own_part = viewer
            .filter(|_| shape == Shape::Flat)
            .and_then(|player| Some((player, G::own_part_of_state(&room.game, room.roster.seat_of(player), now)?)));
        let seen_by = viewer.filter(|_| own_part.is_none());
        let text = self.by_viewer.entry((seen_by, shape)).or_insert_with(|| {
            let Snapshot { version, state, .. } = ledger.state_for(seen_by, render, now).into();
            encode(&ServerMessage::StateUpdate { version, state })
        });
        let Some((player, own_part)) = own_part else { return text.clone().into() };
        let blanks = self.blanks.get_or_insert_with(|| Blanks::of(text));
        let companion = room.roster.evening.number_of(player).and_then(|number| blanks.companions.get(number));
        let marked = companion.map(|blank| (blank.clone(), Utf8Bytes::from_static("true")));
        Dispatch::amended(text, marked.into_iter().chain([(blanks.own_part.clone(), own_part.into())]).collect())
    }

    /// A spectator's is worth keeping in a crowd, whose sockets come many at a time.
    pub fn forget(&mut self, is_crowded: bool) {
        if is_crowded {
            self.by_viewer.retain(|(viewer, _), _| viewer.is_none());
        } else {
            *self = StateMessages::default();
        }
    }
}

impl Blanks {
    /// No name can be taken for a blank, since the quotes in a string are escaped.
    fn of(text: &str) -> Blanks {
        const KEY: &str = r#""you":"#;
        let with = |value: &'static str| {
            let starts = text.match_indices(KEY).map(|(at, _)| at + KEY.len());
            starts.filter(move |&at| text[at..].starts_with(value)).map(move |at| at..at + value.len())
        };
        Blanks { own_part: with("null").next().unwrap_or_default(), companions: with("false").collect() }
    }
}
