//! What any player reads off the table at a glance.

use crate::{
    Seat,
    conquest::{Board, Commanders, Effect, Map, Owner, Phase, Stage, Table, Terrain, TerritoryId, View, YEARS},
};

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub view: &'a View,
    pub table: &'a Table,
    pub board: &'a Board,
    pub map: &'a Map,
    pub seat: Seat,
    /// Commanders whom the bot neither hires nor buys cards from, so that the arena can price them.
    pub shunned: Commanders,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View, seat: Seat) -> Self {
        Situation {
            view,
            table: &view.table,
            board: &view.table.board,
            map: view.table.map(),
            seat,
            shunned: Commanders::default(),
        }
    }

    pub fn energy(&self) -> u32 {
        self.table.players[self.seat].energy
    }

    pub fn richest_opponent(&self) -> u32 {
        self.table.opponents(self.seat).map(|other| self.table.players[other].energy).max().unwrap_or(0)
    }

    pub fn held(&self) -> impl Iterator<Item = TerritoryId> + Clone + use<'a> {
        self.board.held_by(self.seat)
    }

    pub fn is_last_year(&self) -> bool {
        self.table.year == YEARS
    }

    /// Whether a player has a turn to come.
    pub fn plays_on(&self, seat: Seat) -> bool {
        !self.is_last_year() || self.table.is_yet_to_play(seat)
    }

    /// Whether an opponent could still take points from the bot by taking its land.
    pub fn can_reply(&self, opponent: Seat) -> bool {
        self.plays_on(opponent) && !(self.table.counts_by_turn() && self.table.turn().is_some())
    }

    pub fn has_last_word(&self) -> bool {
        !self.table.opponents(self.seat).any(|other| self.can_reply(other))
    }

    pub fn opponent_at(&self, id: TerritoryId) -> Option<Seat> {
        match self.board[id].owner {
            Some(Owner::Player(seat)) if !self.table.are_on_one_side(seat, self.seat) => Some(seat),
            _ => None,
        }
    }

    pub fn leader(&self) -> Option<Seat> {
        self.table.opponents(self.seat).max_by_key(|&other| 3 * self.board.score(other) + self.board.pieces_of(other))
    }

    /// The commanders who could still be hired in this turn.
    pub fn for_hire(&self) -> Commanders {
        let in_time = self.table.turn().is_some_and(|turn| turn.phase <= Phase::Build);
        let (open, alive) = (
            in_time && self.energy() >= self.table.settings.rules.commander_cost(),
            self.board.commanders_of(self.seat),
        );
        self.map.commanders().filter(|&one| open && !alive.contains(one) && !self.shunned.contains(one)).collect()
    }

    /// Where a force in `from` could attack if these commanders were alive, whoever holds `from` now.
    pub fn targets(&self, from: TerritoryId, alive: Commanders) -> impl Iterator<Item = TerritoryId> {
        let by_rocket = if self.board[from].space_base { self.map.landing_sites() } else { &[] };
        let by_pod = self.drop_zones().filter(move |_| self.map[from].terrain == Terrain::Moon);
        let within_reach = self.map[from].neighbours.iter().chain(by_rocket).copied().chain(by_pod);
        within_reach.filter(move |&to| {
            self.is_open(to) && self.map.crossing(from, to).escort().is_none_or(|one| alive.contains(one))
        })
    }

    pub fn drop_zones(&self) -> impl Iterator<Item = TerritoryId> {
        self.table.effects.iter().filter_map(|effect| match *effect {
            Effect::DropPods { territory_id } => Some(territory_id),
            _ => None,
        })
    }

    /// Whether a territory may be attacked at all.
    pub fn is_open(&self, id: TerritoryId) -> bool {
        let under_truce = |seat| self.table.effects.contains(&Effect::Truce { seat });
        !self.board[id].nuked
            && !self.table.is_friendly(self.seat, id)
            && !self.opponent_at(id).is_some_and(under_truce)
    }

    /// The neighbours from which an opponent could attack a territory before the game ends.
    pub fn menaces(&self, id: TerritoryId) -> impl Iterator<Item = TerritoryId> {
        let hostile = |&other: &TerritoryId| self.opponent_at(other).is_some_and(|seat| self.can_reply(seat));
        let launch_pads =
            self.map[id].is_landing_site.then(|| self.map.territories().filter(|&pad| self.board[pad].space_base));
        self.map[id].neighbours.iter().copied().chain(launch_pads.into_iter().flatten()).filter(hostile)
    }
}

impl Table {
    /// Whether a seat's turn of this year is still to begin.
    pub fn is_yet_to_play(&self, seat: Seat) -> bool {
        match self.stage {
            Stage::Playing(turn) => {
                self.turn_order.iter().skip_while(|&&other| other != turn.seat).skip(1).any(|&other| other == seat)
            }
            _ => !matches!(self.stage, Stage::Finished(_)),
        }
    }
}

/// The first of the items with the highest score, and that score.
pub fn best<T>(scored: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    scored.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// The first of the items with the highest score.
pub fn best_by<T: Copy>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(T) -> f32) -> Option<T> {
    best(items.into_iter().map(|item| (item, score(item)))).map(|(item, _)| item)
}
