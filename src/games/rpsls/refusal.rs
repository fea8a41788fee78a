use strum::IntoStaticStr;
use thiserror::Error;

use super::{CANCEL_WINDOW, MAX_THROW_SECONDS};
use crate::{Fault, Phrase, Reason, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    #[error("The gestures are rock, paper, scissors, lizard and spock.")]
    UnknownGesture,
    #[error("A match needs at least 1 win, or null for no end.")]
    BadFirstTo,
    #[error("A throw can take 1 to {MAX_THROW_SECONDS} seconds.")]
    BadThrowSeconds,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("The game has already started.")]
    AlreadyStarted,
    #[error("It is not time to throw.")]
    NotThrowing,
    #[error("Too late: that throw was for another round. This is round {0}.")]
    WrongRound(u32),
    #[error("This round began without you. You are in the next.")]
    NotInRound,
    #[error("You sit this tiebreak out.")]
    SittingOut,
    #[error("You have already thrown.")]
    AlreadyThrown,
    #[error("You have no throw to cancel.")]
    NothingToCancel,
    #[error("Too late: a throw can be cancelled for only 3 seconds.")]
    TooLateToCancel,
    #[error("End this match before changing how it is played.")]
    ModeFixed,
    #[error("No match is being played.")]
    NotStarted,
    #[error("A round can be called only in a knockout, before its throws are shown.")]
    NotCalling,
    #[error("You are in this round, so throw instead.")]
    StillIn,
    #[error("A call names one gesture, or one player who is in this round.")]
    BadCall,
}

impl Reason for Refusal {
    fn code(&self) -> &'static str {
        self.into()
    }

    fn fault(&self) -> Fault {
        match self {
            Self::UnknownGesture | Self::BadFirstTo | Self::BadThrowSeconds | Self::BadCall => Fault::Malformed,
            Self::NotHost => Fault::Forbidden,
            _ => Fault::Illegal,
        }
    }

    fn phrase(&self) -> Option<Phrase> {
        Some(match *self {
            Self::BadThrowSeconds => phrase!("refusal-bad-throw-seconds", most = MAX_THROW_SECONDS),
            Self::WrongRound(round) => phrase!("refusal-wrong-round", round = round),
            Self::TooLateToCancel => phrase!("refusal-too-late-to-cancel", seconds = CANCEL_WINDOW / 1000),
            Self::NotStarted => phrase!("refusal-no-match"),
            _ => return None,
        })
    }
}
