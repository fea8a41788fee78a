//! What follows from a map's size and terrains. The rules give their figures for the World.

use std::ops::RangeInclusive;

use super::{Map, Terrain};
use crate::{
    Game,
    conquest::{Commander, Conquest, Face, Rules, USUAL_SEATS},
};

const WORLD_LAND: u32 = 42;

impl Map {
    /// A figure of the World's, in proportion to this map's land, to the nearest whole.
    pub fn scaled(&self, on_the_world: u32) -> u32 {
        (on_the_world * self.of(Terrain::Land).count() as u32 + WORLD_LAND / 2) / WORLD_LAND
    }

    /// How many territories a setting of `nukeCount` closes. It leaves land for the usual seats.
    pub fn nukes(&self, setting: u32) -> u32 {
        self.scaled(setting).min(self.of(Terrain::Land).skip(USUAL_SEATS as usize).count() as u32)
    }

    /// How many of its seas, or of its lunar territories, begin with a neutral garrison.
    pub fn outposts(&self, terrain: Terrain) -> usize {
        (self.of(terrain).count() * 6 + 6) / 13
    }

    /// The most seats that the pages offer.
    pub fn most_seats(&self) -> u32 {
        USUAL_SEATS.max(*suited_seats(self.territory_count() as u32).end())
    }

    pub fn has(&self, terrain: Terrain) -> bool {
        self.0.regions.iter().any(|region| region.terrain == terrain)
    }

    pub fn offers(&self, commander: Commander) -> bool {
        match commander {
            Commander::Naval => self.has(Terrain::Sea),
            Commander::Space => self.has(Terrain::Moon),
            Commander::Diplomat | Commander::Land | Commander::Nuclear => true,
        }
    }

    pub fn commanders(&self) -> impl Iterator<Item = Commander> {
        Commander::ALL.into_iter().filter(|&commander| self.offers(commander))
    }

    /// [`Map::faces_under`] the classic rules.
    pub fn faces(&self, deck: Commander) -> impl Iterator<Item = Face> + Clone {
        self.faces_under(Rules::Classic).filter(move |face| face.deck() == deck)
    }

    /// The cards that have something to act on here.
    pub fn faces_under(&self, rules: Rules) -> impl Iterator<Item = Face> + Clone {
        Face::under(rules).filter(|face| self.offers(face.deck()) && face.terrain().is_none_or(|one| self.has(one)))
    }
}

/// The tables that a map of this many territories suits. Any table may play on any map.
pub fn suited_seats(territories: u32) -> RangeInclusive<u32> {
    let within_limits = |seats: u32| seats.clamp(2, Conquest::MAX_PLAYERS as u32);
    within_limits(territories / 30)..=within_limits(territories / 8)
}

/// An estimate: half a minute for each territory, to the nearest five.
pub fn likely_minutes(territories: u32) -> u32 {
    5 * ((territories + 5) / 10)
}
