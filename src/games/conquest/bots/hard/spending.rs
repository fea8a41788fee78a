//! Where hard's energy goes.

use super::{planner::Planner, weights::Weights};
use crate::conquest::{
    Area, CARD_PRICE, Commander, MAX_PURCHASE, Play, Role, Rules, Terrain, TerritoryId, TurnOrder, YEARS,
    bots::situation::{Situation, best, best_by},
};

/// Each further card from one deck is worth this much of the one before.
const REPEAT: f32 = 0.92;

/// Hires whomever the best plan needs, and then any commander or base that improves on that plan.
pub fn build(planner: &Planner) -> Option<Play> {
    let (situation, now) = (planner.appraiser.situation, &planner.now);
    let plan = planner.plan(now.clone());
    if let Some((commander_type, territory_id)) = plan.hire {
        return Some(Play::PlaceCommander { territory_id, commander_type });
    }
    let largest = best_by(situation.held(), |id| now.pieces(id));
    let posts: Area = plan.first.map(|assault| assault.from).into_iter().chain(largest).collect();
    let hires = posts.iter().flat_map(|territory_id| {
        let without = planner.sortie(now.clone(), territory_id);
        situation.for_hire().iter().map(move |commander_type| {
            let with = planner.sortie(now.with(|position| position.hire(territory_id, commander_type)), territory_id);
            (Play::PlaceCommander { territory_id, commander_type }, with - without)
        })
    });
    let can_build = situation.table.check_build(situation.seat).is_ok();
    let sites =
        situation.held().filter(|&id| can_build && situation.map[id].terrain == Terrain::Land && !now.bases.has(id));
    let base = base_site(planner, sites).map(|(territory_id, gain)| (Play::PlaceSpaceBase { territory_id }, gain));
    best(hires.chain(base)).filter(|&(_, gain)| gain > 0.0).map(|(chosen, _)| chosen)
}

/// The site where a base gains most, net of its price. A base can open a way to the Moon.
pub fn base_site(planner: &Planner, sites: impl Iterator<Item = TerritoryId>) -> Option<(TerritoryId, f32)> {
    let now = &planner.now;
    best(
        sites.map(|id| {
            (id, planner.sortie(now.with(|position| position.build(id)), id) - planner.sortie(now.clone(), id))
        }),
    )
}

/// Buys the cards worth most on average, while they are worth more than the energy is kept.
pub fn buy(situation: &Situation, weights: &Weights) -> Option<Play> {
    let table = situation.table;
    let rates = weights.rates(table.year);
    let holds =
        |terrain| situation.held().filter(|&id| situation.map[id].terrain == terrain).count().min(2) as f32 / 2.0;
    let worth = |deck: Commander, energy_left: u32| {
        let usable = match deck {
            Commander::Diplomat => 1.0,
            Commander::Land => holds(Terrain::Land),
            Commander::Naval => holds(Terrain::Sea),
            Commander::Space => holds(Terrain::Moon),
            Commander::Nuclear if table.settings.rules == Rules::Standard => 1.0,
            Commander::Nuclear => energy_left.min(4) as f32 / 4.0,
        };
        // Traps are a third of most decks, and nobody will walk into one after the last turn.
        let in_time = if situation.has_last_word() { 0.6 } else { 1.0 };
        weights.regard(table.year).appetite * weights.prospect(situation, deck).drawn
            + usable * in_time * weights.decks.of(deck) * rates.piece
    };
    let playable = situation.view.hand.cards.iter().filter(|card| matches!(card.face.role(), Role::Played(_)));
    let owed = playable.map(|card| card.face.cost()).sum::<u32>().min(2);
    let saving_to_bid = table.settings.turn_order == TurnOrder::Choose && table.year == YEARS - 1;
    let kept = if saving_to_bid && table.settings.rules == Rules::Classic { situation.energy() * 2 / 3 } else { owed };
    let (mut decks, mut energy) = (Vec::new(), situation.energy().saturating_sub(kept));
    while decks.len() < MAX_PURCHASE as usize && energy >= CARD_PRICE {
        energy -= CARD_PRICE;
        let bought = |deck| decks.iter().filter(|&&other| other == deck).count() as u32;
        let open = table.open_decks(situation.seat).filter(|&deck| !situation.shunned.contains(deck));
        let in_stock = open.filter(|&deck| bought(deck) < table.decks[deck]);
        let offers = in_stock.map(|deck| (deck, worth(deck, energy) * REPEAT.powi(bought(deck) as i32)));
        // The last of it may be needed to play what has just been bought.
        let price = if energy == 0 && !decks.is_empty() { rates.savings + rates.piece } else { rates.savings };
        let Some((deck, _)) = best(offers).filter(|&(_, worth)| worth > price) else { break };
        decks.push(deck);
    }
    (!decks.is_empty()).then_some(Play::BuyCards { decks })
}
