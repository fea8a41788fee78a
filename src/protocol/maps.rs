//! Maps, as lists and pages speak of them.

use parlor_games::phrase;
use serde::{Deserialize, Serialize};

use crate::Problem;

pub const MAPS_PATH: &str = "/api/maps";
pub const LARGEST_MAP_FILE: usize = 20 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MapListing {
    pub id: String,
    pub name: String,
    pub territories: u32,
    /// Whether the caller owns it.
    pub own: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewMap {
    pub id: String,
    /// What was left out of the file, or changed.
    pub notes: Vec<String>,
}

pub fn map_page(id: &str) -> String {
    format!("/maps/{id}")
}

impl Problem {
    pub fn no_such_map() -> Problem {
        Problem::new(404, "map_not_found", "There is no such map. Its owner may have deleted it.")
    }

    pub fn map_file_too_large() -> Problem {
        Problem::new(413, "too_large", "That file is too large: a map's can have 20 MiB at most. Simplify it first.")
            .worded(phrase!("refusal-map-too-large", mebibytes = LARGEST_MAP_FILE >> 20))
    }
}
