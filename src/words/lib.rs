//! Puts a [`Phrase`](parlor_games::Phrase) into words, from the Fluent files under `locales`.
//!
//! The server has Fluent itself, and every language. A page has neither: it fetches a [`Catalogue`] of its own
//! language, which the build has parsed for it.

mod catalogue;
#[cfg(feature = "fluent")]
pub mod fluent;
pub mod pseudo;

pub use catalogue::Catalogue;

/// Keeps text from being reordered with its neighbours.
pub fn isolate(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}
