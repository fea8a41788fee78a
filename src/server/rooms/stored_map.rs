//! The one setting whose value the rules cannot look up for themselves.

use parlor_games::{Millis, room::Settings};
use parlor_protocol::Problem;

use crate::store::Store;

/// The file of the player's own map that some settings name, if they do.
pub async fn named_in(settings: &Settings, store: &Store, now: Millis) -> Result<Option<String>, Problem> {
    let Some(id) = settings.get("map").and_then(|id| id.as_str()) else { return Ok(None) };
    Ok(store.choose_map(id, now).await?)
}
