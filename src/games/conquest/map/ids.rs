//! Ids that can be read and written without their map at hand: the World's territories go by name, and those of every
//! other map by number, from `t0`.

use std::{fmt, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Map, TERRITORIES, TERRITORY_COUNT};

/// How many different ids there are.
pub(super) const IDS: usize = TERRITORY_COUNT + *TERRITORIES.end();

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TerritoryId(pub(super) u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RegionId(u8);

static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let named = super::world::FILE.territories.iter().map(|territory| territory.id.clone());
    named.chain((0..*TERRITORIES.end()).map(|index| format!("t{index}"))).collect()
});

impl TerritoryId {
    pub(super) const FIRST_NAMED: TerritoryId = TerritoryId(0);
    pub(super) const FIRST_NUMBERED: TerritoryId = TerritoryId(TERRITORY_COUNT as u16);

    pub fn from_key(key: &str) -> Option<TerritoryId> {
        KEYS.iter().position(|known| known == key).map(|position| TerritoryId(position as u16))
    }

    /// The id as the API spells it.
    pub fn key(self) -> &'static str {
        &KEYS[usize::from(self.0)]
    }

    /// Its place in its map's order.
    pub fn index(self) -> usize {
        usize::from(self.0.checked_sub(Self::FIRST_NUMBERED.0).unwrap_or(self.0))
    }

    pub(super) fn and_following(self, count: usize) -> impl Iterator<Item = TerritoryId> + Clone {
        (self.0..self.0 + count as u16).map(TerritoryId)
    }
}

impl RegionId {
    pub(super) fn at(index: usize) -> RegionId {
        RegionId(index as u8)
    }

    /// Its place in its map's order.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Its name if it is the World's, and otherwise its key. `map[id]` shows its name on any map.
impl fmt::Display for TerritoryId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let world = Map::world();
        f.write_str(if world.contains(*self) { &world[*self].name } else { self.key() })
    }
}

impl fmt::Debug for TerritoryId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl Serialize for TerritoryId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for TerritoryId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::from_key(&key).ok_or_else(|| de::Error::custom(format_args!("no territory is called {key:?}")))
    }
}
