//! Web Push, between a browser and this server.

use serde::{Deserialize, Serialize};

pub const PUSH_PATH: &str = "/api/push";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PushStatus {
    /// The server's public key, in base64url
    pub key: String,
    /// Whether this session has a subscription
    pub subscribed: bool,
}

/// As a browser's `PushSubscription` encodes itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PushSubscription {
    pub endpoint: String,
    pub keys: PushKeys,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

/// What `public/worker.js` shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    pub title: String,
    pub body: String,
    /// The room's id, so that a later notice replaces this one.
    pub tag: String,
    pub url: String,
    /// For the app's badge.
    pub waiting: u32,
}
