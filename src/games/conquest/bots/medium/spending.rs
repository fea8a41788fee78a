//! Where medium's energy goes.

use super::Judgement;
use crate::{
    Chance,
    conquest::{
        BASE_COST, CARD_PRICE, Commander, Force, MAX_PURCHASE, Play, Rules, Terrain, TurnOrder, YEARS,
        bots::situation::{Situation, best, best_by},
    },
};

/// Under the classic rules, an early turn is worth only energy that the cards do not need.
/// The last turn of year 5 is worth it all.
pub fn bid(situation: &Situation, chance: &mut Chance) -> Play {
    let (table, energy) = (situation.table, situation.energy());

    let worth = match (table.settings.turn_order, table.year) {
        _ if table.settings.rules == Rules::Standard => chance.between(energy / 5, energy / 2),
        (TurnOrder::HighestFirst, YEARS) => 0,
        (TurnOrder::Choose, YEARS) => situation.richest_opponent() + 1,
        _ if energy > MAX_PURCHASE => chance.between(1, 2),
        _ => 0,
    };
    Play::SubmitBid { bid_amount: worth.min(energy), year: None }
}

pub fn pick_place(situation: &Situation) -> Option<Play> {
    let mut free = situation.table.free_places();
    Some(Play::ChoosePlace {
        place: if situation.is_last_year() && situation.table.settings.rules == Rules::Classic {
            free.last()?
        } else {
            free.next()?
        },
    })
}

/// Hires a commander who opens up enough ground, or whose deck is worth having.
pub fn hire(judgement: &Judgement) -> Option<Play> {
    let has_cards = |commander| judgement.table.players[judgement.seat].cards[commander] as f32;
    let offers = judgement.for_hire().iter().flat_map(|commander| {
        let alive = judgement.alive.iter().chain([commander]).collect();
        let standing = match commander {
            Commander::Land | Commander::Diplomat => 1.5,
            Commander::Nuclear if judgement.energy() >= 10 => 1.5,
            _ => 0.0,
        } + has_cards(commander);
        let gain = move |id| {
            let outlook = |alive| judgement.outlook(id, judgement.board[id].force().all_but_one(), alive);
            let opened = outlook(alive) - outlook(judgement.alive);
            standing + opened + judgement.gain_from(id, Force::of_commander(commander), alive)
        };
        judgement.held().map(move |id| ((commander, id), gain(id)))
    });
    let ((commander_type, territory_id), _) = best(offers).filter(|&(_, gain)| gain > 4.0)?;
    Some(Play::PlaceCommander { territory_id, commander_type })
}

/// A base goes on a border, with energy that the cards do not need, while it has years to pay for itself.
pub fn build(judgement: &Judgement) -> Option<Play> {
    let affordable =
        judgement.energy() >= BASE_COST + 2 * MAX_PURCHASE && judgement.table.check_build(judgement.seat).is_ok();
    let sites =
        judgement.held().filter(|&id| judgement.map[id].terrain == Terrain::Land && !judgement.board[id].space_base);
    let territory_id = best_by(sites, |id| (2 * judgement.garrison(id, None) + judgement.board[id].pieces()) as f32)?;
    (affordable && judgement.table.year < YEARS - 1).then_some(Play::PlaceSpaceBase { territory_id })
}

/// Buys troops for the terrains that it holds, and towards the end the deck richest in Prestige.
pub fn buy(situation: &Situation) -> Option<Play> {
    let table = situation.table;
    let holds =
        |terrain| situation.held().filter(|&id| situation.map[id].terrain == terrain).count().min(3) as f32 / 3.0;
    let appeal = |deck| match deck {
        Commander::Land => 1.0,
        Commander::Naval => 0.8 * holds(Terrain::Sea),
        Commander::Space => 0.95 * holds(Terrain::Moon),
        Commander::Diplomat => 0.5 + 0.15 * f32::from(table.year),
        Commander::Nuclear => 0.1 * situation.energy().min(11) as f32,
    };
    let saving_to_bid = table.settings.turn_order == TurnOrder::Choose && table.year == YEARS - 1;
    let kept = if saving_to_bid { situation.energy() / 2 } else { 1 };
    let mut decks = Vec::new();
    for _ in 0..MAX_PURCHASE.min(situation.energy().saturating_sub(kept) / CARD_PRICE) {
        let bought = |deck| decks.iter().filter(|&&other| other == deck).count() as u32;
        let open = table.open_decks(situation.seat).filter(|&deck| !situation.shunned.contains(deck));
        let in_stock = open.filter(|&deck| bought(deck) < table.decks[deck]);
        decks.extend(best_by(in_stock, |deck| appeal(deck) - 0.1 * bought(deck) as f32));
    }
    (!decks.is_empty()).then_some(Play::BuyCards { decks })
}
