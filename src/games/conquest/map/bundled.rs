//! The maps that come with Parlor. `make maps` draws them. Games refer to their outlines, so the shapes under an id
//! never change once it is released.

use std::sync::OnceLock;

use serde_json::Value;

use super::{Map, MapFile, RegionId, TerritoryId, WORLD};
use crate::{Phrase, conquest::drawing::outline};

macro_rules! files {
    ($($id:literal),*) => {
        [$(($id, include_str!(concat!("bundled/", $id, ".json")))),*]
    };
}

const FILES: [(&str, &str); 6] =
    files!["isles", "europe", "spice-islands", "united-states", "latin-america", "old-world"];

impl MapFile {
    /// With its outlines.
    pub fn bundled(id: &str) -> Option<MapFile> {
        if id == WORLD {
            return Some(MapFile::drawn(Map::world(), Map::world().territories().map(|id| outline(&[id]))));
        }
        let (_, text) = FILES.iter().find(|(known, _)| *known == id)?;
        Some(serde_json::from_str(text).expect("a bundled map is a map's file"))
    }
}

impl Map {
    /// The World first.
    pub fn bundled_ids() -> impl Iterator<Item = &'static str> {
        [WORLD].into_iter().chain(FILES.map(|(id, _)| id))
    }

    /// As a phrase's argument, the name of the map with this id, or of a place on it. Only a bundled map's are translated.
    pub fn wording(id: &str, name: &str) -> Value {
        if Map::bundled_ids().all(|bundled| bundled != id) {
            return name.into();
        }
        let letter = |letter: char| if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '-' };
        Phrase::new("place-".chars().chain(name.chars().map(letter)).collect()).into()
    }

    pub fn territory_wording(&self, id: TerritoryId) -> Value {
        Map::wording(self.id(), &self[id].name)
    }

    pub fn region_wording(&self, id: RegionId) -> Value {
        Map::wording(self.id(), &self[id].name)
    }

    pub fn bundled(id: &str) -> Option<Map> {
        static MAPS: [OnceLock<Option<Map>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        match FILES.iter().position(|(known, _)| *known == id) {
            Some(place) => MAPS[place].get_or_init(|| MapFile::bundled(id)?.check().ok()).clone(),
            None => (id == WORLD).then(|| Map::world().clone()),
        }
    }
}
