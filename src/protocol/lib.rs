//! What crosses the wire.

pub mod account;
pub mod clubs;
pub mod code;
#[cfg(feature = "axum")]
pub mod http;
pub mod maps;
pub mod operator;
pub mod people;
mod problem;
pub mod push;
pub mod ratings;
mod reaction;
mod room_id;
mod rooms;
#[cfg(feature = "server_fn")]
mod server_functions;
pub mod socket;
pub mod tournaments;

pub use problem::Problem;
pub use reaction::Reaction;
pub use room_id::RoomId;
pub use rooms::{
    ActionRequest, ChatMessage, History, Json, Link, NewMessage, Pairing, PastAction, Receipt, RoomListing, Snapshot,
    to_json, to_text,
};
