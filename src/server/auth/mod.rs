//! Who is asking, and what they may do.

mod account;
mod bot_check;
mod bot_tokens;
mod clubs;
mod code_guard;
pub(crate) mod cookies;
mod limits;
mod notifications;
mod operator;
mod own_data;
mod own_maps;
mod passkey_label;
mod passkeys;
mod people;
mod recovery;
mod room_calls;
mod screens;
mod seat_links;
mod tournaments;
mod visitor;

pub use limits::{Limit, Limits, Source};
pub(crate) use notifications::ChosenLanguage;
pub use operator::{Operator, check_admin_key};
pub use visitor::{Visitor, session_layer};

pub use crate::name::{Likeness, Name};
