//! What the command cards are. What they do is in `phases`.

mod catalogue;
mod counts;
mod face;
mod hand;
mod targets;

pub use catalogue::{Aim, Kind, Role};
pub use counts::DeckCounts;
pub use face::Face;
pub use hand::{Hand, SleeperCell, Trap};
use serde::{Deserialize, Serialize};

use super::{Commander, Table, TerritoryId};
use crate::{Seat, Seed};
pub use targets::{Posting, Targets};

/// Given out at random for each game, so that it says nothing of its card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(transparent)]
pub struct CardId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: CardId,
    #[serde(flatten)]
    pub face: Face,
}

impl Table {
    /// The decks as they are before any card is drawn.
    pub(super) fn full_decks(&self) -> DeckCounts {
        self.cards().map(Face::deck).collect()
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = Face> {
        self.map().faces_under(self.settings.rules).flat_map(|face| std::iter::repeat_n(face, face.copies() as usize))
    }
}

/// The five decks, one after another, each with its top card first: everyone's, or in fog those of one side.
pub(super) fn shuffled(table: &Table, seed: &Seed, side: Option<usize>) -> Vec<Card> {
    let whose = side.map(|side| format!("/{side}")).unwrap_or_default();
    let deck = |deck: Commander| {
        seed.chance(format_args!("deck/{deck}{whose}")).shuffled(table.cards().filter(|face| face.deck() == deck))
    };
    let faces: Vec<_> = Commander::ALL.into_iter().flat_map(deck).collect();
    let numbers = (side.unwrap_or(0) * faces.len()..).take(faces.len());
    let ids = seed.chance(format_args!("card-ids{whose}")).shuffled(numbers.map(|number| CardId(number as u32)));
    ids.into_iter().zip(faces).map(|(id, face)| Card { id, face }).collect()
}

/// What a card goes on doing until the turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "card", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Effect {
    Blackout { seat: Seat },
    Truce { seat: Seat },
    Airlift,
    Salvage { territory_id: TerritoryId, energy: u32 },
    HeliumMine { energy: u32 },
    DropPods { territory_id: TerritoryId },
    Doomsday,
}

impl Effect {
    pub fn kind(self) -> Kind {
        match self {
            Effect::Blackout { .. } => Kind::Blackout,
            Effect::Truce { .. } => Kind::Truce,
            Effect::Airlift => Kind::Airlift,
            Effect::Salvage { .. } => Kind::Salvage,
            Effect::HeliumMine { .. } => Kind::HeliumMine,
            Effect::DropPods { .. } => Kind::DropPods,
            Effect::Doomsday => Kind::Doomsday,
        }
    }

    pub fn territory(self) -> Option<TerritoryId> {
        match self {
            Effect::Salvage { territory_id, .. } | Effect::DropPods { territory_id } => Some(territory_id),
            _ => None,
        }
    }
}

/// A Prestige card, turned over at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prestige {
    pub seat: Seat,
    pub deck: Commander,
    /// 0 if the deck's commander is dead.
    pub points: u32,
}
