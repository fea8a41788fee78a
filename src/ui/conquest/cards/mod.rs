//! Command cards on screen.

pub mod aiming;
mod announcements;
mod art;
mod face;
mod hand;
mod library;
mod marks;
mod report;

pub use announcements::Announcements;
use art::Art;
pub use art::{art, deck_class};
pub use face::CardFace;
pub use hand::{CardsAtWork, HeldCards};
pub use library::Library;
pub use marks::{Mark, guarded, marks_on};
pub use report::Report;
