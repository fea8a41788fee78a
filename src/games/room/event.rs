use serde::{Deserialize, Serialize};

use super::{Companion, EarlierRoom, PlayerId, Referee, Version};
use crate::{Game, Level, Millis, Seat};

/// One command and everything that followed from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry<G: Game> {
    pub index: Version,
    pub at: Millis,
    /// Who gave the command.
    pub seat: Option<Seat>,
    pub events: Vec<Event<G, PlayerId>>,
}

/// `Who` is a [`PlayerId`] in the log and a [`Person`](super::Person) for a viewer, so that no name
/// is ever logged and no id ever sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, bound(serialize = "Who: Serialize", deserialize = "Who: Deserialize<'de>"))]
pub enum Event<G: Game, Who> {
    Game(G::Event),
    Room(RoomEvent<Who>),
}

impl<G: Game, Who> Event<G, Who> {
    pub fn of_game(&self) -> Option<&G::Event> {
        match self {
            Event::Game(event) => Some(event),
            Event::Room(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomEvent<Who> {
    /// In a new seat at the end, or in place of whoever had this one.
    PlayerJoined {
        seat: Seat,
        player: Who,
        bot: Option<Level>,
    },
    /// The later seats move up.
    PlayerLeft {
        seat: Seat,
    },
    /// The seat stays theirs.
    PlayerWithdrew {
        seat: Seat,
    },
    /// Someone is about to pick the seat up by its name, or to have it back.
    PlayerDisplaced {
        seat: Seat,
    },
    /// At the end of the evening's list, or in place of whoever had this number.
    CompanionNoted {
        number: usize,
        companion: Companion<Who>,
    },
    #[serde(rename_all = "camelCase")]
    TableArrived {
        earlier: Vec<EarlierRoom>,
        rejoin_by_name: bool,
    },
    ShelvedChanged {
        shelved: bool,
    },
    SeatsCleared,
    OpenedToAll,
    RefereeAppointed {
        referee: Referee,
    },
    /// The host has taken everyone to another room.
    TableMoved {
        room: String,
    },
    HostChanged {
        seat: Option<Seat>,
    },
    LockChanged {
        locked: bool,
    },
    PauseChanged {
        paused: bool,
    },
}

impl<Who> RoomEvent<Who> {
    pub(super) fn map<Other>(&self, identify: impl Fn(&Who) -> Other) -> RoomEvent<Other> {
        match *self {
            Self::PlayerJoined { seat, ref player, bot } => {
                RoomEvent::PlayerJoined { seat, player: identify(player), bot }
            }
            Self::PlayerLeft { seat } => RoomEvent::PlayerLeft { seat },
            Self::PlayerWithdrew { seat } => RoomEvent::PlayerWithdrew { seat },
            Self::PlayerDisplaced { seat } => RoomEvent::PlayerDisplaced { seat },
            Self::CompanionNoted { number, ref companion } => {
                RoomEvent::CompanionNoted { number, companion: companion.map(identify) }
            }
            Self::TableArrived { ref earlier, rejoin_by_name } => {
                RoomEvent::TableArrived { earlier: earlier.clone(), rejoin_by_name }
            }
            Self::ShelvedChanged { shelved } => RoomEvent::ShelvedChanged { shelved },
            Self::SeatsCleared => RoomEvent::SeatsCleared,
            Self::TableMoved { ref room } => RoomEvent::TableMoved { room: room.clone() },
            Self::OpenedToAll => RoomEvent::OpenedToAll,
            Self::RefereeAppointed { ref referee } => RoomEvent::RefereeAppointed { referee: referee.clone() },
            Self::HostChanged { seat } => RoomEvent::HostChanged { seat },
            Self::LockChanged { locked } => RoomEvent::LockChanged { locked },
            Self::PauseChanged { paused } => RoomEvent::PauseChanged { paused },
        }
    }
}
