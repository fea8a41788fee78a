//! What a territory is worth taking, and how many pieces it needs to be kept.

use std::ops::Deref;

use crate::{
    Seat,
    conquest::{
        Commanders, Force, TerritoryId,
        bots::{
            battle::Arms,
            situation::{Situation, best},
        },
    },
};

pub struct Judgement<'a> {
    situation: &'a Situation<'a>,
    leader: Option<Seat>,
    pub alive: Commanders,
}

impl<'a> Deref for Judgement<'a> {
    type Target = Situation<'a>;

    fn deref(&self) -> &Situation<'a> {
        self.situation
    }
}

impl<'a> Judgement<'a> {
    pub fn of(situation: &'a Situation<'a>) -> Self {
        Judgement { situation, leader: situation.leader(), alive: situation.board.commanders_of(situation.seat) }
    }

    /// In points, supposing that `taken` have fallen already.
    fn prize(&self, id: TerritoryId, taken: &[TerritoryId]) -> f32 {
        let (board, region) = (self.board, self.map[id].region);
        let is_missing = |other: &TerritoryId| !board[*other].is_held_by(self.seat) && !taken.contains(other);
        let bonus = self.map[region].bonus as f32;
        let others = board.habitable(region).filter(is_missing).filter(|&other| other != id);
        let in_the_way: u32 = others.map(|other| 2 + board[other].pieces()).sum();
        let towards_region = bonus * 4.0 / (3 + in_the_way) as f32;
        let unbroken = board.ruler_of(region).is_some() && taken.iter().all(|&other| self.map[other].region != region);
        let harm = match self.opponent_at(id) {
            None => 0.0,
            owner => {
                let loss = 1.0 + board[id].commanders.count() as f32 + if unbroken { 1.5 * bonus } else { 0.0 };
                loss * if owner == self.leader { 0.5 } else { 0.25 }
            }
        };
        1.0 + towards_region + harm + f32::from(board[id].space_base && !self.is_last_year())
    }

    /// What a piece is worth in points: nothing once there is no turn left to use it in.
    fn price_of_piece(&self) -> f32 {
        if self.is_last_year() { 0.05 } else { 0.6 }
    }

    fn least_odds(&self) -> f32 {
        match self.is_last_year() {
            true if self.has_last_word() => 0.0,
            true => 0.35,
            false => 0.8,
        }
    }

    /// The gain from attacking `to` and then going on, always to the best prize next door.
    pub fn raid(&self, from: TerritoryId, to: TerritoryId, force: Force, alive: Commanders) -> f32 {
        let (mut taken, mut attackers) = (Vec::new(), force.pieces() as f32);
        let (mut total, mut likelihood) = (0.0, 1.0);
        let assault = |from, to, attackers: f32, taken: &[TerritoryId]| {
            let target = &self.board[to];
            let forecast = Arms::of(force.commanders, self.map.crossing(from, to), target)
                .forecast(attackers, target.pieces() as f32);
            let gain = forecast.chance * self.prize(to, taken) - self.price_of_piece() * forecast.losses(attackers);
            (forecast.chance > self.least_odds()).then_some(((to, forecast), gain))
        };
        let mut step = assault(from, to, attackers, &taken);
        while let Some(((at, forecast), gain)) = step {
            total += likelihood * gain;
            likelihood *= 0.9 * forecast.chance;
            attackers = forecast.victors() - 1.0;
            taken.push(at);
            let onward = self.targets(at, alive).filter(|next| attackers >= 1.0 && !taken.contains(next));
            step = best(onward.filter_map(|next| assault(at, next, attackers, &taken))).filter(|&(_, gain)| gain > 0.0);
        }
        total
    }

    /// The gain from the best raid that `force` could make from a territory.
    pub fn outlook(&self, from: TerritoryId, force: Force, alive: Commanders) -> f32 {
        self.targets(from, alive).map(|to| self.raid(from, to, force, alive)).fold(0.0, f32::max)
    }

    /// The pieces that should stay: one, or on a region's border or a base enough to put off a neighbour.
    pub fn garrison(&self, id: TerritoryId, ignoring: Option<TerritoryId>) -> u32 {
        let board = self.board;
        let ours = |other| board[other].is_held_by(self.seat) || Some(other) == ignoring;
        let stake = if board.habitable(self.map[id].region).all(ours) { self.map.region_of(id).bonus } else { 0 }
            + u32::from(board[id].space_base && !self.is_last_year());
        let menace = self.menaces(id).filter(|&other| Some(other) != ignoring).map(|other| board[other].pieces()).max();
        menace.map_or(1, |pieces| (pieces + 2).min(1 + 2 * stake))
    }

    /// The pieces beyond the garrison, the strongest among them.
    pub fn spare(&self, id: TerritoryId, ignoring: Option<TerritoryId>) -> Force {
        let present = self.board[id].force();
        present.strongest(present.pieces().saturating_sub(self.garrison(id, ignoring)))
    }

    pub fn shortfall(&self, id: TerritoryId) -> u32 {
        self.garrison(id, None).saturating_sub(self.board[id].pieces())
    }

    /// How much better a territory's outlook is with more pieces, if these commanders are alive.
    pub fn gain_from(&self, id: TerritoryId, more: Force, alive: Commanders) -> f32 {
        let now = self.board[id].force().all_but_one();
        let mut then = now;
        then += more;
        self.outlook(id, then, alive) - self.outlook(id, now, alive)
    }
}
