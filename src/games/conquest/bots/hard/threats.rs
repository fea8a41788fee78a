//! The strongest force that could arrive at each of the bot's territories before it plays again.

use super::{atlas::Atlas, position::Position, weights::Weights};
use crate::{
    Seat,
    conquest::{Area, Commander, TerritoryId},
};

/// About what a d8 in place of a d6 adds to a side's strength.
const EIGHT_SIDED: f32 = 0.28;

/// An opponent who has a turn to come.
pub struct Menace {
    pub seat: Seat,
    /// The units that they may add to any one stack.
    pub fresh: f32,
    pub urgency: f32,
}

pub struct Threats<'a> {
    atlas: &'a Atlas,
    position: &'a Position,
    /// The ground that an invader may cross: the bot's own, and nobody's.
    passable: Area,
    arriving: Vec<f32>,
    /// Where a force has arrived that has not yet been followed further.
    unspread: Area,
}

impl<'a> Threats<'a> {
    pub fn new(atlas: &'a Atlas, position: &'a Position, habitable: Area) -> Self {
        let unheld = position.sides.iter().fold(habitable, |area, side| area - side.held);
        let passable = unheld | position.own().held;
        Threats { atlas, position, passable, arriving: vec![0.0; atlas.territory_count()], unspread: Area::NOWHERE }
    }

    pub fn add(&mut self, Menace { seat, fresh, urgency }: Menace, weights: &Weights) {
        let (atlas, position) = (self.atlas, self.position);
        let side = &position.sides[seat.index()];
        let readiness = |escort| if side.alive.contains(escort) { 1.0 } else { weights.unhired };
        for from in side.held.iter() {
            let targets = atlas.reach(from, position.bases) & self.passable;
            if targets.is_empty() {
                continue;
            }
            let leadership = 1.0 + 0.5 * EIGHT_SIDED * position.commanders(from).count().min(3) as f32;
            let force = urgency * leadership * (position.pieces(from) - 1.0 + fresh);
            let by_sea = if atlas.sea.has(from) { targets } else { targets & atlas.sea };
            self.arrive(by_sea, force * readiness(Commander::Naval));
            self.arrive(targets & atlas.moon, force * readiness(Commander::Space));
            self.arrive(targets - by_sea - atlas.moon, force);
        }
    }

    /// Follows each force on through the territories that it could take.
    pub fn spread(&mut self, onward: f32) {
        let atlas = self.atlas;
        while let Some(at) = self.unspread.pop() {
            let left = (self.arriving[at.index()] - 1.0 - 0.8 * self.defence(at)) * onward.min(1.0);
            if left > 0.5 {
                self.arrive(atlas.neighbours(at) & self.passable, left);
            }
        }
    }

    /// Roughly the chance that the territory falls if the strongest force comes for it.
    pub fn risk(&self, id: TerritoryId, toughness: f32) -> f32 {
        let attack = self.arriving[id.index()];
        if attack <= 0.0 {
            return 0.0;
        }
        let ratio = toughness * self.defence(id) / attack;
        1.0 / (1.0 + ratio * ratio * ratio)
    }

    fn defence(&self, id: TerritoryId) -> f32 {
        let eights = if self.position.bases.has(id) { 2 } else { self.position.commanders(id).count().min(2) };
        self.position.pieces(id) * (1.0 + EIGHT_SIDED * eights as f32)
    }

    fn arrive(&mut self, mut targets: Area, force: f32) {
        while let Some(id) = targets.pop() {
            if force > self.arriving[id.index()] {
                self.arriving[id.index()] = force;
                self.unspread = self.unspread | Area::of(id);
            }
        }
    }
}
