//! What a player is told of their account.

use parlor_games::Millis;
use serde::{Deserialize, Serialize};

pub const LARGEST_AVATAR: usize = 10 * 1024 * 1024;
pub const AVATAR_PATH: &str = "/api/account/avatar";
pub const EXPORT_PATH: &str = "/api/account/export";

pub fn avatar_path(key: &str) -> String {
    format!("/avatars/{key}")
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    pub name: String,
    pub avatar: Option<String>,
    /// The path of their profile.
    pub profile: String,
    pub passkeys: Vec<PasskeyListing>,
    pub sessions: Vec<SessionListing>,
    pub recovery_codes_left: u32,
    #[serde(default)]
    pub bots: Vec<BotListing>,
    /// The server's time, to say how long ago the rest was.
    pub now: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PasskeyListing {
    pub id: String,
    pub label: String,
    pub created_at: Millis,
    pub used_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SessionListing {
    /// No part of the cookie.
    pub id: String,
    pub device: String,
    pub used_at: Millis,
    pub current: bool,
}

/// An outside bot that has an API token of this account's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BotListing {
    /// No part of the token.
    pub id: String,
    pub name: String,
    pub created_at: Millis,
}

/// Whose passkey is about to be made.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Enrolment {
    /// `proof` is a solved bot check, as JSON.
    SignUp {
        name: String,
        proof: Option<String>,
    },
    AnotherPasskey,
    LinkedDevice {
        token: String,
    },
}

/// The server's half of a passkey prompt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ceremony {
    /// To be sent back with the answer. It works once.
    pub ticket: String,
    /// WebAuthn's options, as JSON.
    pub options: String,
}

/// A page of this site, so that nobody can be sent to another after signing in.
pub fn local_path(wanted: Option<&str>) -> &str {
    let plain = |path: &&str| path.chars().all(|c| c.is_ascii_alphanumeric() || "/-".contains(c));
    wanted.filter(|path| path.starts_with('/') && !path.starts_with("//")).filter(plain).unwrap_or("/")
}
