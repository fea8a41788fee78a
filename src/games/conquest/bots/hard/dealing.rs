//! Dealing out what the expert cannot see: the others' cards and their whims.

use super::{atlas::ByIndex, position::SEATS};
use crate::{
    Chance, Seat,
    conquest::{Commander, Face, Role, bots::Situation},
};

/// Of the cards that can be played at once, about one in so many is still in a hand after its turn.
const HELD_BACK: u32 = 5;

pub struct Deal {
    /// By seat and deck, the points of Prestige in hand.
    pub prestige: [[f32; 5]; SEATS],
    /// Those who are yet to play.
    pub order: Vec<u8>,
    /// What an opponent's liking for each territory is multiplied by.
    pub whims: ByIndex<f32>,
}

impl Deal {
    pub fn draw(situation: &Situation, whim: f32, chance: &mut Chance) -> Deal {
        let table = situation.table;
        let order = table.turn_order.iter().filter(|&&other| table.is_yet_to_play(other) && !table.is_out(other));
        Deal {
            prestige: prestige(situation, chance),
            order: order.map(|other| other.0 as u8).collect(),
            whims: std::array::from_fn(|_| (whim * (chance.below(201) as f32 / 100.0 - 1.0)).exp()),
        }
    }
}

fn prestige(Situation { view, table, seat, .. }: &Situation, chance: &mut Chance) -> [[f32; 5]; SEATS] {
    let mut points = [[0.0; 5]; SEATS];
    let mut hold = |holder: Seat, face: Face| {
        points[holder.index()][face.deck() as usize] +=
            if face.role() == Role::Kept { face.amount() as f32 } else { 0.0 };
    };
    let mut unseen = chance.shuffled(table.cards());
    for card in &view.hand.cards {
        hold(*seat, card.face);
        unseen.iter().position(|&face| face == card.face).map(|twin| unseen.remove(twin));
    }
    for deck in Commander::ALL {
        let drawn = unseen.iter().filter(|face| face.deck() == deck);
        let mut kept = drawn.filter(|face| !matches!(face.role(), Role::Played(_)) || chance.one_in(HELD_BACK));
        for other in table.survivors().filter(|other| other != seat) {
            kept.by_ref().take(table.players[other].cards[deck] as usize).for_each(|&face| hold(other, face));
        }
    }
    points
}
