//! Picking a route on the map, by taps or by one stroke, and what taking it would be worth.

use leptos::prelude::*;
use parlor_games::{
    Seat,
    conquest::{Advance, Board, Event, Force, Move, Owner, Phase, RegionId, Table, TerritoryId},
};

use super::{
    Scene,
    errands::Errand,
    leftovers::Leftover,
    names::region_name,
    step::{March, Step},
};
use crate::widgets::{figures, isolated};

const LONGEST_ROUTE: usize = 12;

/// What a march could be aimed along now.
struct Prospect {
    march: March,
    seat: Seat,
    table: Table,
}

impl Prospect {
    /// Aiming an attack also serves to leave a hand that has nothing to play, and to follow up a conquest.
    fn of(scene: Scene) -> Option<Prospect> {
        let (seat, mut table) = (scene.you.get()?, scene.table(Table::clone));
        let march = match scene.step.get() {
            Step::PickSource(march) | Step::PickEnd(march, _) | Step::PickForce(march, ..) => march,
            Step::Hand if Leftover::of(&scene.view.read().game, seat).is_none() => March::Attack,
            Step::Advance(Advance { from_id, to_id }) => {
                let (force, behind) = (scene.force(), table.board[from_id]);
                table.apply(&Event::PiecesAdvanced { seat, from_id, to_id, force });
                // The player may yet attack from either.
                table.board[from_id] = behind;
                March::Attack
            }
            _ => return None,
        };
        Some(Prospect { march, seat, table })
    }

    fn ends(&self, from: TerritoryId) -> Vec<TerritoryId> {
        self.march.ends(&self.table, self.seat, from)
    }

    fn can_extend(&self, route: &[TerritoryId], to: TerritoryId) -> bool {
        match *route {
            [from] => self.ends(from).contains(&to),
            [from, .., last] if self.march == March::Attack && !route.contains(&to) => {
                let is_within_means = route.len() < LONGEST_ROUTE.min(self.table.board[from].pieces() as usize);
                is_within_means
                    && !self.table.board.is_fogged(to)
                    && self.table.check_approach(self.seat, last, to).is_ok()
            }
            _ => false,
        }
    }

    /// The route that follows from tapping a territory, if it can be part of one.
    fn after_tap(&self, route: &[TerritoryId], tapped: TerritoryId) -> Option<Vec<TerritoryId>> {
        let is_other_end = route.len() == 2 && self.can_extend(&route[..1], tapped);
        let sources = self.march.sources(&self.table, self.seat);
        Some(match route.iter().position(|&stop| stop == tapped) {
            Some(stop) if stop + 1 == route.len() => route[..stop].to_vec(),
            Some(stop) => route[..=stop].to_vec(),
            None if !is_other_end && self.can_extend(route, tapped) => [route, &[tapped]].concat(),
            None if !route.is_empty() && self.can_extend(&route[..1], tapped) => vec![route[0], tapped],
            None if sources.contains(&tapped) => vec![tapped],
            // Tapping an enemy first attacks it from the strongest neighbour.
            None if self.march == March::Attack => {
                vec![sources.into_iter().find(|&from| self.can_extend(&[from], tapped))?, tapped]
            }
            None => return None,
        })
    }
}

/// A finger on its way from a counter.
pub struct Stroke {
    prospect: Prospect,
    /// The counters that it has passed through.
    stops: Vec<TerritoryId>,
    proposed: Vec<TerritoryId>,
}

impl Stroke {
    pub fn from(scene: Scene, id: TerritoryId) -> Option<Stroke> {
        let (prospect, route) = (Prospect::of(scene)?, scene.route.get());
        let goes_on = matches!(scene.step.get(), Step::PickForce(March::Attack, ..)) && route.last() == Some(&id);
        let stops = if goes_on { route } else { vec![id] };
        (!prospect.ends(stops[0]).is_empty()).then_some(Stroke { prospect, stops, proposed: Vec::new() })
    }

    /// Answers with where a loose arrow starts, unless the finger is on the route's end.
    pub fn pass_over(&mut self, scene: Scene, over: Option<TerritoryId>, is_counter: bool) -> Option<TerritoryId> {
        if let Some(stop) = self.stops.iter().position(|&stop| is_counter && Some(stop) == over) {
            self.stops.truncate(stop + 1);
        }
        let next = over.filter(|&id| self.prospect.can_extend(&self.stops, id));
        let route = [&self.stops[..], next.as_slice()].concat();
        if is_counter && self.prospect.march == March::Attack {
            self.stops.clone_from(&route);
        }
        if route != self.proposed {
            scene.propose(route.clone());
            self.proposed = route;
        }
        self.proposed.last().copied().filter(|&end| Some(end) != over)
    }
}

