//! Server functions: the pages' way to the same room calls that the HTTP API makes.

pub mod account;
mod act;
mod call;
pub mod clubs;
pub mod coach;
#[cfg(feature = "ssr")]
pub mod coaching;
pub mod conquest;
pub mod earlier_games;
pub mod entry;
pub mod evening;
pub mod maps;
pub mod operator;
pub mod people;
pub mod ratings;
#[cfg(feature = "ssr")]
pub mod request;
pub mod room;
pub mod rpsls;
pub mod tournaments;

pub use act::{Act, Courier, Delivery, appoint_courier};
pub use call::Call;
