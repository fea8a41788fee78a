//! The cards that kill.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    Chance, Seat,
    conquest::{Commander, Draft, Event, Face, Force, TerritoryId, dice::Die},
};

pub fn disarm(draft: &mut Draft, player: Seat, face: Face) {
    for seat in draft.game().table.seats() {
        if seat != player && draft.game().table.are_on_one_side(seat, player) {
            continue;
        }
        let board = &draft.game().table.board;
        let mut disbanded = BTreeMap::<TerritoryId, u32>::new();
        for _ in 0..if seat == player { face.amount() / 2 } else { face.amount() } {
            let left = |id| board[id].force() - Force::of_units(disbanded.get(&id).copied().unwrap_or_default());
            let can_spare = board.held_by(seat).filter(|&id| left(id).units > 0 && left(id).pieces() > 1);
            if let Some(largest) = can_spare.min_by_key(|&id| Reverse(left(id).pieces())) {
                *disbanded.entry(largest).or_default() += 1;
            }
        }
        disbanded.into_iter().for_each(|(id, count)| kill(draft, id, count));
    }
}

pub fn decapitate(draft: &mut Draft, face: Face, commander: Commander, territory_id: TerritoryId, chance: &mut Chance) {
    draft.emit(Event::TerritoriesStruck { territory_ids: vec![territory_id] });
    if roll(draft, 8, chance) >= face.amount() {
        draft.emit(Event::PiecesLost { territory_id, force: Force::of_commander(commander) });
    }
}

pub fn missile(draft: &mut Draft, face: Face, id: TerritoryId, chance: &mut Chance) {
    draft.emit(Event::TerritoriesStruck { territory_ids: vec![id] });
    let count = roll(draft, face.amount() as u8, chance);
    kill(draft, id, count);
}

pub fn cluster(draft: &mut Draft, seat: Seat, face: Face, chance: &mut Chance) {
    let mut struck = chance.shuffled(draft.game().table.within_range(face));
    struck.truncate(face.amount() as usize);
    draft.emit(Event::TerritoriesStruck { territory_ids: struck.clone() });
    for id in struck {
        let table = &draft.game().table;
        if !table.is_friendly(seat, id) {
            kill(draft, id, table.board[id].pieces().div_ceil(2));
        }
    }
}

pub fn firestorm(draft: &mut Draft, face: Face, chance: &mut Chance) {
    let map = draft.game().table.map();
    let Some(region) = chance.pick(map.regions().filter(|&region| face.acts_on(map[region].terrain))) else {
        return;
    };
    let struck: Vec<_> = draft.game().table.board.habitable(region).collect();
    draft.emit(Event::TerritoriesStruck { territory_ids: struck.clone() });
    struck.into_iter().for_each(|id| kill(draft, id, face.amount()));
}

fn roll(draft: &mut Draft, sides: u8, chance: &mut Chance) -> u32 {
    let die = Die { sides, roll: chance.roll(sides) };
    draft.emit(Event::CardDieRolled { die });
    die.roll.into()
}

fn kill(draft: &mut Draft, territory_id: TerritoryId, count: u32) {
    let force = draft.game().table.board[territory_id].force().casualties(count);
    if force.pieces() > 0 {
        draft.emit(Event::PiecesLost { territory_id, force });
    }
}
