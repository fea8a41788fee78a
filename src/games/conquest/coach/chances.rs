//! Each player's chance of winning: a multinomial logit over what all can see, fitted on bots' games.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{
    Seat,
    conquest::{Commander, Phase, Stage, Table, YEARS},
};

pub(super) const FEATURES: usize = 10;
/// Years 1 to 4, and year 5 with 4 or more, 3, 2, 1 and no turns left to attack in.
pub(super) const PERIODS: usize = 9;

pub(super) type Features = [f64; FEATURES];

/// For each period, what a unit of each feature adds to the logarithm of a player's odds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Model(pub(super) [Features; PERIODS]);

static FITTED: LazyLock<Model> =
    LazyLock::new(|| serde_json::from_str(include_str!("chances.json")).expect("chances.json is valid"));

/// By seat, summing to 1. It is empty in the lobby, and winners share it once the game is over.
pub fn win_chances(table: &Table) -> Vec<f64> {
    let mut chances = vec![0.0; table.players.len()];
    if let Stage::Finished(outcome) = &table.stage {
        outcome.winners().for_each(|seat| chances[seat] = 1.0 / outcome.winners().count() as f64);
    } else {
        let contenders: Vec<_> = table.contenders().map(|seat| features(table, seat)).collect();
        let shares = shares(&FITTED.0[period(table)], &contenders);
        table.contenders().zip(shares).for_each(|(seat, share)| chances[seat] = share);
    }
    chances
}

pub(super) fn shares(weights: &Features, contenders: &[Features]) -> Vec<f64> {
    let merit = |features: &Features| features.iter().zip(weights).map(|(value, weight)| value * weight).sum();
    let merits: Vec<f64> = contenders.iter().map(merit).collect();
    let top = merits.iter().copied().fold(f64::MIN, f64::max);
    let odds: Vec<_> = merits.iter().map(|merit| (merit - top).exp()).collect();
    let total: f64 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}

pub(super) fn period(table: &Table) -> usize {
    match table.year {
        YEARS => PERIODS - 1 - table.survivors().filter(|&seat| can_still_attack(table, seat)).count().min(4),
        year => usize::from(year.max(1)) - 1,
    }
}

fn can_still_attack(table: &Table, seat: Seat) -> bool {
    table.is_yet_to_play(seat) || table.turn().is_some_and(|turn| turn.seat == seat && turn.phase < Phase::Fortify)
}

pub(super) fn features(table: &Table, seat: Seat) -> Features {
    let (board, player) = (&table.board, &table.players[seat]);
    let territories = board.held_by(seat).count() as u32;
    let (waiting, armed) = (table.is_yet_to_play(seat), can_still_attack(table, seat));
    let income = if waiting { board.income(seat) } else { 0 };
    let spare = (board.pieces_of(seat) + player.reserve + income).saturating_sub(territories);
    let alive = board.commanders_of(seat);
    let place = table.turn().and_then(|_| table.turn_order.iter().position(|&other| other == seat));
    [
        territories,
        board.region_bonus(seat),
        spare,
        if armed { spare } else { 0 },
        player.energy + income,
        alive.iter().map(|deck| player.cards[deck]).sum(),
        if alive.contains(Commander::Diplomat) { player.cards[Commander::Diplomat] } else { 0 },
        alive.count() + board.bases_of(seat).count() as u32,
        u32::from(waiting),
        place.unwrap_or(0) as u32,
    ]
    .map(f64::from)
}
