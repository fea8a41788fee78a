//! Phase 4: what a played card does, now and later.

use super::{aim::Order, strike, turn};
use crate::{
    Seat,
    conquest::{
        Card, CardId, Draft, Effect, Event, Expense, Face, Force, Income, Posting, RegionId, SleeperCell, Targets,
        Terrain,
    },
};

pub fn play(draft: &mut Draft, seat: Seat, card_id: CardId, targets: &Targets) {
    let game = draft.game();
    let Ok(card @ Card { face, .. }) = game.secrets.hand(seat).card(card_id) else { return };
    let Ok(order) = game.table.check_play(seat, face, targets) else { return };
    let cost = game.table.cost_of(face);
    let mut chance = game.secrets.seed.chance(format_args!("card/{}", card_id.0));
    draft.emit(Event::CardPlayed { seat, card });
    pay(draft, seat, cost);

    let table = &draft.game().table;
    match order {
        Order::Reinforce { territories, units: count } => {
            territories.into_iter().for_each(|territory_id| draft.emit(Event::UnitsArrived { territory_id, count }));
        }
        Order::Begin(effect) => draft.emit(Event::EffectBegan { effect }),
        Order::HideSleeperCell => {
            if let Some(territory_id) = chance.pick(table.attainable(seat, face)) {
                let cell = SleeperCell { card_id, territory_id, units: face.amount() };
                draft.emit(Event::OwnSleeperCell { seat, cell });
                wake_sleeper_cells(draft, seat);
            }
        }
        Order::Reassign(postings) => postings.into_iter().for_each(|posting| post(draft, seat, posting)),
        Order::Levy => levy(draft, seat, face),
        Order::Disarm => strike::disarm(draft, seat, face),
        Order::BuildBase(territory_id) => draft.emit(Event::SpaceBasePlaced { seat, territory_id }),
        Order::NameWreck => {
            if let Some(territory_id) = chance.pick(table.attainable(seat, face)) {
                draft.emit(Event::EffectBegan { effect: Effect::Salvage { territory_id, energy: face.amount() } });
            }
        }
        Order::NameDropZone => {
            if let Some(territory_id) = chance.pick(table.drop_zones(seat, face)) {
                draft.emit(Event::EffectBegan { effect: Effect::DropPods { territory_id } });
            }
        }
        Order::Decapitate(commander, id) => strike::decapitate(draft, face, commander, id, &mut chance),
        Order::ClusterStrike => strike::cluster(draft, seat, face, &mut chance),
        Order::Missile(id) => strike::missile(draft, face, id, &mut chance),
        Order::Firestorm => strike::firestorm(draft, face, &mut chance),
    }
    turn::eliminate_if_beaten(draft, draft.game().table.seats());
}

pub fn pay(draft: &mut Draft, seat: Seat, amount: u32) {
    if amount > 0 {
        draft.emit(Event::EnergySpent { seat, amount, on: Expense::Card });
    }
}

fn post(draft: &mut Draft, seat: Seat, Posting { commander_type, territory_id: to_id }: Posting) {
    if let Some(from_id) = draft.game().table.board.post_of(seat, commander_type) {
        draft.emit(Event::PiecesMoved { seat, from_id, to_id, force: Force::of_commander(commander_type) });
    }
}

fn levy(draft: &mut Draft, seat: Seat, face: Face) {
    let table = &draft.game().table;
    let due = |payer: Seat| (payer, table.players[payer].energy.min(face.amount()));
    let dues: Vec<_> = table.opponents(seat).map(due).filter(|&(_, amount)| amount > 0).collect();
    for &(payer, amount) in &dues {
        draft.emit(Event::EnergySpent { seat: payer, amount, on: Expense::Levy });
    }
    let amount = dues.iter().map(|&(_, amount)| amount).sum();
    draft.emit(Event::EnergyCollected { seat, amount, from: Income::Levy });
}

pub fn wake_sleeper_cells(draft: &mut Draft, seat: Seat) {
    for cell in draft.game().secrets.hand(seat).sleeper_cells.clone() {
        if draft.game().table.board[cell.territory_id].is_held_by(seat) {
            draft.emit(Event::SleeperCellWoke { seat, cell });
        }
    }
}

/// Pays for the cards whose terms are met as the turn ends.
pub fn pay_out(draft: &mut Draft, seat: Seat) {
    for effect in draft.game().table.effects.clone() {
        let board = &draft.game().table.board;
        let rules_on_moon =
            |region: RegionId| board.map()[region].terrain == Terrain::Moon && board.ruler_of(region) == Some(seat);
        let (amount, from) = match effect {
            Effect::Salvage { territory_id, energy } if board[territory_id].is_held_by(seat) => {
                (energy, Income::Salvage)
            }
            Effect::HeliumMine { energy } if board.map().regions().any(rules_on_moon) => (energy, Income::HeliumMine),
            _ => continue,
        };
        draft.emit(Event::EnergyCollected { seat, amount, from });
    }
}
