//! What makes a map unplayable.

use std::{collections::BTreeSet, ops::RangeInclusive};

use thiserror::Error;

use super::{Map, MapFile, Terrain, TerritoryId};
use crate::{
    Phrase,
    conquest::{board::reachable, drawing::Point},
    phrase,
};

pub const TERRITORIES: RangeInclusive<usize> = 6..=250;
pub const LONGEST_NAME: usize = 40;
pub const MOST_BONUS: u32 = 50;
const SIDES: RangeInclusive<i32> = 100..=20_000;
pub const MOST_LANES: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Flaw {
    #[error("A map has {} to {} territories, and this one has {_0}.", TERRITORIES.start(), TERRITORIES.end())]
    TerritoryCount(usize),
    #[error("A map needs {} land territories or more, and this one has {_0}.", TERRITORIES.start())]
    TooLittleLand(usize),
    #[error("A map has {MOST_LANES} lanes at most, and this one has {0}.")]
    TooManyLanes(usize),
    #[error("A name or an id has 1 to {LONGEST_NAME} characters, and one here has {0}.")]
    NameLength(usize),
    #[error("The name {0:?} has a control character.")]
    Unprintable(String),
    #[error("Two entries are called {0:?}.")]
    Repeated(String),
    #[error("Nothing on this map has the id {0:?}.")]
    UnknownId(String),
    #[error("A map is {} to {} units wide and high.", SIDES.start(), SIDES.end())]
    Size,
    #[error("Part of {0} lies outside the map.")]
    OutOfFrame(String),
    #[error("Part of a lane lies outside the map.")]
    LaneOutOfFrame,
    #[error("Part of the Moon lies outside the map.")]
    MoonOutOfFrame,
    #[error("{0} has no outline.")]
    NoOutline(String),
    #[error("The region {0} has no territory.")]
    EmptyRegion(String),
    #[error("{0} is in a region of another terrain. A region is all land, all sea or all lunar.")]
    MixedRegion(String),
    #[error("A bonus is {MOST_BONUS} at most, and {0} has more.")]
    Bonus(String),
    #[error("{0} borders {1}, but not the other way round.")]
    OneWay(String, String),
    #[error("{0} cannot border {1}.")]
    ImpossibleBorder(String, String),
    #[error("A lane joins {0} and {1}, which are not neighbours.")]
    StrayLane(String, String),
    #[error("No way leads from {0} to {1}. Add a route.")]
    CutOff(String, String),
    #[error("Lunar territories need a Moon and a landing site, and nothing else may have either.")]
    Moon,
}

impl Flaw {
    /// As `Display` has it, for any language.
    pub fn wording(&self) -> Phrase {
        let (least, most) = TERRITORIES.into_inner();
        match self.clone() {
            Self::TerritoryCount(count) => phrase!("flaw-territory-count", least = least, most = most, count = count),
            Self::TooLittleLand(count) => phrase!("flaw-too-little-land", least = least, count = count),
            Self::TooManyLanes(count) => phrase!("flaw-too-many-lanes", most = MOST_LANES, count = count),
            Self::NameLength(count) => phrase!("flaw-name-length", most = LONGEST_NAME, count = count),
            Self::Unprintable(name) => phrase!("flaw-unprintable", name = name.escape_debug().to_string()),
            Self::Repeated(name) => phrase!("flaw-repeated", name = name),
            Self::UnknownId(id) => phrase!("flaw-unknown-id", id = id),
            Self::Size => phrase!("flaw-size", least = *SIDES.start(), most = *SIDES.end()),
            Self::OutOfFrame(place) => phrase!("flaw-out-of-frame", place = place),
            Self::LaneOutOfFrame => phrase!("flaw-lane-out-of-frame"),
            Self::MoonOutOfFrame => phrase!("flaw-moon-out-of-frame"),
            Self::NoOutline(place) => phrase!("flaw-no-outline", place = place),
            Self::EmptyRegion(region) => phrase!("flaw-empty-region", region = region),
            Self::MixedRegion(place) => phrase!("flaw-mixed-region", place = place),
            Self::Bonus(region) => phrase!("flaw-bonus", most = MOST_BONUS, region = region),
            Self::OneWay(one, other) => phrase!("flaw-one-way", one = one, other = other),
            Self::ImpossibleBorder(one, other) => phrase!("flaw-impossible-border", one = one, other = other),
            Self::StrayLane(one, other) => phrase!("flaw-stray-lane", one = one, other = other),
            Self::CutOff(from, to) => phrase!("flaw-cut-off", from = from, to = to),
            Self::Moon => phrase!("flaw-moon"),
        }
    }
}

