//! When a card is worth playing, and at what.

use super::Judgement;
use crate::conquest::{
    Aim, Card, Commander, Face, Force, Kind, Play, Role, Targets, Terrain, TerritoryId,
    bots::situation::{Situation, best_by},
};

/// Sets every trap and plays every card of use, the cheap and the certain first. `aim` may decline a card.
pub fn play(situation: &Situation, mut aim: impl FnMut(Face) -> Option<Targets>) -> Option<Play> {
    let Situation { view, table, seat, .. } = *situation;
    let mut cards = view.hand.cards.clone();
    cards.sort_by_key(|card| match card.face.kind() {
        Kind::Levy | Kind::Doomsday | Kind::SleeperCell | Kind::Salvage | Kind::DropPods => 0,
        Kind::Muster | Kind::Reserves | Kind::HeliumMine => 1,
        Kind::Reassignment | Kind::Blackout => 5,
        _ => 1 + card.face.cost(),
    });
    cards.into_iter().find_map(|Card { id: card_id, face }| {
        let chosen = match face.role() {
            Role::Trap if view.hand.trap(card_id).is_none() => Play::SetTrap { card_id, territory_id: None },
            Role::Played(_) if table.check_playable(seat, face).is_ok() && is_timely(situation, face) => {
                Play::PlayCard { card_id, targets: aim(face)? }
            }
            _ => return None,
        };
        view.table.check(seat, &view.hand, &chosen).is_ok().then_some(chosen)
    })
}

fn is_timely(situation: &Situation, face: Face) -> bool {
    let Situation { view, table, board, seat, .. } = *situation;
    let covered = || situation.map.territories().filter(|&id| face.acts_on(situation.map[id].terrain));
    let enemy_count = || covered().filter(|&id| situation.opponent_at(id).is_some()).count();
    match face.kind() {
        Kind::DropPods => {
            situation.held().any(|id| situation.map[id].terrain == Terrain::Moon && board[id].pieces() > 2)
        }
        Kind::HeliumMine => situation
            .map
            .regions()
            .any(|region| situation.map[region].terrain == Terrain::Moon && board.ruler_of(region) == Some(seat)),
        Kind::Doomsday => {
            let others = view.hand.cards.iter().filter(|card| card.face.deck() == face.deck() && card.face != face);
            others.map(|card| card.face.cost()).sum::<u32>() > face.cost()
        }
        Kind::Levy => table.opponents(seat).any(|other| table.players[other].energy > 0),
        Kind::Airlift | Kind::Disarmament => !situation.has_last_word(),
        Kind::ClusterStrike => 3 * enemy_count() >= covered().count(),
        Kind::Firestorm => {
            enemy_count() > 3 * situation.held().filter(|&id| face.acts_on(situation.map[id].terrain)).count()
        }
        _ => true,
    }
}

pub fn aim(situation: &Situation, face: Face) -> Option<Targets> {
    let Situation { table, board, seat, .. } = *situation;
    let Role::Played(aim) = face.role() else { return None };
    let judgement = Judgement::of(situation);
    let offered = table.card_targets(seat, face);
    let use_of = |id, units: u32| {
        judgement.gain_from(id, Force::of_units(units), judgement.alive)
            + 0.3 * judgement.shortfall(id).min(units) as f32
    };
    let is_next_door =
        |id: TerritoryId| situation.map[id].neighbours.iter().any(|&other| board[other].is_held_by(seat));
    let leader = situation.leader();
    let enmity = |id| match situation.opponent_at(id) {
        None => 0.3,
        owner => 1.0 + 0.5 * f32::from(owner == leader) + 0.5 * f32::from(is_next_door(id)),
    };
    Some(match aim {
        Aim::Nothing => Targets::default(),
        Aim::OwnTerritory => Targets::territory(best_by(offered, |id| use_of(id, face.amount()))?),
        Aim::OwnTerritories => {
            let mut rated: Vec<_> = offered.map(|id| (id, use_of(id, 1))).collect();
            rated.sort_by(|one, other| other.1.total_cmp(&one.1));
            Targets::territories(rated.into_iter().take(face.amount() as usize).map(|(id, _)| id))
        }
        Aim::BaseSite => {
            Targets::territory(best_by(offered, |id| (2 * judgement.garrison(id, None) + board[id].pieces()) as f32)?)
        }
        Aim::Opponent => {
            let borders = |other| board.held_by(other).filter(|&id| is_next_door(id)).count() as u32;
            let danger = |other| borders(other) * table.players[other].cards.total();
            let armed = table.opponents(seat).filter(|&other| danger(other) > 0);
            Targets::opponent(armed.max_by_key(|&other| danger(other))?)
        }
        Aim::Postings => {
            let front = best_by(offered, |id| judgement.outlook(id, board[id].force().all_but_one(), judgement.alive))?;
            let can_leave = |one| board.post_of(seat, one).is_some_and(|post| post != front && board[post].units > 0);
            let postings: Vec<_> =
                judgement.alive.iter().filter(|&one| can_leave(one)).map(|one| (one, front)).collect();
            (!postings.is_empty()).then(|| Targets::postings(postings))?
        }
        Aim::EnemyTerritory => {
            Targets::territory(best_by(offered, |id| board[id].pieces().min(5) as f32 * enmity(id))?)
        }
        Aim::EnemyCommander => {
            let posts = offered.flat_map(|id| board[id].commanders.iter().map(move |commander| (commander, id)));
            let cards = |commander: Commander, id| {
                situation.opponent_at(id).map_or(0, |owner| table.players[owner].cards[commander])
            };
            let (commander, id) = best_by(posts, |(commander, id)| (1 + cards(commander, id)) as f32 * enmity(id))?;
            Targets::commander(commander, id)
        }
    })
}
