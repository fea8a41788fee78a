//! A guest's or an account's maps.

use parlor_games::phrase;
use parlor_protocol::{Problem, maps::MapListing};

use super::Visitor;
use crate::store::{MOST_MAPS, MOST_VERSIONS, MapRefusal, MapRow};

impl Visitor {
    /// # Errors
    /// If the store fails.
    pub async fn own_maps(&self) -> Result<Vec<MapListing>, Problem> {
        let Some(caller) = self.caller() else { return Ok(Vec::new()) };
        Ok(self.app.store.maps_of(caller.user).await?)
    }

    /// # Errors
    /// If the visitor has used up their quota, or does not own the map that this replaces.
    pub async fn keep_map(&self, map: &MapRow, replaces: Option<&str>) -> Result<(), Problem> {
        let kept = self.app.store.add_map(map, self.known()?.user, replaces, self.app.clock.now()).await?;
        let full = |what, phrase| {
            Problem::new(409, "map_quota", format!("You have {what}, which is the most. Delete a map first."))
                .worded(phrase)
        };
        kept.map_err(|refusal| match refusal {
            MapRefusal::NotOwn => not_own(),
            MapRefusal::TooManyMaps => {
                full(format!("{MOST_MAPS} maps"), phrase!("refusal-map-quota", most = MOST_MAPS))
            }
            MapRefusal::TooManyVersions => full(
                format!("{MOST_VERSIONS} versions of your maps"),
                phrase!("refusal-version-quota", most = MOST_VERSIONS),
            ),
        })
    }

    /// # Errors
    /// If it is not the visitor's.
    pub async fn delete_map(&self, id: &str) -> Result<(), Problem> {
        self.app.store.delete_map(id, self.known()?.user).await?.then_some(()).ok_or_else(not_own)
    }
}

fn not_own() -> Problem {
    Problem::new(403, "not_your_map", "You have no map with that id.")
}
