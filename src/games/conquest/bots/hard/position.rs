//! A board as the search imagines it, where a battle leaves its average number of survivors.

use super::atlas::{Atlas, Index};
use crate::{
    Game, Seat,
    conquest::{Area, BASE_COST, Commander, Commanders, Conquest, Force, Holding, Owner, TerritoryId, bots::Situation},
};

pub const SEATS: usize = Conquest::MAX_PLAYERS;
/// In place of a seat, for a territory that is neutral or empty.
pub const NOBODY: u8 = SEATS as u8;
/// About what a d8 in place of a d6 adds to a side's strength.
const EIGHT_SIDED: f32 = 0.28;

#[derive(Clone, Copy, Default)]
pub struct Side {
    pub pieces: f32,
    pub territories: u8,
    pub bases: u8,
    pub alive: Commanders,
}

#[derive(Clone, Copy)]
pub struct Post {
    pub pieces: f32,
    pub commanders: Commanders,
    pub holder: u8,
    pub has_base: bool,
    pub region: u8,
}

#[derive(Clone)]
pub struct Position {
    pub seat: u8,
    pub sides: [Side; SEATS],
    pub posts: Vec<Post>,
    /// For each region, how many of its territories each seat holds.
    pub shares: Vec<[u8; SEATS]>,
    /// The bot's own.
    pub held: Area,
    pub bases: Area,
    pub energy: u32,
    commander_cost: u32,
    /// Territories won by dice in this turn.
    pub conquests: u32,
}

impl Post {
    /// What could march out with so many more units, in plain units' worth.
    pub fn strength(self, urgency: f32, fresh: f32) -> f32 {
        const LEADERSHIP: [f32; 4] = by_eights(0.5 * EIGHT_SIDED);
        urgency * LEADERSHIP[self.commanders.count().min(3) as usize] * (self.pieces - 1.0 + fresh)
    }

    pub fn defence(self) -> f32 {
        const COVER: [f32; 4] = by_eights(EIGHT_SIDED);
        self.pieces * COVER[if self.has_base { 2 } else { self.commanders.count().min(2) as usize }]
    }
}

const fn by_eights(each: f32) -> [f32; 4] {
    [1.0, 1.0 + each, 1.0 + each * 2.0, 1.0 + each * 3.0]
}

impl Position {
    pub fn of(situation: &Situation) -> Position {
        let (board, map) = (situation.board, situation.map);
        let post = |(id, holding): (TerritoryId, &Holding)| Post {
            pieces: holding.pieces() as f32,
            commanders: holding.commanders,
            holder: NOBODY,
            has_base: holding.space_base,
            region: map[id].region.index() as u8,
        };
        let mut position = Position {
            seat: situation.seat.0 as u8,
            sides: [Side::default(); SEATS],
            posts: board.holdings().map(post).collect(),
            shares: vec![[0; SEATS]; map.regions().count()],
            held: Area::NOWHERE,
            bases: map.territories().filter(|&id| board[id].space_base).collect(),
            energy: situation.energy(),
            commander_cost: situation.table.settings.rules.commander_cost(),
            conquests: situation.table.turn().map_or(0, |turn| turn.conquests),
        };
        for (id, holding) in board.holdings() {
            if let Some(Owner::Player(seat)) = holding.owner {
                position.hand_over(id, seat.0 as u8);
                let side = &mut position.sides[seat.index()];
                side.pieces += holding.pieces() as f32;
                side.alive = side.alive.union(holding.commanders);
            }
        }
        position
    }

    pub fn own(&self) -> &Side {
        &self.sides[usize::from(self.seat)]
    }

    pub fn post(&self, index: Index) -> Post {
        self.posts[usize::from(index)]
    }

    pub fn pieces(&self, id: TerritoryId) -> f32 {
        self.posts[id.index()].pieces
    }

    pub fn commanders(&self, id: TerritoryId) -> Commanders {
        self.posts[id.index()].commanders
    }

    pub fn holder(&self, id: TerritoryId) -> Option<Seat> {
        Some(self.posts[id.index()].holder).filter(|&holder| holder != NOBODY).map(|holder| Seat(holder.into()))
    }

    pub fn can_hire(&self) -> bool {
        self.energy >= self.commander_cost
    }

    /// A copy with one change.
    pub fn with(&self, change: impl FnOnce(&mut Position)) -> Position {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }

    pub fn reinforce(&mut self, id: TerritoryId, units: f32) {
        self.posts[id.index()].pieces += units;
        self.sides[usize::from(self.seat)].pieces += units;
    }

    pub fn hire(&mut self, id: TerritoryId, commander: Commander) {
        self.reinforce(id, 1.0);
        self.posts[id.index()].commanders.set(commander, true);
        self.sides[usize::from(self.seat)].alive.set(commander, true);
        self.energy = self.energy.saturating_sub(self.commander_cost);
    }

    pub fn build(&mut self, id: TerritoryId) {
        self.bases = self.bases | Area::of(id);
        self.posts[id.index()].has_base = true;
        self.sides[usize::from(self.seat)].bases += 1;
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
        let post = &mut self.posts[id.index()];
        post.pieces -= count;
        post.commanders = post.commanders.without(fallen);
        if let Some(side) = self.sides.get_mut(usize::from(post.holder)) {
            side.pieces -= count;
            side.alive = side.alive.without(fallen);
            if post.pieces <= 0.0 && !post.has_base {
                self.hand_over(id, NOBODY);
            }
        }
    }

    /// Kills the defenders and takes the territory, which is then waiting for pieces to march in.
    pub fn capture(&mut self, id: TerritoryId) {
        self.remove(id, self.pieces(id), self.commanders(id));
        self.hand_over(id, self.seat);
    }

    /// Moves `count` pieces, with as many of the commanders as fit if `led`.
    pub fn march(&mut self, from: TerritoryId, to: TerritoryId, count: f32, led: bool) {
        self.posts[from.index()].pieces -= count;
        self.posts[to.index()].pieces += count;
        if led {
            let leaders = Force { units: 0, commanders: self.commanders(from) }.strongest((count + 0.5) as u32);
            self.posts[from.index()].commanders = self.commanders(from).without(leaders.commanders);
            self.posts[to.index()].commanders = self.commanders(to).union(leaders.commanders);
        }
    }

    /// The other own territories that a fortifying move could reach.
    pub fn destinations(&self, atlas: &Atlas, allied: Area, from: TerritoryId) -> Area {
        let (mut found, mut waiting) = (Area::of(from), Area::of(from));
        while let Some(at) = waiting.pop() {
            let homeward = if atlas.landing_sites.has(at) { self.bases } else { Area::NOWHERE };
            let next = ((atlas.reach(at, self.bases) | homeward) & (self.held | allied)) - found;
            (found, waiting) = (found | next, waiting | next);
        }
        found - Area::of(from) - allied
    }

    fn hand_over(&mut self, id: TerritoryId, to: u8) {
        let post = &mut self.posts[id.index()];
        for (holder, change) in [(usize::from(post.holder), -1), (usize::from(to), 1)] {
            if let Some(side) = self.sides.get_mut(holder) {
                let share = &mut self.shares[usize::from(post.region)][holder];
                *share = share.wrapping_add_signed(change);
                side.territories = side.territories.wrapping_add_signed(change);
                side.bases = side.bases.wrapping_add_signed(change * i8::from(post.has_base));
            }
        }
        post.holder = to;
        self.held = if to == self.seat { self.held | Area::of(id) } else { self.held - Area::of(id) };
    }
}
