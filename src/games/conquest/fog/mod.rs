//! What a viewer knows of a game in fog. Their table is built up from what they may see, field by field, and all else
//! that they get is made from that table: their state, their bot's moves, their hints and their refusals.

mod sighting;
mod telling;

pub use sighting::Sighting;

use super::{Area, Board, Conquest, Effect, Fog, Milestone, Player, Setup, Stage, Table, TerritoryId, Turn};
use crate::Seat;

impl Table {
    /// Whether this game hides anything now.
    pub fn is_under_fog(&self) -> bool {
        self.settings.fog != Fog::Off && !self.players.is_empty() && !matches!(self.stage, Stage::Finished(_))
    }

    /// Whether this is a viewer's copy, with parts missing.
    pub fn is_fogged(&self) -> bool {
        self.players.iter().any(|player| player.fogged)
    }

    /// Whether this copy shows all that a seat holds, and so its score and income.
    pub fn shows_lands_of(&self, seat: Seat) -> bool {
        self.settings.fog != Fog::Full || !self.players.get(seat.index()).is_some_and(|player| player.fogged)
    }

    /// Whether this copy shows how the present turn is going.
    pub fn shows_turn(&self) -> bool {
        self.on_turn().is_none_or(|seat| !self.players[seat].fogged)
    }

    fn is_friend(&self, viewer: Option<Seat>, seat: Seat) -> bool {
        viewer.is_some_and(|viewer| self.are_on_one_side(viewer, seat))
    }

    fn is_friends_turn(&self, viewer: Option<Seat>) -> bool {
        self.on_turn().is_some_and(|seat| self.is_friend(viewer, seat))
    }

    /// A side's territories, and all that border on them or could be attacked from them.
    fn sight(&self, viewer: Option<Seat>) -> Area {
        let Some(seat) = viewer else { return Area::NOWHERE };
        let map = self.map();
        let around = |id: TerritoryId| {
            let by_rocket = if self.board[id].space_base { map.landing_sites() } else { &[] };
            map[id].neighbours.iter().chain(by_rocket).copied().chain([id])
        };
        let drop_zones = self.effects.iter().filter_map(|effect| match *effect {
            Effect::DropPods { territory_id } if self.is_friends_turn(viewer) => Some(territory_id),
            _ => None,
        });
        map.territories().filter(|&id| self.is_friendly(seat, id)).flat_map(around).chain(drop_zones).collect()
    }

    fn sighting(&self, id: TerritoryId, sight: Area) -> Sighting {
        let holding = self.board[id];
        match self.settings.fog {
            _ if sight.has(id) || holding.nuked => Sighting::Clear(holding),
            Fog::Full => Sighting::Fogged(None),
            Fog::Off | Fog::Light => Sighting::Fogged(holding.owner),
        }
    }

    fn board_for(&self, viewer: Option<Seat>) -> Board {
        let (mut board, sight) = (Board::on(self.map().clone()), self.sight(viewer));
        self.map().territories().for_each(|id| board.show(id, self.sighting(id, sight)));
        board
    }

    fn stage_for(&self, viewer: Option<Seat>) -> Stage {
        match self.stage {
            _ if self.is_friends_turn(viewer) => self.stage.clone(),
            Stage::Setup(Setup { phase, seat, allowance: _ }) => Stage::Setup(Setup { phase, seat, allowance: 0 }),
            Stage::Playing(Turn { seat, .. }) => Stage::Playing(Turn::opening(seat)),
            Stage::Lobby | Stage::Placing { .. } | Stage::Bidding | Stage::Finished(_) => self.stage.clone(),
        }
    }

    /// Luck is nobody's to see, since it counts dice that were rolled out of sight.
    fn player_for(&self, viewer: Option<Seat>, seat: Seat) -> Player {
        let player @ Player { auto_placing, outlasted, .. } = self.players[seat];
        match self.is_friend(viewer, seat) {
            true => Player { luck: Default::default(), ..player },
            false => Player { auto_placing, outlasted, fogged: true, ..Player::default() },
        }
    }
}

impl Conquest {
    pub(super) fn table_for(&self, viewer: Option<Seat>) -> Table {
        let table = &self.table;
        if !table.is_under_fog() {
            return table.clone();
        }
        let is_friends_turn = table.is_friends_turn(viewer);
        let untallied = |milestone: &Milestone| Milestone { tallies: Vec::new(), ..*milestone };
        Table {
            settings: table.settings.clone(),
            teams: table.teams.clone(),
            seed_hash: table.seed_hash.clone(),
            stage: table.stage_for(viewer),
            year: table.year,
            ends_early: table.ends_early,
            turn_order: table.turn_order.clone(),
            players: table.seats().map(|seat| table.player_for(viewer, seat)).collect(),
            eliminated: table.eliminated.clone(),
            resigned: table.resigned.clone(),
            board: table.board_for(viewer),
            bidding: table.bidding.clone(),
            decks: viewer.map(|seat| self.secrets.stock(table, seat)).unwrap_or_default(),
            effects: if is_friends_turn { table.effects.clone() } else { Vec::new() },
            prestige: Vec::new(),
            milestones: table.milestones.iter().map(untallied).collect(),
            undo_to: table.undo_to.filter(|_| is_friends_turn),
        }
    }
}
