//! An entry's events as one viewer witnesses them. They are told what happens wholly in their sight, and are shown the
//! outcome of the rest where it reaches into it.

use std::collections::BTreeMap;

use crate::{
    Game, Seat,
    conquest::{Area, Conquest, Event, ProcedureEvent, Table, TerritoryId},
};

struct Witness {
    viewer: Option<Seat>,
    /// What they make of all that they have been told.
    table: Table,
    /// All that they have seen during this entry, so that a territory's fall is seen to its end.
    sight: Area,
    told: Vec<Event>,
}

impl Conquest {
    pub(in crate::conquest) fn witnessed(&self, events: &[&Event], viewer: Option<Seat>) -> Vec<Event> {
        let mut game = self.clone();
        let mut witness = Witness { viewer, table: self.table_for(viewer), sight: Area::NOWHERE, told: Vec::new() };
        for &event in events {
            if event.audience().includes(viewer) {
                witness.attend(&game.table, event);
            }
            game.apply(event);
            if matches!(
                event,
                Event::Ruling(ProcedureEvent::GameRestarted { .. } | ProcedureEvent::PositionRestored { .. })
            ) {
                witness.sight = Area::NOWHERE;
            }
        }
        let table = &game.table;
        if table.is_under_fog() {
            witness.look_at(table, table.map().territories().collect(), table.sight(viewer));
        }
        witness.told
    }
}

impl Witness {
    fn attend(&mut self, truth: &Table, event: &Event) {
        if !truth.is_under_fog() {
            return self.hear(event.clone());
        }
        self.sight = self.sight | truth.sight(self.viewer);
        let scene = event.scene();
        if (scene - self.sight).is_empty()
            && let Some(known) = self.known(truth, event)
        {
            self.look_at(truth, scene, self.sight);
            self.hear(known);
        }
    }

    fn hear(&mut self, event: Event) {
        self.table.apply(&event);
        self.told.push(event);
    }

    fn look_at(&mut self, truth: &Table, area: Area, sight: Area) {
        let sightings = area.iter().map(|id| (id, truth.sighting(id, sight)));
        let territories: BTreeMap<_, _> =
            sightings.filter(|&(id, sighting)| self.table.board.sighting(id) != sighting).collect();
        if !territories.is_empty() {
            self.hear(Event::TerritoriesSighted { territories });
        }
    }

    /// What is left of an event whose scene is in sight. There is no catch-all, so that none is told by oversight.
    fn known(&self, truth: &Table, event: &Event) -> Option<Event> {
        use Event::*;
        let is_friend = |seat| truth.is_friend(self.viewer, seat);
        let is_friends_turn = truth.is_friends_turn(self.viewer);
        let is_known = match *event {
            SetupTurnStarted { seat, phase, .. } if !is_friend(seat) => {
                return Some(SetupTurnStarted { seat, phase, allowance: 0 });
            }
            TerritoriesStruck { ref territory_ids } if !is_friends_turn => {
                let seen: Vec<_> = territory_ids.iter().copied().filter(|&id| self.sight.has(id)).collect();
                return (!seen.is_empty()).then_some(TerritoriesStruck { territory_ids: seen });
            }
            Ruling(ProcedureEvent::Forfeited { seat, .. }) => {
                return Some(ProcedureEvent::Forfeited { seat, standings: Vec::new() }.into());
            }

            TerritoriesDealt { .. } | DecksLaidOut { .. } | SeedDrawn { .. } | DecksShuffled { .. } => false,

            UnitsGranted { seat, .. }
            | HeadStartGranted { seat, .. }
            | SetupTakenBack { seat }
            | EnergyCollected { seat, .. }
            | EnergySpent { seat, .. }
            | CardsBought { seat, .. }
            | CardAwarded { seat, .. }
            | CardPlayed { seat, .. }
            | PointsCounted { seat, .. }
            | TrapSet { seat } => is_friend(seat),

            PhaseStarted { .. }
            | EffectBegan { .. }
            | CardDieRolled { .. }
            | TerritoriesStruck { .. }
            | Ruling(ProcedureEvent::UndoOffered { .. }) => is_friends_turn,

            UnitsPlaced { .. }
            | CommanderPlaced { .. }
            | SpaceBasePlaced { .. }
            | BaseReinforced { .. }
            | TrapFired { .. }
            | SleeperCellWoke { .. }
            | UnitsArrived { .. }
            | PiecesMoved { .. }
            | AttackDeclared { .. }
            | DiceRolled { .. }
            | PiecesLost { .. }
            | TerritoryConquered { .. }
            | SpaceBaseDestroyed { .. }
            | PiecesAdvanced { .. }
            | TerritoryFortified { .. }
            | TerritoriesSighted { .. }
            | OwnBid { .. }
            | OwnCards { .. }
            | OwnTrap { .. }
            | OwnSleeperCell { .. }
            | OwnCardsLost { .. }
            | SettingsChanged { .. }
            | MapChosen { .. }
            | TeamsChanged { .. }
            | GameStarted { .. }
            | FogFell
            | FogLifted
            | TerritoriesNuked { .. }
            | SetupTurnStarted { .. }
            | PlacingStarted
            | SetupFinished { .. }
            | SetupResumed { .. }
            | AutoPlaceChosen { .. }
            | BiddingStarted { .. }
            | BidSealed { .. }
            | BidsRevealed { .. }
            | TiebreakRolled { .. }
            | BiddersRanked { .. }
            | PlaceChosen { .. }
            | YearStarted { .. }
            | TurnStarted { .. }
            | PlayerEliminated { .. }
            | PlayerResigned { .. }
            | PrestigeRevealed { .. }
            | GameFinished { .. }
            | Ruling(_) => true,
        };
        is_known.then(|| event.clone())
    }
}

impl Event {
    /// The territories whose pieces it shows.
    fn scene(&self) -> Area {
        use Event::*;
        let both = |one: TerritoryId, other| Area::of(one) | Area::of(other);
        match *self {
            UnitsPlaced { territory_id, .. }
            | CommanderPlaced { territory_id, .. }
            | SpaceBasePlaced { territory_id, .. }
            | BaseReinforced { territory_id }
            | TrapFired { territory_id, .. }
            | UnitsArrived { territory_id, .. }
            | PiecesLost { territory_id, .. }
            | SpaceBaseDestroyed { territory_id } => Area::of(territory_id),
            SleeperCellWoke { cell, .. } => Area::of(cell.territory_id),
            PiecesMoved { from_id, to_id, .. }
            | AttackDeclared { from_id, to_id, .. }
            | DiceRolled { from_id, to_id, .. }
            | TerritoryConquered { from_id, to_id, .. }
            | PiecesAdvanced { from_id, to_id, .. }
            | TerritoryFortified { from_id, to_id, .. } => both(from_id, to_id),
            _ => Area::NOWHERE,
        }
    }
}
