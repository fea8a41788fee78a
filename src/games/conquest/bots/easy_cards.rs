//! A beginner's way with cards: buys a few at random, and plays whatever is of any use.

use crate::{
    Chance, Seat,
    conquest::{Aim, CARD_PRICE, Card, Commander, Face, Kind, Play, Role, Table, Targets, Terrain, View},
};

pub fn buy(table: &Table, seat: Seat, chance: &mut Chance) -> Option<Play> {
    let mut decks = Vec::new();
    for _ in 0..chance.between(0, 3).min(table.players[seat].energy / CARD_PRICE) {
        let in_stock = |&deck: &Commander| table.check_purchase(seat, &[&decks[..], &[deck]].concat()).is_ok();
        decks.extend(chance.pick(table.open_decks(seat).filter(in_stock)));
    }
    (!decks.is_empty()).then_some(Play::BuyCards { decks })
}

pub fn play(view: &View, seat: Seat, chance: &mut Chance) -> Option<Play> {
    let mut cards = chance.shuffled(view.hand.cards.iter().copied());
    cards.sort_by_key(|card| card.face.kind() != Kind::Doomsday);
    cards.into_iter().find_map(|card| {
        use_of(view, seat, card, chance).filter(|chosen| view.table.check(seat, &view.hand, chosen).is_ok())
    })
}

fn use_of(view: &View, seat: Seat, Card { id: card_id, face }: Card, chance: &mut Chance) -> Option<Play> {
    match face.role() {
        Role::Trap if view.hand.trap(card_id).is_none() => Some(Play::SetTrap { card_id, territory_id: None }),
        Role::Played(aim) if is_of_use(view, seat, face) => {
            Some(Play::PlayCard { card_id, targets: targets(&view.table, seat, face, aim, chance)? })
        }
        _ => None,
    }
}

fn is_of_use(View { table, hand, .. }: &View, seat: Seat, face: Face) -> bool {
    let board = &table.board;
    match face.kind() {
        Kind::DropPods => {
            board.held_by(seat).any(|id| board.map()[id].terrain == Terrain::Moon && board[id].pieces() > 1)
        }
        Kind::HeliumMine => board
            .map()
            .regions()
            .any(|region| board.map()[region].terrain == Terrain::Moon && board.ruler_of(region) == Some(seat)),
        Kind::Doomsday => {
            let others = hand.cards.iter().filter(|card| card.face.deck() == face.deck() && card.face != face);
            others.map(|card| card.face.cost()).sum::<u32>() >= face.cost()
        }
        _ => true,
    }
}

fn targets(table: &Table, seat: Seat, face: Face, aim: Aim, chance: &mut Chance) -> Option<Targets> {
    let board = &table.board;
    let mut fronts_first = chance.shuffled(table.card_targets(seat, face));
    fronts_first.sort_by_key(|&id| !table.is_frontier(id));
    let mut offered = fronts_first.into_iter();
    Some(match aim {
        Aim::Nothing => Targets::default(),
        Aim::OwnTerritory | Aim::BaseSite => Targets::territory(offered.next()?),
        Aim::OwnTerritories => Targets::territories(offered.take(face.amount() as usize)),
        Aim::Opponent => {
            Targets::opponent(table.opponents(seat).max_by_key(|&other| table.players[other].cards.total())?)
        }
        Aim::Postings => {
            let stronghold = offered.max_by_key(|&id| board[id].pieces())?;
            let away = board.commanders_of(seat).iter().filter(|&one| !board[stronghold].commanders.contains(one));
            Targets::postings([(chance.pick(away)?, stronghold)])
        }
        Aim::EnemyTerritory => Targets::territory(offered.max_by_key(|&id| board[id].pieces())?),
        Aim::EnemyCommander => {
            let id = offered.next()?;
            Targets::commander(chance.pick(board[id].commanders.iter())?, id)
        }
    })
}
