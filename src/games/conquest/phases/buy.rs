//! The decks: shuffling them, phase 3's purchase, and the card for a third conquest.

use super::turn;
use crate::{
    Seat, Seed,
    conquest::{Card, CardId, Commander, DeckCounts, Draft, Event, Expense, Phase, Refusal, Table},
};

pub const CARD_PRICE: u32 = 1;
pub const MAX_PURCHASE: u32 = 4;

impl Table {
    /// # Errors
    /// If this deck is closed to this seat, whatever the phase and their energy.
    pub fn check_deck(&self, seat: Seat, deck: Commander) -> Result<(), Refusal> {
        if self.decks[deck] == 0 { Err(Refusal::DeckEmpty(deck)) } else { self.check_commander(seat, deck) }
    }

    /// # Errors
    /// If this seat cannot buy these cards now.
    pub fn check_purchase(&self, seat: Seat, decks: &[Commander]) -> Result<(), Refusal> {
        self.check_on_turn(seat)?;
        if self.turn().is_some_and(|turn| turn.bought_cards) {
            return Err(Refusal::AlreadyBought);
        }
        self.check_phase(seat, Phase::BuyCards)?;
        self.check_basket(seat, decks)
    }

    /// # Errors
    /// If this seat could not buy these cards, whatever the phase.
    pub fn check_basket(&self, seat: Seat, decks: &[Commander]) -> Result<(), Refusal> {
        if !(1..=MAX_PURCHASE as usize).contains(&decks.len()) {
            return Err(Refusal::PurchaseSize);
        }
        let wanted: DeckCounts = decks.iter().copied().collect();
        for (deck, count) in wanted.iter() {
            self.check_deck(seat, deck)?;
            if count > self.decks[deck] {
                return Err(Refusal::DeckTooSmall { deck, left: self.decks[deck] });
            }
        }
        self.check_energy(seat, wanted.total() * CARD_PRICE)
    }

    pub fn open_decks(&self, seat: Seat) -> impl Iterator<Item = Commander> {
        self.board.commanders_of(seat).iter().filter(|&deck| self.decks[deck] > 0)
    }

    pub(super) fn can_buy_cards(&self, seat: Seat) -> bool {
        self.players[seat].energy >= CARD_PRICE && self.open_decks(seat).next().is_some()
    }
}

pub fn shuffle(draft: &mut Draft, seed: &Seed) {
    let map = draft.game().table.map();
    let deck = |deck: Commander| {
        let copies = map.faces(deck).flat_map(|face| std::iter::repeat_n(face, face.copies() as usize));
        seed.chance(format_args!("deck/{deck}")).shuffled(copies)
    };
    let faces: Vec<_> = Commander::ALL.into_iter().flat_map(deck).collect();
    let ids = seed.chance("card-ids").shuffled((0..faces.len() as u32).map(CardId));
    draft.emit(Event::DecksLaidOut { decks: faces.iter().map(|face| face.deck()).collect() });
    draft
        .emit(Event::DecksShuffled { cards: ids.into_iter().zip(faces).map(|(id, face)| Card { id, face }).collect() });
}

pub fn buy(draft: &mut Draft, seat: Seat, decks: DeckCounts) {
    draft.emit(Event::CardsBought { seat, decks });
    draft.emit(Event::EnergySpent { seat, amount: decks.total() * CARD_PRICE, on: Expense::Cards });
    draw(draft, seat, decks);
    turn::end_phase(draft, seat, Phase::BuyCards);
}

pub fn award(draft: &mut Draft, seat: Seat) {
    let game = draft.game();
    let mut chance = game.secrets.seed.chance(format_args!("award/{}/{}", game.table.year, seat.0));
    if let Some(deck) = chance.pick(game.table.open_decks(seat)) {
        draft.emit(Event::CardAwarded { seat, deck });
        draw(draft, seat, DeckCounts::from_iter([deck]));
    }
}

fn draw(draft: &mut Draft, seat: Seat, decks: DeckCounts) {
    let secrets = &draft.game().secrets;
    let cards = decks.iter().flat_map(|(deck, count)| secrets.deck(deck).take(count as usize)).collect();
    draft.emit(Event::OwnCards { seat, cards });
}
