//! The rules of every game. Nothing here does I/O, reads a clock or draws ambient randomness.

mod chance;
pub mod conquest;
mod game;
mod phrase;
mod preset;
#[cfg(feature = "rating")]
pub mod rating;
mod refusal;
pub mod room;
pub mod rpsls;
mod seat;
pub mod tournament;

pub use chance::{Chance, Entropy, Seed, sha256_hex};
pub use game::{
    Audience, BotTurn, Data, Game, Level, Millis, Parting, Progress, Scoresheet, Seating, Standing, Summons, Trigger,
};
pub use phrase::Phrase;
pub use preset::Preset;
pub use refusal::{Fault, Reason};
pub use seat::Seat;

#[deprecated = "renamed to `Trigger`"]
pub type Happening = Trigger;
