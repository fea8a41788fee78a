use serde::{Deserialize, Serialize};

use super::{Card, CardId};
use crate::conquest::{Area, Event, Refusal, TerritoryId};

/// What only one player knows of their cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Hand {
    /// In the order drawn. A trap stays here until it fires.
    pub cards: Vec<Card>,
    /// Oldest first.
    pub traps: Vec<Trap>,
    pub sleeper_cells: Vec<SleeperCell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trap {
    pub card_id: CardId,
    /// With neither this nor `territory_ids`, it guards every territory that the card can.
    pub territory_id: Option<TerritoryId>,
    #[serde(default, skip_serializing_if = "Area::is_empty")]
    pub territory_ids: Area,
}

impl Trap {
    /// Empty if it guards all that it can.
    pub fn sites(self) -> Area {
        self.territory_ids | self.territory_id.into_iter().collect()
    }

    pub fn guards(self, id: TerritoryId) -> bool {
        self.sites().is_empty() || self.sites().has(id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SleeperCell {
    pub card_id: CardId,
    pub territory_id: TerritoryId,
    pub units: u32,
}

impl Hand {
    pub const EMPTY: &Hand = &Hand { cards: Vec::new(), traps: Vec::new(), sleeper_cells: Vec::new() };

    /// # Errors
    /// If the card is not in this hand.
    pub fn card(&self, id: CardId) -> Result<Card, Refusal> {
        self.cards.iter().copied().find(|card| card.id == id).ok_or(Refusal::CardNotHeld)
    }

    pub fn trap(&self, id: CardId) -> Option<Trap> {
        self.traps.iter().copied().find(|trap| trap.card_id == id)
    }

    /// Applies an event that this hand's owner may see. Card ids are unique, so another player's
    /// card matches nothing here.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::OwnCards { ref cards, .. } => self.cards.extend(cards),
            Event::OwnTrap { trap, .. } => match self.traps.iter_mut().find(|set| set.card_id == trap.card_id) {
                Some(set) => *set = trap,
                None => self.traps.push(trap),
            },
            Event::OwnSleeperCell { cell, .. } => self.sleeper_cells.push(cell),
            Event::OwnCardsLost { .. } => *self = Hand::default(),
            Event::CardPlayed { card, .. } | Event::TrapFired { card, .. } => {
                self.cards.retain(|held| held.id != card.id);
                self.traps.retain(|trap| trap.card_id != card.id);
            }
            Event::SleeperCellWoke { cell, .. } => self.sleeper_cells.retain(|&hidden| hidden != cell),
            _ => {}
        }
    }
}