impl Scene {
    /// Answers whether the tap was part of a route.
    pub fn aim_at(self, id: TerritoryId) -> bool {
        let route = match self.step.get() {
            Step::Advance(open) => vec![open.to_id],
            _ => self.route.get(),
        };
        Prospect::of(self)
            .and_then(|prospect| prospect.after_tap(&route, id))
            .map(|route| self.propose(route))
            .is_some()
    }

    fn propose(self, route: Vec<TerritoryId>) {
        self.feed.battle.set(None);
        self.leftover.set(None);
        let first = match self.step.get() {
            _ if self.errands.pick_instead(&route) => return,
            Step::Advance(open)
                if route.first().is_some_and(|&from| from != open.to_id) || self.force().pieces() == 0 =>
            {
                self.change_picks(|picks| picks.declined = Some(open));
                return self.pick(route);
            }
            Step::Advance(_) | Step::Hand if route.len() < 2 && self.errands.shown.get().is_none() => return,
            Step::Advance(_) => Move::advance(self.force()),
            Step::Hand => Move::EndPhase { phase: Phase::PlayCards },
            _ => return self.pick(route),
        };
        self.send([Errand::Make(first), Errand::Pick(route)]);
    }

    /// The pieces picked to leave the route's source. They start as all that can go, but for commanders who were kept
    /// out of the battle that an advance follows, and they shrink with losses.
    pub fn force(self) -> Force {
        let (route, picked) = (self.route.read(), self.picks.read().force);
        let Some(&from) = route.first() else { return Force::default() };
        let present = self.table(|table| table.board[from].force());
        let offered =
            if matches!(self.step.get(), Step::Advance(_)) { Force::of_units(present.units) } else { present };
        let wanted = picked.unwrap_or(offered);
        let commanders = wanted.commanders.iter().filter(|&commander| present.commanders.contains(commander)).collect();
        let force = Force { units: wanted.units.min(present.units), commanders };
        if force == present { present.all_but_one() } else { force }
    }

    pub fn chance_along(self, route: &[TerritoryId]) -> f64 {
        let force = self.force();
        self.table(|table| table.board.chance_to_take(force, route))
    }

    /// The best of what taking some territories would do, beyond a point for each.
    pub fn prize(self, targets: &[TerritoryId]) -> Option<String> {
        let (you, board) = (self.you.get()?, self.board());
        let map = board.map();
        let is_ours = |id| targets.contains(&id) || board[id].is_held_by(you);
        let regions = || targets.iter().map(|&id| map[id].region);
        let completed = regions().find(|&region| board.habitable(region).all(is_ours));
        let broken = regions().find(|&region| board.ruler_of(region).is_some());
        let victim = targets
            .iter()
            .find_map(|&id| last_of(&board, id, targets))
            .filter(|&seat| self.table(|table| table.shows_lands_of(seat)));
        let bonus = |sign: char, region: RegionId| figures(format!("{sign}{}", map[region].bonus));
        let completes = completed
            .map(|region| t!("dock-prize-completes", region = region_name(map, region), bonus = bonus('+', region)));
        let knocks_out = victim.map(|seat| t!("dock-prize-knocks-out", player = isolated(&self.name(seat))));
        let breaks =
            broken.map(|region| t!("dock-prize-breaks", region = region_name(map, region), bonus = bonus('−', region)));
        let captures = targets.iter().any(|&id| board[id].space_base).then(|| t!("dock-prize-base").to_owned());
        knocks_out.or(completes).or(breaks).or(captures)
    }
}

/// A territory's owner, if all of their pieces are among the targets.
fn last_of(board: &Board, id: TerritoryId, targets: &[TerritoryId]) -> Option<Seat> {
    let Owner::Player(seat) = board[id].owner? else { return None };
    board
        .held_by(seat)
        .all(|held| targets.contains(&held) || (board[held].pieces() == 0 && !board.is_fogged(held)))
        .then_some(seat)
}

/// Never rounds a doubt up to a certainty, or a hope down to none.
pub fn percent(chance: f64) -> String {
    figures(match (chance * 100.0).round() as u32 {
        100 if chance < 1.0 => ">99%".to_owned(),
        0 if chance > 0.0 => "<1%".to_owned(),
        whole => format!("{whole}%"),
    })
}
