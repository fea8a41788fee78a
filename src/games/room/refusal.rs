use strum::IntoStaticStr;
use thiserror::Error;

use super::{GUEST_ABSENCE, HOST_ABSENCE};
use crate::{Fault, Game, Phrase, Reason, phrase};

#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RoomRefusal {
    #[error("This game has no action called {0:?}.")]
    UnknownAction(String),
    #[error("That request does not make sense: {0}.")]
    Malformed(String),
    #[error("You are only watching. Take a seat first.")]
    NoSeat,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("Nobody is in that seat.")]
    UnknownSeat,
    #[error("Someone here already has that name, or one that looks like it. Pick another.")]
    NameTaken,
    #[error(
        "Someone here has that name. If it is you, close the game on your other phone and try again in 10 seconds."
    )]
    #[strum(serialize = "name_taken")]
    NameInUse,
    #[error("This room has no host.")]
    NoHost,
    #[error("This browser already has a seat here. Open the link on the other phone.")]
    AlreadySeated,
    #[error("This room is full.")]
    RoomFull,
    #[error("The host has locked this room.")]
    RoomLocked,
    #[error("The game has started, so the seats are fixed.")]
    SeatsFixed,
    #[error("The host can be replaced only after 3 minutes away.")]
    HostPresent,
    #[error("The table has moved on to another game.")]
    TableMoved,
    #[error("You have a seat already.")]
    HasSeat,
    #[error("Only the seat of a bot, or of a player who has resigned, can be taken over.")]
    SeatNotOnOffer,
    #[error("That person is no longer waiting.")]
    NobodyWaiting,
    #[error("The host keeps their seat.")]
    HostPlays,
    #[error("This room has reached its limit of 50,000 actions. Open a new one.")]
    TooLong,
    #[error("This table has no host, and its game is played to the end as it was dealt.")]
    Refereed,
}

impl Reason for RoomRefusal {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn fault(&self) -> Fault {
        match self {
            Self::UnknownAction(_) | Self::Malformed(_) | Self::UnknownSeat => Fault::Malformed,
            Self::NoSeat | Self::NotHost => Fault::Forbidden,
            _ => Fault::Illegal,
        }
    }

    fn phrase(&self) -> Option<Phrase> {
        match self {
            Self::NameInUse => Some(phrase!("refusal-name-in-use", seconds = GUEST_ABSENCE / 1000)),
            Self::HostPresent => Some(phrase!("refusal-host-present", minutes = HOST_ABSENCE / 60_000)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal<G: Game> {
    Room(RoomRefusal),
    Game(G::Refusal),
}

impl<G: Game> Refusal<G> {
    pub fn reason(&self) -> &dyn Reason {
        match self {
            Refusal::Room(refusal) => refusal,
            Refusal::Game(refusal) => refusal,
        }
    }
}

impl<G: Game> From<RoomRefusal> for Refusal<G> {
    fn from(refusal: RoomRefusal) -> Self {
        Refusal::Room(refusal)
    }
}
