use std::error::Error;

use crate::Phrase;

/// What kind of thing was wrong with a refused command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It would be wrong in any position.
    Malformed,
    /// The caller has no right to it.
    Forbidden,
    /// It is against the rules now.
    Illegal,
}

/// Why a command was refused. `Display` gives a sentence for the player.
pub trait Reason: Error {
    /// A stable name for programs.
    fn code(&self) -> &'static str;
    fn fault(&self) -> Fault;

    /// For a page to word, where [that of the code](Phrase::of_refusal) would not say enough.
    fn phrase(&self) -> Option<Phrase> {
        None
    }
}

impl Phrase {
    /// The code `not_host` has `refusal-not-host`.
    pub fn of_refusal(code: &str) -> Phrase {
        Phrase::new(format!("refusal-{}", code.replace('_', "-")).into())
    }
}
