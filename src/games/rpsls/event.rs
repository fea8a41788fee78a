use serde::{Deserialize, Serialize};

use super::{Call, Gesture, Podium, Settings, Verdict};
use crate::{Audience, Millis, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Event {
    SettingsChanged {
        settings: Settings,
    },
    MatchStarted,
    /// The seat has no wins or losses, and no part in this round.
    RecordCleared {
        seat: Seat,
    },
    /// From now on the room remembers throws for it.
    BotSeated {
        seat: Seat,
    },
    PlayersAway {
        seats: Vec<Seat>,
    },
    PlayerReturned {
        seat: Seat,
    },
    CountdownStarted {
        ends_at: Millis,
    },
    ThrowingStarted {
        round: u32,
        tiebreak: u8,
        seats: Vec<Seat>,
        ends_at: Millis,
    },
    PlayerThrew {
        seat: Seat,
    },
    OwnThrow {
        seat: Seat,
        choice: Gesture,
        thrown_at: Millis,
    },
    ThrowCancelled {
        seat: Seat,
    },
    /// Its player has gone. It counts, but nobody can see it or take it back.
    ThrowAbandoned {
        seat: Seat,
    },
    ThrowsRevealed {
        verdict: Verdict,
        ends_at: Millis,
    },
    /// Those who made no first throw in the round just played.
    AbsenceNoted {
        seats: Vec<Seat>,
    },
    ScoresChanged {
        winner: Option<Seat>,
        losers: Vec<Seat>,
    },
    RoundEnded,
    MatchFinished,
    MatchJudged {
        podium: Podium,
    },
    /// From now on the room keeps a match's throws, for the awards.
    AnnalsOpened,
    KnockoutStarted {
        seats: Vec<Seat>,
    },
    KnockedOut {
        seats: Vec<Seat>,
    },
    FinalReached {
        seat: Seat,
    },
    Called {
        seat: Seat,
        call: Call,
    },
    /// Those who were right.
    CallsScored {
        seats: Vec<Seat>,
    },
    ScoresReset,
    RecordsDropped,
}

impl Event {
    pub(super) fn audience(&self) -> Audience {
        match *self {
            Event::OwnThrow { seat, .. } => Audience::Only(seat),
            Event::AbsenceNoted { .. } | Event::BotSeated { .. } | Event::AnnalsOpened => Audience::Nobody,
            _ => Audience::Everyone,
        }
    }
}
