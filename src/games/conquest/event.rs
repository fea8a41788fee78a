use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Card, Commander, DeckCounts, Effect, Force, Map, Owner, Phase, Prestige, ProcedureEvent, Settings, SetupPhase,
    Sighting, SleeperCell, Standing, Team, TerritoryId, Trap, dice::Die,
};
use crate::{Audience, Seat, Seed, room::Version};

/// Something that happened. Events are stored for ever: add to them, but never change one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum Event {
    SettingsChanged { settings: Settings },
    /// With none, the World.
    MapChosen { map: Option<Map> },
    /// By seat.
    TeamsChanged { teams: Vec<Team> },
    SeedDrawn { seed: Seed },
    GameStarted { players: u16, energy: u32, seed_hash: String, action_index: Version },
    FogFell,
    FogLifted,
    /// How some territories look to the viewer now. It is made for each viewer, and never stored.
    TerritoriesSighted { territories: BTreeMap<TerritoryId, Sighting> },
    TerritoriesNuked { territory_ids: Vec<TerritoryId> },
    TerritoriesDealt { owner: Owner, territory_ids: Vec<TerritoryId>, units: u32 },
    DecksLaidOut { decks: DeckCounts },
    DecksShuffled { cards: Vec<Card> },
    UnitsGranted { seat: Seat, count: u32 },
    SetupTurnStarted { seat: Seat, phase: SetupPhase, allowance: u32 },
    /// Everyone sets up at once.
    PlacingStarted,
    SetupFinished { seat: Seat },
    /// A player has picked up all that they had placed, and `SetupResumed` follows.
    SetupTakenBack { seat: Seat },
    SetupResumed { seat: Seat },
    AutoPlaceChosen { seat: Seat },
    UnitsPlaced { seat: Seat, territory_id: TerritoryId, count: u32 },
    CommanderPlaced { seat: Seat, territory_id: TerritoryId, commander_type: Commander },
    SpaceBasePlaced { seat: Seat, territory_id: TerritoryId },
    BiddingStarted { year: u8 },
    BidSealed { seat: Seat },
    OwnBid { seat: Seat, amount: u32 },
    BidsRevealed { bids: Vec<Bid> },
    TiebreakRolled { seat: Seat, roll: u8 },
    BiddersRanked { ranking: Vec<Seat> },
    PlaceChosen { seat: Seat, place: u32 },
    YearStarted { year: u8, turn_order: Vec<Seat> },
    TurnStarted { seat: Seat, action_index: Version },
    HeadStartGranted { seat: Seat, count: u32 },
    EnergyCollected { seat: Seat, amount: u32, from: Income },
    EnergySpent { seat: Seat, amount: u32, on: Expense },
    BaseReinforced { territory_id: TerritoryId },
    PhaseStarted { phase: Phase },
    CardsBought { seat: Seat, decks: DeckCounts },
    CardAwarded { seat: Seat, deck: Commander },
    OwnCards { seat: Seat, cards: Vec<Card> },
    CardPlayed { seat: Seat, card: Card },
    TrapSet { seat: Seat },
    OwnTrap { seat: Seat, trap: Trap },
    TrapFired { seat: Seat, card: Card, territory_id: TerritoryId },
    OwnSleeperCell { seat: Seat, cell: SleeperCell },
    SleeperCellWoke { seat: Seat, cell: SleeperCell },
    EffectBegan { effect: Effect },
    UnitsArrived { territory_id: TerritoryId, count: u32 },
    PiecesMoved { seat: Seat, from_id: TerritoryId, to_id: TerritoryId, force: Force },
    TerritoriesStruck { territory_ids: Vec<TerritoryId> },
    CardDieRolled { die: Die },
    AttackDeclared { seat: Seat, from_id: TerritoryId, to_id: TerritoryId, force: Force, against: Option<Owner> },
    DiceRolled { from_id: TerritoryId, to_id: TerritoryId, attacker: Vec<Die>, defender: Vec<Die> },
    PiecesLost { territory_id: TerritoryId, force: Force },
    TerritoryConquered { seat: Seat, from_id: TerritoryId, to_id: TerritoryId, force: Force, by_dice: bool },
    SpaceBaseDestroyed { territory_id: TerritoryId },
    PiecesAdvanced { seat: Seat, from_id: TerritoryId, to_id: TerritoryId, force: Force },
    TerritoryFortified { seat: Seat, from_id: TerritoryId, to_id: TerritoryId, force: Force },
    PlayerEliminated { seat: Seat, outlasted: u32 },
    OwnCardsLost { seat: Seat },
    PlayerResigned { seat: Seat },
    /// Those for territories and regions, as a last turn ends under the standard rules.
    PointsCounted { seat: Seat, points: u32 },
    PrestigeRevealed { cards: Vec<Prestige> },
    GameFinished { standings: Vec<Standing>, seed: Seed, action_index: Version },
    #[serde(untagged)]
    Ruling(ProcedureEvent),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bid {
    pub seat: Seat,
    pub amount: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expense {
    Bid,
    Commander,
    SpaceBase,
    /// Buying them.
    Cards,
    /// Playing one, or a trap firing.
    Card,
    Levy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Income {
    Territories,
    Conquests,
    Levy,
    Salvage,
    HeliumMine,
}

impl Event {
    /// Fog aside. There is no catch-all here, so that a new event cannot become public by oversight.
    pub(super) fn audience(&self) -> Audience {
        use Event::*;
        match *self {
            Ruling(ref procedural) => procedural.audience(),
            SeedDrawn { .. } | DecksShuffled { .. } => Audience::Nobody,
            OwnBid { seat, .. }
            | OwnCards { seat, .. }
            | OwnTrap { seat, .. }
            | OwnSleeperCell { seat, .. }
            | OwnCardsLost { seat } => Audience::Only(seat),
            SettingsChanged { .. }
            | MapChosen { .. }
            | TeamsChanged { .. }
            | FogFell
            | FogLifted
            | TerritoriesSighted { .. }
            | PlacingStarted
            | SetupFinished { .. }
            | SetupTakenBack { .. }
            | SetupResumed { .. }
            | HeadStartGranted { .. }
            | GameStarted { .. }
            | TerritoriesNuked { .. }
            | TerritoriesDealt { .. }
            | DecksLaidOut { .. }
            | UnitsGranted { .. }
            | SetupTurnStarted { .. }
            | AutoPlaceChosen { .. }
            | UnitsPlaced { .. }
            | CommanderPlaced { .. }
            | SpaceBasePlaced { .. }
            | BiddingStarted { .. }
            | BidSealed { .. }
            | BidsRevealed { .. }
            | TiebreakRolled { .. }
            | BiddersRanked { .. }
            | PlaceChosen { .. }
            | YearStarted { .. }
            | TurnStarted { .. }
            | EnergyCollected { .. }
            | EnergySpent { .. }
            | BaseReinforced { .. }
            | PhaseStarted { .. }
            | CardsBought { .. }
            | CardAwarded { .. }
            | CardPlayed { .. }
            | TrapSet { .. }
            | TrapFired { .. }
            | SleeperCellWoke { .. }
            | EffectBegan { .. }
            | UnitsArrived { .. }
            | PiecesMoved { .. }
            | TerritoriesStruck { .. }
            | CardDieRolled { .. }
            | AttackDeclared { .. }
            | DiceRolled { .. }
            | PiecesLost { .. }
            | TerritoryConquered { .. }
            | SpaceBaseDestroyed { .. }
            | PiecesAdvanced { .. }
            | TerritoryFortified { .. }
            | PlayerEliminated { .. }
            | PlayerResigned { .. }
            | PointsCounted { .. }
            | PrestigeRevealed { .. }
            | GameFinished { .. } => Audience::Everyone,
        }
    }
}
