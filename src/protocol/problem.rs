use parlor_games::{
    Fault, Game, Phrase, Reason, phrase,
    room::{Refusal, RoomRefusal},
};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::account::LARGEST_AVATAR;

/// A refusal on its way to whoever asked: a code for programs and a sentence for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
#[error("{message}")]
pub struct Problem {
    pub status: u16,
    pub code: String,
    pub message: String,
    /// For a page to word in its own language, where the code alone does not say enough.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phrase: Option<Box<Phrase>>,
}

impl Problem {
    pub fn new(status: u16, code: &str, message: impl Into<String>) -> Problem {
        Problem { status, code: code.to_owned(), message: message.into(), phrase: None }
    }

    #[must_use]
    pub fn worded(self, phrase: Phrase) -> Problem {
        Problem { phrase: Some(phrase.into()), ..self }
    }

    /// Unless it has been given another, [that of its code](Phrase::of_refusal).
    pub fn phrase(&self) -> Phrase {
        self.phrase.as_deref().cloned().unwrap_or_else(|| Phrase::of_refusal(&self.code))
    }

    pub fn malformed(detail: impl ToString) -> Problem {
        RoomRefusal::Malformed(detail.to_string()).into()
    }

    pub fn no_session() -> Problem {
        Problem::new(401, "no_session", "Choose a name first.")
    }

    pub fn no_account() -> Problem {
        Problem::new(401, "no_account", "Sign in first.")
    }

    pub fn passkeys_off() -> Problem {
        let reason =
            "Passkeys are off here: browsers allow them only over HTTPS, and this server has no HTTPS address.";
        Problem::new(409, "passkeys_off", reason)
    }

    pub fn photo_too_large() -> Problem {
        Problem::new(413, "too_large", "A picture can have 10 MiB at most.")
            .worded(phrase!("refusal-photo-too-large", mebibytes = LARGEST_AVATAR >> 20))
    }

    pub fn dead_link() -> Problem {
        Problem::new(404, "link_expired", "That link has been used or is out of date. Make a new one.")
    }

    pub fn offline() -> Problem {
        Problem::new(503, "offline", "No connection. Check your network and try again.")
    }

    pub fn no_such_room() -> Problem {
        Problem::new(404, "room_not_found", "No room has that code. Check it and try again.")
    }

    pub fn try_again() -> Problem {
        Problem::new(503, "try_again", "The server could not do that just now. Try again.")
    }

    pub fn too_fast() -> Problem {
        Problem::new(429, "rate_limited", "That is too fast. Wait a moment and try again.")
    }

    /// For a refusal that time will cure, the seconds to wait.
    pub fn retry_after(&self) -> Option<u16> {
        match self.status {
            429 if *self != Problem::too_fast() => Some(60),
            429 | 503 => Some(2),
            _ => None,
        }
    }

    /// In the words of the game as it stands.
    pub fn in_game<G: Game>(refusal: Refusal<G>, game: &G) -> Problem {
        match &refusal {
            Refusal::Game(reason) => Problem {
                message: game.explain(reason),
                phrase: game.explain_in_phrase(reason).map(Box::new),
                ..Problem::refused(reason)
            },
            Refusal::Room(reason) => Problem::refused(reason),
        }
    }

    fn refused(reason: &dyn Reason) -> Problem {
        let status = match reason.fault() {
            Fault::Malformed => 400,
            Fault::Forbidden => 403,
            Fault::Illegal => 409,
        };
        Problem { phrase: reason.phrase().map(Box::new), ..Problem::new(status, reason.code(), reason.to_string()) }
    }
}

impl From<RoomRefusal> for Problem {
    fn from(refusal: RoomRefusal) -> Problem {
        Problem::refused(&refusal)
    }
}

impl<G: Game> From<Refusal<G>> for Problem {
    fn from(refusal: Refusal<G>) -> Problem {
        Problem::refused(refusal.reason())
    }
}
