//! Aims each card by what it does for the turn's plan.

use super::{planner::Planner, spending, war};
use crate::conquest::{
    Aim, Area, Commanders, Face, Role, Targets, TerritoryId,
    bots::{medium, situation::best_by},
};

pub fn aim(planner: &Planner, face: Face) -> Option<Targets> {
    let (situation, now) = (planner.appraiser.situation, &planner.now);
    let Role::Played(aim) = face.role() else { return None };
    let offered: Area = situation.table.card_targets(situation.seat, face).collect();
    Some(match aim {
        Aim::OwnTerritory => {
            let gains = war::gains(planner, war::fronts(planner, offered), [face.amount()]);
            let mustered = |id| now.with(|position| position.reinforce(id, face.amount() as f32));
            Targets::territory(planner.choose(gains.map(|(id, [gain])| (id, mustered(id), gain)).collect())?)
        }
        Aim::OwnTerritories => {
            let fronts = war::fronts(planner, offered);
            let mut gains: Vec<_> = war::gains(planner, fronts, [1]).collect();
            gains.sort_by(|(_, [one]), (_, [other])| other.total_cmp(one));
            let ranked = gains.into_iter().map(|(id, _)| id).chain((offered - fronts).iter());
            Targets::territories(ranked.take(face.amount() as usize))
        }
        Aim::BaseSite => Targets::territory(spending::base_site(planner, offered.iter())?.0),
        Aim::Opponent => {
            let taken = planner.plan(now.clone()).position.held;
            let danger = |other| {
                let battles = situation.board.held_by(other).filter(|&id| taken.has(id)).count() as u32;
                battles * situation.table.players[other].cards.total()
            };
            let armed = situation.table.opponents(situation.seat).filter(|&other| danger(other) > 0);
            Targets::opponent(armed.max_by_key(|&other| danger(other))?)
        }
        Aim::EnemyTerritory => {
            let average_roll = (1 + face.amount()) as f32 / 2.0;
            let struck = |id: TerritoryId| {
                let position = now.with(|position| position.reduce(id, position.pieces(id) - average_roll));
                let value = planner.appraiser.value(&position);
                (id, position, value)
            };
            Targets::territory(planner.choose(offered.iter().map(struck).collect())?)
        }
        Aim::EnemyCommander => {
            let posts = offered.iter().flat_map(|id| now.commanders(id).iter().map(move |commander| (commander, id)));
            let (commander, id) = best_by(posts, |(commander, id)| {
                planner
                    .appraiser
                    .value(&now.with(|position| position.remove(id, 1.0, Commanders::from_iter([commander]))))
            })?;
            Targets::commander(commander, id)
        }
        Aim::Nothing | Aim::Postings => medium::cards::aim(situation, face)?,
    })
}
