//! The decks: shuffling them, phase 3's purchase, and the card for a third conquest.

use super::turn;
use crate::{
    Seat, Seed,
    conquest::{Commander, DeckCounts, Draft, Event, Expense, Fog, Phase, Refusal, Table, cards},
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
    let table = &draft.game().table;
    if table.settings.fog == Fog::Off {
        let (decks, cards) = (table.full_decks(), cards::shuffled(table, seed, None));
        draft.emit(Event::DecksLaidOut { decks });
        draft.emit(Event::DecksShuffled { cards });
    } else {
        let decks = (0..table.count_sides(table.seats())).flat_map(|_| table.full_decks().each()).collect();
        draft.emit(Event::DecksLaidOut { decks });
    }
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
    if let Some(deck) = game.with_table_for(seat, |table| chance.pick(table.open_decks(seat))) {
        draft.emit(Event::CardAwarded { seat, deck });
        draw(draft, seat, DeckCounts::from_iter([deck]));
    }
}

fn draw(draft: &mut Draft, seat: Seat, decks: DeckCounts) {
    let undrawn = draft.game().secrets.undrawn(&draft.game().table, seat);
    let top = |(deck, count)| undrawn.iter().copied().filter(move |card| card.face.deck() == deck).take(count as usize);
    let cards = decks.iter().flat_map(top).collect();
    draft.emit(Event::OwnCards { seat, cards });
}
