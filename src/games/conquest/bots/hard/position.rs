//! A board as the search imagines it, where a battle leaves its average number of survivors.

use super::atlas::Atlas;
use crate::{
    Game, Seat,
    conquest::{Area, BASE_COST, COMMANDER_COST, Commander, Commanders, Conquest, Force, TerritoryId, bots::Situation},
};

pub const SEATS: usize = Conquest::MAX_PLAYERS;

#[derive(Clone, Copy, Default)]
pub struct Side {
    pub held: Area,
    pub pieces: f32,
    pub alive: Commanders,
}

#[derive(Clone)]
pub struct Position {
    seat: usize,
    pub sides: [Side; SEATS],
    pieces: Vec<f32>,
    commanders: Vec<Commanders>,
    pub bases: Area,
    pub energy: u32,
    /// Territories won by dice in this turn.
    pub conquests: u32,
}

impl Position {
    pub fn of(situation: &Situation) -> Position {
        let board = situation.board;
        let mut position = Position {
            seat: situation.seat.index(),
            sides: [Side::default(); SEATS],
            pieces: board.holdings().map(|(_, holding)| holding.pieces() as f32).collect(),
            commanders: board.holdings().map(|(_, holding)| holding.commanders).collect(),
            bases: board.map().territories().filter(|&id| board[id].space_base).collect(),
            energy: situation.energy(),
            conquests: situation.table.turn().map_or(0, |turn| turn.conquests),
        };
        for (side, seat) in position.sides.iter_mut().zip(situation.table.seats()) {
            let (held, alive) = (board.held_by(seat).collect(), board.commanders_of(seat));
            *side = Side { held, alive, pieces: board.pieces_of(seat) as f32 };
        }
        position
    }

    pub fn own(&self) -> &Side {
        &self.sides[self.seat]
    }

    pub fn pieces(&self, id: TerritoryId) -> f32 {
        self.pieces[id.index()]
    }

    pub fn commanders(&self, id: TerritoryId) -> Commanders {
        self.commanders[id.index()]
    }

    pub fn holder(&self, id: TerritoryId) -> Option<Seat> {
        self.sides.iter().position(|side| side.held.has(id)).map(Seat::at)
    }

    /// A copy with one change.
    pub fn with(&self, change: impl FnOnce(&mut Position)) -> Position {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    pub fn reinforce(&mut self, id: TerritoryId, units: f32) {
        self.pieces[id.index()] += units;
        self.sides[self.seat].pieces += units;
    }

    pub fn hire(&mut self, id: TerritoryId, commander: Commander) {
        self.reinforce(id, 1.0);
        self.commanders[id.index()].set(commander, true);
        self.sides[self.seat].alive.set(commander, true);
        self.energy = self.energy.saturating_sub(COMMANDER_COST);
    }

    pub fn build(&mut self, id: TerritoryId) {
        self.bases = self.bases | Area::of(id);
        self.energy = self.energy.saturating_sub(BASE_COST);
    }

    /// Kills pieces, in the usual order, until no more than `left` remain.
    pub fn reduce(&mut self, id: TerritoryId, left: f32) {
        let left = left.clamp(0.0, self.pieces(id));
        let present = Force { units: 0, commanders: self.commanders(id) };
        let fallen = present.casualties(present.pieces().saturating_sub((left + 0.5) as u32));
        self.remove(id, self.pieces(id) - left, fallen.commanders);
    }

    /// Kills `count` pieces, these commanders among them.
    pub fn remove(&mut self, id: TerritoryId, count: f32, fallen: Commanders) {
        self.pieces[id.index()] -= count;
        fallen.iter().for_each(|commander| self.commanders[id.index()].set(commander, false));
        if let Some(side) = self.sides.iter_mut().find(|side| side.held.has(id)) {
            side.pieces -= count;
            fallen.iter().for_each(|commander| side.alive.set(commander, false));
            if self.pieces[id.index()] <= 0.0 && !self.bases.has(id) {
                side.held = side.held - Area::of(id);
            }
        }
    }

    /// Kills the defenders and takes the territory, which is then waiting for pieces to march in.
    pub fn capture(&mut self, id: TerritoryId) {
        self.remove(id, self.pieces(id), self.commanders(id));
        self.sides.iter_mut().for_each(|side| side.held = side.held - Area::of(id));
        self.sides[self.seat].held = self.own().held | Area::of(id);
    }

    /// Moves `count` pieces, with as many of the commanders as fit if `led`.
    pub fn march(&mut self, from: TerritoryId, to: TerritoryId, count: f32, led: bool) {
        self.pieces[from.index()] -= count;
        self.pieces[to.index()] += count;
        if led {
            let leaders = Force { units: 0, commanders: self.commanders(from) }.strongest((count + 0.5) as u32);
            for commander in leaders.commanders.iter() {
                self.commanders[from.index()].set(commander, false);
                self.commanders[to.index()].set(commander, true);
            }
        }
    }

    /// The other own territories that a fortifying move could reach.
    pub fn destinations(&self, atlas: &Atlas, from: TerritoryId) -> Area {
        let held = self.own().held;
        let (mut found, mut waiting) = (Area::of(from), Area::of(from));
        while let Some(at) = waiting.pop() {
            let homeward = if atlas.landing_sites.has(at) { self.bases } else { Area::NOWHERE };
            let next = ((atlas.reach(at, self.bases) | homeward) & held) - found;
            (found, waiting) = (found | next, waiting | next);
        }
        found - Area::of(from)
    }
}
