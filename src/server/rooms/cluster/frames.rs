//! What crosses a link. The asking node numbers its calls, and a subscription keeps its call's number.

use parlor_protocol::RoomId;
use serde::{Deserialize, Serialize};

use crate::rooms::call::{Outcome, Request};

pub type CallNumber = u64;

#[derive(Serialize, Deserialize)]
pub enum ToOwner {
    Ask(CallNumber, RoomId, Box<Request>),
    Unsubscribe(CallNumber),
}

#[derive(Serialize, Deserialize)]
pub enum FromOwner {
    Answer(CallNumber, Outcome),
    Subscribed(CallNumber),
    /// One socket message, for each of these subscriptions.
    Message(Vec<CallNumber>, String),
    Ended(CallNumber),
    /// The owner has handed its rooms over, and did nothing for any call that it has not answered.
    Farewell,
}
