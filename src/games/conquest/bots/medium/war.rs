//! Where medium's pieces go.

use super::Judgement;
use crate::conquest::{
    Advance, Force, Play, Rolls, TerritoryId,
    bots::situation::{best, best_by},
};

/// A border that a few units would make safe comes first. The rest go where they can take the most.
pub fn deploy(judgement: &Judgement) -> Option<Play> {
    let reserve = judgement.table.units_to_place();
    let mendable = judgement.held().filter(|&id| (1..=reserve / 3).contains(&judgement.shortfall(id)));
    if let Some(territory_id) = best_by(mendable, |id| judgement.map.region_of(id).bonus as f32) {
        return Some(Play::PlaceUnit { territory_id, count: judgement.shortfall(territory_id) });
    }
    let count = if reserve > 9 { reserve / 2 } else { reserve };
    let alive = judgement.alive.iter().chain(judgement.for_hire().iter()).collect();
    let territory_id = best_by(judgement.held(), |id| judgement.gain_from(id, Force::of_units(count), alive))?;
    Some(Play::PlaceUnit { territory_id, count })
}

pub fn attack(judgement: &Judgement) -> Option<Play> {
    let stacks = judgement.held().filter(|&id| judgement.board[id].pieces() > 1);
    let attacks = stacks.flat_map(|from| judgement.targets(from, judgement.alive).map(move |to| (from, to)));
    let rated = attacks.filter_map(|(from, to)| {
        let spare = judgement.spare(from, Some(to));
        (spare.pieces() > 0).then(|| ((from, to, spare), judgement.raid(from, to, spare, judgement.alive)))
    });
    let ((from, to, spare), _) = best(rated).filter(|&(_, gain)| gain > 0.0)?;
    // All who walk into an empty territory stay there, so one goes ahead and the advance decides the rest.
    let force = if judgement.board[to].pieces() == 0 { spare.casualties(1) } else { spare };
    Some(Play::attack(from, to, force, Rolls::All))
}

pub fn advance(judgement: &Judgement, Advance { from_id, to_id }: Advance) -> Option<Play> {
    let spare = judgement.spare(from_id, None);
    let ahead = judgement.board[to_id].force().all_but_one();
    let split = |count: u32| {
        let (moving, mut front) = (spare.strongest(count), ahead);
        front += moving;
        let outlooks = judgement.outlook(to_id, front, judgement.alive)
            + judgement.outlook(from_id, spare - moving, judgement.alive);
        let exposure = |id| judgement.menaces(id).count().min(1) as f32;
        outlooks
            + 0.3 * count.min(judgement.shortfall(to_id)) as f32
            + 0.01 * count as f32 * (exposure(to_id) - exposure(from_id))
    };
    let all = spare.pieces();
    let count = best_by([all, all / 2, judgement.shortfall(to_id).min(all), 0], split)?;
    (count > 0).then(|| Play::advance(spare.strongest(count)))
}

/// Idle pieces go to the border that most needs them, or else to where they can attack next.
pub fn fortify(judgement: &Judgement) -> Option<Play> {
    let use_at = |id: TerritoryId, force: Force, shortfall: u32| {
        let next_turn = if judgement.is_last_year() { 0.0 } else { judgement.outlook(id, force, judgement.alive) };
        let on_front = judgement.menaces(id).count().min(2) as f32;
        force.pieces().min(shortfall) as f32 + 0.3 * next_turn + 0.1 * on_front * force.pieces() as f32
    };
    let sources = judgement.held().map(|from| (from, judgement.spare(from, None)));
    let moves = sources.filter(|(_, spare)| spare.pieces() > 0).flat_map(|(from, spare)| {
        let staying = use_at(from, spare, 0);
        let destinations = judgement.table.destinations(judgement.seat, from).into_iter();
        destinations.map(move |to| ((from, to, spare), use_at(to, spare, judgement.shortfall(to)) - staying))
    });
    let ((from, to, force), _) = best(moves).filter(|&(_, gain)| gain > 0.0)?;
    Some(Play::fortify(from, to, force))
}
