//! What stays on the server.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{Bid, Card, DeckCounts, Event, Fog, Hand, ProcedureEvent, Table, TerritoryId, cards};
use crate::{Audience, Chance, Seat, Seed};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Secrets {
    pub seed: Seed,
    bids: BTreeMap<Seat, u32>,
    /// The five decks, one after another, each with its top card first. Empty in fog.
    undrawn: Vec<Card>,
    /// In fog each side has decks of its own, or their sizes would tell what the others do.
    #[serde(default)]
    drawn: BTreeMap<Seat, DeckCounts>,
    hands: BTreeMap<Seat, Hand>,
    /// The source and target of each roll of this turn.
    rolls: Vec<(TerritoryId, TerritoryId)>,
    /// Counts the events of play, to give each bot move chance of its own.
    steps: u32,
}

/// What was secret at one moment of a game that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Disclosure {
    /// By seat.
    pub hands: Vec<Hand>,
    pub bids: Vec<Bid>,
}

impl Secrets {
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Ruling(ProcedureEvent::GameRestarted { .. }) => return *self = Secrets::default(),
            Event::Ruling(_) | Event::MapChosen { .. } | Event::TeamsChanged { .. } => return,
            // These come in any order, which must not sway a seeded game's bots.
            Event::SettingsChanged { .. } | Event::BidSealed { .. } | Event::AutoPlaceChosen { .. } => return,
            Event::OwnBid { seat, amount } => {
                self.bids.insert(seat, amount);
                return;
            }
            Event::SeedDrawn { ref seed } => self.seed = seed.clone(),
            Event::DecksShuffled { ref cards } => self.undrawn = cards.clone(),
            Event::OwnCards { seat, ref cards } if self.undrawn.is_empty() => {
                cards.iter().for_each(|card| self.drawn.entry(seat).or_default()[card.face.deck()] += 1);
            }
            Event::OwnCards { ref cards, .. } => self.undrawn.retain(|card| !cards.contains(card)),
            Event::BidsRevealed { .. } => self.bids.clear(),
            Event::TurnStarted { .. } => self.rolls.clear(),
            Event::DiceRolled { from_id, to_id, .. } => self.rolls.push((from_id, to_id)),
            _ => {}
        }
        match event.audience() {
            Audience::Everyone => self.hands.values_mut().for_each(|hand| hand.apply(event)),
            Audience::Only(seat) => self.hands.entry(seat).or_default().apply(event),
            Audience::Nobody => {}
        }
        self.steps += 1;
    }

    pub fn disclosure(&self, table: &Table) -> Disclosure {
        Disclosure { hands: table.seats().map(|seat| self.hand(seat).clone()).collect(), bids: self.bids() }
    }

    pub fn hand(&self, seat: Seat) -> &Hand {
        self.hands.get(&seat).unwrap_or(Hand::EMPTY)
    }

    /// The cards that a seat could still draw, each deck's from the top.
    pub fn undrawn(&self, table: &Table, seat: Seat) -> Cow<'_, [Card]> {
        if table.settings.fog == Fog::Off {
            return Cow::Borrowed(&self.undrawn);
        }
        let (mut cards, mut gone) =
            (cards::shuffled(table, &self.seed, Some(table.side_of(seat))), self.drawn_with(table, seat));
        cards.retain(|card| {
            let gone = &mut gone[card.face.deck()];
            gone.checked_sub(1).inspect(|&rest| *gone = rest).is_none()
        });
        Cow::Owned(cards)
    }

    /// In fog, the sizes of the decks of a seat's side.
    pub fn stock(&self, table: &Table, seat: Seat) -> DeckCounts {
        let mut stock = table.full_decks();
        self.drawn_with(table, seat).iter().for_each(|(deck, count)| stock[deck] -= count);
        stock
    }

    fn drawn_with(&self, table: &Table, seat: Seat) -> DeckCounts {
        let draws = table.members_with(seat).filter_map(|member| self.drawn.get(&member));
        draws.flat_map(|counts| counts.each()).collect()
    }

    pub fn bid_of(&self, seat: Seat) -> Option<u32> {
        self.bids.get(&seat).copied()
    }

    pub fn bids(&self) -> Vec<Bid> {
        self.bids.iter().map(|(&seat, &amount)| Bid { seat, amount }).collect()
    }

    pub fn dice_chance(&self, year: u8, seat: Seat, from: TerritoryId, to: TerritoryId) -> Chance {
        let earlier = self.rolls.iter().filter(|&&pair| pair == (from, to)).count();
        self.seed.chance(format_args!("dice/{year}/{}/{}/{}/{earlier}", seat.0, from.key(), to.key()))
    }

    pub fn bot_chance(&self, seat: Seat) -> Chance {
        self.seed.chance(format_args!("bot/{}/{}", seat.0, self.steps))
    }
}
