//! A beginner: places at random, bids a little, and attacks only when clearly ahead.

use std::cmp::Reverse;

use super::easy_cards;
use crate::{
    Chance, Seat,
    conquest::{
        Advance, Board, Commander, Phase, Play, Rolls, Setup, SetupPhase, Stage, Table, TerritoryId, View, YEARS,
    },
};

/// `None` means that it has nothing more to do in this phase.
pub fn choose(view: &View, seat: Seat, chance: &mut Chance) -> Option<Play> {
    let table = &view.table;
    match table.stage {
        Stage::Setup(_) | Stage::Placing { .. } => set_up(table, table.setup_of(seat)?, chance),
        Stage::Bidding if table.picker().is_some() => {
            let mut free = table.free_places();
            Some(Play::ChoosePlace { place: if table.year == YEARS { free.last()? } else { free.next()? } })
        }
        Stage::Bidding => {
            let percent = chance.between(20, 40);
            Some(Play::SubmitBid { bid_amount: (table.players[seat].energy * percent + 50) / 100, year: None })
        }
        Stage::Playing(turn) => match turn.phase {
            Phase::Deploy => place_units(table, seat, chance),
            Phase::Build => hire(table, seat, chance),
            Phase::BuyCards => easy_cards::buy(table, seat, chance),
            Phase::PlayCards => easy_cards::play(view, seat, chance),
            Phase::Invade => turn.advance.and_then(|open| advance(table, open)).or_else(|| attack(table, seat, chance)),
            Phase::Fortify => fortify(table, seat, chance),
        },
        Stage::Lobby | Stage::Finished(_) => None,
    }
}

fn set_up(table: &Table, Setup { phase, seat, allowance }: Setup, chance: &mut Chance) -> Option<Play> {
    let board = &table.board;
    Some(match phase {
        SetupPhase::Units => {
            Play::PlaceUnit { territory_id: chance.pick(board.held_by(seat))?, count: allowance.min(table.handful()) }
        }
        SetupPhase::LandCommander => {
            Play::PlaceCommander { territory_id: strongest(board, seat).next()?, commander_type: Commander::Land }
        }
        SetupPhase::DiplomatCommander => {
            let territory_id = chance.pick(strongest(board, seat).take(3))?;
            Play::PlaceCommander { territory_id, commander_type: Commander::Diplomat }
        }
        SetupPhase::SpaceBase => {
            let led = board.held_by(seat).filter(|&id| board[id].commanders.count() > 0);
            Play::PlaceSpaceBase { territory_id: chance.pick(led)? }
        }
    })
}

fn strongest(board: &Board, seat: Seat) -> impl Iterator<Item = TerritoryId> {
    let mut held: Vec<_> = board.held_by(seat).collect();
    held.sort_by_key(|&id| Reverse(board[id].pieces()));
    held.into_iter()
}

/// Units go down a handful at a time, so that the others need not watch them arrive one by one.
fn place_units(table: &Table, seat: Seat, chance: &mut Chance) -> Option<Play> {
    let count = chance.between(2, 5).min(table.units_to_place());
    Some(Play::PlaceUnit { territory_id: chance.pick(table.board.held_by(seat))?, count })
}

fn hire(table: &Table, seat: Seat, chance: &mut Chance) -> Option<Play> {
    if !chance.one_in(3) {
        return None;
    }
    let for_hire = Commander::ALL.into_iter().filter(|&commander| table.check_hire(seat, commander).is_ok());
    Some(Play::PlaceCommander {
        commander_type: chance.pick(for_hire)?,
        territory_id: strongest(&table.board, seat).next()?,
    })
}

fn attack(table: &Table, seat: Seat, chance: &mut Chance) -> Option<Play> {
    let board = &table.board;
    let clearly_ahead = |&(from, to): &(TerritoryId, TerritoryId)| {
        let defence = board[to].pieces() * if board[to].space_base { 2 } else { 1 };
        board[from].pieces() - 1 > defence + defence / 2
    };
    let attacks = board
        .held_by(seat)
        .filter(|&from| board[from].pieces() > 1)
        .flat_map(|from| table.targets(seat, from).map(move |to| (from, to)));
    let (from, to) = chance.pick(attacks.filter(clearly_ahead))?;
    let present = board[from].force();
    let force = if board[to].pieces() == 0 { present.strongest(present.pieces() / 2) } else { present.all_but_one() };
    Some(Play::attack(from, to, force, Rolls::All))
}

fn advance(table: &Table, Advance { from_id, to_id }: Advance) -> Option<Play> {
    let board = &table.board;
    let behind = board[from_id].force();
    let force = match (table.is_frontier(from_id), table.is_frontier(to_id)) {
        (_, false) => return None,
        (false, true) => behind.all_but_one(),
        (true, true) => behind.strongest(behind.pieces().saturating_sub(board[to_id].pieces()) / 2),
    };
    (force.pieces() > 0).then(|| Play::advance(force))
}

fn fortify(table: &Table, seat: Seat, chance: &mut Chance) -> Option<Play> {
    let board = &table.board;
    let from = strongest(board, seat).find(|&id| board[id].pieces() > 1 && !table.is_frontier(id))?;
    let to = chance.pick(table.destinations(seat, from).into_iter().filter(|&id| table.is_frontier(id)))?;
    Some(Play::fortify(from, to, board[from].force().all_but_one()))
}
