//! Where hard's pieces go.

use super::{
    line::{Assault, Follow},
    planner::{Planner, Transfer},
};
use crate::conquest::{
    Advance, Area, Force, Play, Rolls, TerritoryId,
    bots::situation::{best, best_by},
};

/// Below these odds it rolls once and thinks again.
const SAFE_ODDS: f32 = 0.8;

/// Puts every unit in one place, or half of them if two places can each use a half better.
pub fn deploy(planner: &Planner) -> Option<Play> {
    let reserve = planner.appraiser.situation.table.units_to_place();
    let (half, rest) = (reserve.div_ceil(2), reserve / 2);
    let sites = fronts(planner, planner.now.held);
    let (wholes, halves) = gains(planner, sites, [reserve, half])
        .map(|(id, [whole, half])| ((id, whole), (id, half)))
        .unzip::<_, _, Vec<_>, Vec<_>>();
    let placing = |id, count: u32| planner.now.with(|position| position.reinforce(id, count as f32));
    let mut candidates: Vec<_> =
        wholes.into_iter().map(|(id, gain)| ((id, reserve), placing(id, reserve), gain)).collect();
    if let Some((first, gain)) = best(halves.iter().copied()).filter(|_| rest > 0)
        && let Some((second, more)) = best(halves.iter().copied().filter(|&(id, _)| id != first))
    {
        let both = placing(first, half).with(|position| position.reinforce(second, rest as f32));
        candidates.push(((first, half), both, gain + more * rest as f32 / half as f32));
    }
    planner.choose(candidates).map(|(territory_id, count)| Play::PlaceUnit { territory_id, count })
}

/// Those of some own territories that have anything to attack or to fear, or else all of them.
pub fn fronts(planner: &Planner, area: Area) -> Area {
    let is_front = |&id: &TerritoryId| {
        !planner.options.targets(&planner.appraiser.atlas, &planner.now, id).is_empty()
            || planner.appraiser.situation.menaces(id).next().is_some()
    };
    Some(area.iter().filter(is_front).collect::<Area>()).filter(|fronts| !fronts.is_empty()).unwrap_or(area)
}

/// For each site, about what each of these numbers of units would add there.
pub fn gains<const N: usize>(
    planner: &Planner,
    sites: Area,
    counts: [u32; N],
) -> impl Iterator<Item = (TerritoryId, [f32; N])> {
    sites.iter().map(move |id| {
        let with = |count: u32| planner.sortie(planner.now.with(|position| position.reinforce(id, count as f32)), id);
        let without = with(0);
        (id, counts.map(|count| with(count) - without))
    })
}

pub fn advance(planner: &Planner, Advance { from_id, to_id }: Advance) -> Option<Play> {
    let behind = planner.appraiser.situation.board[from_id].force();
    let spare = behind.pieces().saturating_sub(1);
    let mut counts = vec![spare, spare / 2, 0];
    if planner.effort.width > 1 {
        counts.extend([spare.saturating_sub(2), spare * 3 / 4, spare / 4]);
    }
    counts.sort_unstable();
    counts.dedup();
    let count = best_by(counts, |count| {
        let position = planner.now.with(|position| position.march(from_id, to_id, count as f32, true));
        planner.foray(position, Area::of(from_id) | Area::of(to_id))
    })?;
    (count > 0).then(|| Play::advance(behind.strongest(count)))
}

pub fn attack(planner: &Planner) -> Option<Play> {
    let Assault { from, to, chance, follow } = planner.plan(planner.now.clone()).first?;
    let situation = planner.appraiser.situation;
    let all = situation.board[from].force().all_but_one();
    let units = situation.board[from].units.min(all.pieces());
    let is_empty = situation.board[to].pieces() == 0;
    let force = match follow {
        Follow::Few if is_empty && units >= 1 => Force::of_units(1),
        Follow::Few if is_empty => all.casualties(1),
        Follow::Few if units >= 3 => Force::of_units(units),
        Follow::Half if is_empty => all.strongest(all.pieces().div_ceil(2)),
        _ => all,
    };
    Some(Play::attack(from, to, force, if chance >= SAFE_ODDS { Rolls::All } else { Rolls::One }))
}

pub fn fortify(planner: &Planner) -> Option<Play> {
    let now = &planner.now;
    let (Transfer { from, to, count, led }, _) = planner.transfer(now, planner.appraiser.value(now), now.held)?;
    let present = planner.appraiser.situation.board[from].force();
    Some(Play::fortify(from, to, if led { present.strongest(count) } else { Force::of_units(count) }))
}
