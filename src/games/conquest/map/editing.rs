//! Changes to a map's file, each naming territories by their places in it. One may leave the map unplayable, which
//! [`MapFile::check`] will say.

use super::{LONGEST_NAME, MOST_BONUS, MapFile, RegionEntry, Terrain, TerritoryEntry};
use crate::conquest::drawing::{Point, edges, joined};

/// A region's bonus is one for every so many of its territories and of those among them that face another region.
const COST_OF_A_POINT: f32 = 2.8;

impl MapFile {
    pub fn are_neighbours(&self, [one, other]: [usize; 2]) -> bool {
        self.territories[one].neighbours.contains(&self.territories[other].id)
    }

    pub fn region_of(&self, place: usize) -> Option<usize> {
        self.regions.iter().position(|region| region.id == self.territories[place].region)
    }

    pub fn terrain_of(&self, place: usize) -> Terrain {
        self.territories[place]
            .terrain
            .or_else(|| Some(self.regions[self.region_of(place)?].terrain))
            .unwrap_or_default()
    }

    pub fn add_route(&mut self, [one, other]: [usize; 2]) {
        if one != other && !self.are_neighbours([one, other]) {
            for [from, to] in [[one, other], [other, one]] {
                let id = self.territories[to].id.clone();
                self.territories[from].neighbours.push(id);
            }
        }
    }

    pub fn cut_route(&mut self, pair: [usize; 2]) {
        let ids = pair.map(|place| self.territories[place].id.clone());
        pair.into_iter().for_each(|place| self.territories[place].neighbours.retain(|id| !ids.contains(id)));
        self.lanes.retain(|lane| !lane.between.iter().all(|id| ids.contains(id)));
    }

    /// The second joins the first, with its ground and its neighbours. Later places move up.
    pub fn merge(&mut self, [kept, absorbed]: [usize; 2]) {
        if kept == absorbed {
            return;
        }
        let TerritoryEntry { outline, landing_site, .. } = self.territories[absorbed].clone();
        self.neighbours_of(absorbed).into_iter().for_each(|other| self.add_route([kept, other]));
        let whole = &mut self.territories[kept];
        whole.outline = joined(edges(&whole.outline).chain(edges(&outline)));

        whole.landing_site |= landing_site;
        self.leave_out(absorbed);
    }

    /// Later places move up.
    pub fn leave_out(&mut self, place: usize) {
        let gone = self.territories.remove(place);
        self.territories.iter_mut().for_each(|territory| territory.neighbours.retain(|id| *id != gone.id));
        self.lanes.retain(|lane| !lane.between.contains(&gone.id));
        self.reckon_anew(&gone.region);
        if self.regions.iter().all(|region| region.terrain != Terrain::Moon) {
            self.moon = None;
        }
    }

    /// Answers with its place. The name is numbered if it is taken.
    pub fn add_region(&mut self, name: &str, terrain: Terrain) -> usize {
        let id = unused("region", |id| self.regions.iter().any(|region| region.id == id));
        let name = unused(name, |name| self.regions.iter().any(|region| region.name == name));
        self.regions.push(RegionEntry { id, name, terrain, ..RegionEntry::default() });
        self.regions.len() - 1
    }

    /// The territory takes the region's terrain, and both regions a fair bonus.
    pub fn regroup(&mut self, place: usize, region: usize) {
        let id = self.regions[region].id.clone();
        self.territories[place].terrain = None;
        let former = std::mem::replace(&mut self.territories[place].region, id.clone());
        [id, former].iter().for_each(|region| self.reckon_anew(region));
    }

    /// Puts it in a region of that terrain: a neighbour's, or a new one.
    pub fn set_terrain(&mut self, place: usize, terrain: Terrain) {
        let neighbours = self.neighbours_of(place).into_iter();
        let alike =
            neighbours.filter(|&other| self.terrain_of(other) == terrain).find_map(|other| self.region_of(other));
        let region = alike.unwrap_or_else(|| self.add_region(&self.territories[place].name.clone(), terrain));
        self.regroup(place, region);
    }

    /// By its size, and by how much of it must be guarded.
    pub fn fair_bonus(&self, region: &str) -> u32 {
        let members = self.territories.iter().filter(|territory| territory.region == region);
        let is_outside = |id: &String| members.clone().all(|member| member.id != *id);
        let gates = members.clone().filter(|member| member.neighbours.iter().any(is_outside));
        (((members.clone().count() + gates.count()) as f32 / COST_OF_A_POINT).round() as u32).clamp(1, MOST_BONUS)
    }

    /// After its territories have changed: its bonus is made fair, its label is left to be placed, and it goes if empty.
    fn reckon_anew(&mut self, id: &str) {
        let bonus = self.fair_bonus(id);
        self.regions.retain(|region| region.id != id || self.territories.iter().any(|one| one.region == id));
        for region in self.regions.iter_mut().filter(|region| region.id == id) {
            (region.bonus, region.label) = (bonus, Point::default());
        }
    }
}

/// "Name", or else "Name 2", "Name 3" and so on, cut to fit.
pub fn unused(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = |number: u32| {
        let suffix = if number == 1 { String::new() } else { format!(" {number}") };
        name.chars().take(LONGEST_NAME - suffix.len()).collect::<String>().trim_end().to_owned() + &suffix
    };
    (1..).map(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