impl MapFile {
    /// What can be checked before any id is looked up.
    pub(super) fn check_entries(&self) -> Result<(), Flaw> {
        let MapFile { name, size, moon, regions, territories, lanes, .. } = self;
        ensure(TERRITORIES.contains(&territories.len()), || Flaw::TerritoryCount(territories.len()))?;
        ensure(lanes.len() <= MOST_LANES, || Flaw::TooManyLanes(lanes.len()))?;
        ensure(size.iter().all(|side| SIDES.contains(side)), || Flaw::Size)?;
        check_names([name].into_iter())?;
        check_names(territories.iter().map(|territory| &territory.id))?;
        check_names(territories.iter().map(|territory| &territory.name))?;
        check_names(regions.iter().map(|region| &region.id))?;
        check_names(regions.iter().map(|region| &region.name))?;

        let in_frame = |[x, y]: &Point| (0..=size[0]).contains(x) && (0..=size[1]).contains(y);
        for region in regions {
            let name = || region.name.clone();
            ensure(territories.iter().any(|member| member.region == region.id), || Flaw::EmptyRegion(name()))?;
            ensure(region.bonus <= MOST_BONUS, || Flaw::Bonus(name()))?;
            ensure(in_frame(&region.label), || Flaw::OutOfFrame(name()))?;
        }
        for territory in territories {
            let mut points = territory.outline.iter().flatten().chain([&territory.token]);
            ensure(points.all(in_frame), || Flaw::OutOfFrame(territory.name.clone()))?;
        }
        ensure(lanes.iter().flat_map(|lane| &lane.ends).all(in_frame), || Flaw::LaneOutOfFrame)?;
        let fits = moon.is_none_or(|moon| in_frame(&moon.centre) && (10..=size[0]).contains(&moon.radius));
        ensure(fits, || Flaw::MoonOutOfFrame)
    }
}

impl Map {
    pub(super) fn check_ground(&self) -> Result<(), Flaw> {
        let name = |id: TerritoryId| self[id].name.clone();
        let is_lunar = |id: &TerritoryId| self[*id].terrain == Terrain::Moon;
        let land = self.of(Terrain::Land).count();
        ensure(land >= *TERRITORIES.start(), || Flaw::TooLittleLand(land))?;
        for one in self.territories() {
            ensure(self[one].terrain == self.region_of(one).terrain, || Flaw::MixedRegion(name(one)))?;
            for &other in &self[one].neighbours {
                let is_possible = one != other && is_lunar(&one) == is_lunar(&other);
                ensure(is_possible, || Flaw::ImpossibleBorder(name(one), name(other)))?;
                ensure(self[other].neighbours.contains(&one), || Flaw::OneWay(name(one), name(other)))?;
            }
        }
        for [one, other] in self.lanes().iter().map(|lane| lane.between) {
            ensure(self[one].neighbours.contains(&other), || Flaw::StrayLane(name(one), name(other)))?;
        }
        let (moon, earth): (Vec<_>, Vec<_>) = self.territories().partition(is_lunar);
        let (sites, has_moon) = (self.landing_sites(), !moon.is_empty());
        let agree = has_moon == self.moon().is_some() && has_moon != sites.is_empty();
        ensure(agree && sites.iter().all(is_lunar), || Flaw::Moon)?;
        for body in [earth, moon].iter().filter(|body| !body.is_empty()) {
            let found = reachable(body[0], |id| self[id].neighbours.iter().copied());
            if let Some(&lost) = body.iter().find(|id| !found.contains(id)) {
                return Err(Flaw::CutOff(name(body[0]), name(lost)));
            }
        }
        Ok(())
    }
}

fn check_names<'a>(names: impl Iterator<Item = &'a String>) -> Result<(), Flaw> {
    let mut seen = BTreeSet::new();
    for name in names {
        let length = if name.trim().is_empty() { 0 } else { name.chars().count() };
        ensure((1..=LONGEST_NAME).contains(&length), || Flaw::NameLength(length))?;
        ensure(!name.contains(char::is_control), || Flaw::Unprintable(name.clone()))?;
        ensure(seen.insert(name), || Flaw::Repeated(name.clone()))?;
    }
    Ok(())
}

fn ensure(holds: bool, flaw: impl FnOnce() -> Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw()) }
}
