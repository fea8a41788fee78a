//! How much Prestige a card that has not been seen is likely to be.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::weights::blended;
use crate::conquest::{Commander, Face, Hand, Role, Rules, bots::Situation};

/// Most other cards are soon played, so one that stays in a hand is so many times as likely to be Prestige.
const KEPT: f32 = 2.0;

/// What a point of Prestige counts for, in the measure of `Rates`, which is not the same from year to year.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regard {
    /// When choosing a deck to buy from.
    pub appetite: f32,
    /// In the bot's hand, and in another's.
    pub own: f32,
    pub theirs: f32,
    /// In the next purchase from a deck, which its commander keeps open.
    pub access: f32,
}

blended!(Regard: appetite, own, theirs, access);

impl Regard {
    pub const PLAIN: Regard = Regard { appetite: 1.0, own: 1.0, theirs: 1.0, access: 0.0 };
}

/// In points, for one card of a deck.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub drawn: f32,
    /// In an opponent's hand.
    pub held: f32,
}

impl Prospect {
    /// As if no card had been bought yet.
    pub fn on_average(rules: Rules, deck: Commander) -> Prospect {
        let (points, cards) = contents(rules, deck);
        Prospect::of(points / cards)
    }

    /// Prestige is never played, so whatever the bot does not hold is in the deck or in another hand.
    pub fn counted(Situation { view, table, seat, .. }: &Situation, deck: Commander) -> Prospect {
        let own = view.hand.cards.iter().map(|card| card.face).filter(|face| face.deck() == deck);
        let unseen = contents(table.settings.rules, deck).0 - own.map(points).sum::<u32>() as f32;
        let held: u32 = table.seats().filter(|other| other != seat).map(|other| table.players[other].cards[deck]).sum();
        Prospect::of(unseen.max(0.0) / (table.decks[deck] as f32 + KEPT * held as f32).max(KEPT))
    }

    /// By deck, the points of Prestige in a hand.
    pub fn in_hand(hand: &Hand) -> [f32; 5] {
        let faces = |deck| hand.cards.iter().map(|card| card.face).filter(move |face| face.deck() == deck);
        Commander::ALL.map(|deck| faces(deck).map(points).sum::<u32>() as f32)
    }

    fn of(drawn: f32) -> Prospect {
        Prospect { drawn, held: KEPT * drawn }
    }
}

fn points(face: Face) -> u32 {
    if face.role() == Role::Kept { face.amount() } else { 0 }
}

/// A whole deck's points of Prestige, and its cards.
fn contents(rules: Rules, deck: Commander) -> (f32, f32) {
    static CONTENTS: LazyLock<[[(f32, f32); 5]; 2]> = LazyLock::new(|| {
        let count = |rules, deck| {
            let faces = Face::under(rules).filter(move |face| face.deck() == deck);
            let points = faces.clone().map(|face| face.copies() * points(face));
            (points.sum::<u32>() as f32, faces.map(Face::copies).sum::<u32>() as f32)
        };
        [Rules::Classic, Rules::Standard].map(|rules| Commander::ALL.map(|deck| count(rules, deck)))
    });
    CONTENTS[rules as usize][deck as usize]
}
