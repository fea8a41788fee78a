//! Each player's chance of winning: a multinomial logit over what all can see, fitted on bots' games.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{
    Seat,
    conquest::{Commander, Phase, Stage, Table, map::TERRITORY_COUNT},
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
        _ if table.is_last_year() => {
            PERIODS - 1 - table.survivors().filter(|&seat| can_still_attack(table, seat)).count().min(4)
        }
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
    // The model is fitted on the World. A lead of so many pieces means less on a larger map, as its luck grows too.
    let weight = (TERRITORY_COUNT as f64 / table.map().territory_count() as f64).sqrt();
    let sized = |amount: u32| f64::from(amount) * weight;
    [
        sized(territories),
        sized(board.region_bonus(seat)),
        sized(spare),
        sized(if armed { spare } else { 0 }),
        sized(player.energy + income),
        alive.iter().map(|deck| player.cards[deck]).sum::<u32>().into(),
        if alive.contains(Commander::Diplomat) { player.cards[Commander::Diplomat].into() } else { 0.0 },
        (alive.count() + board.bases_of(seat).count() as u32).into(),
        waiting.into(),
        place.unwrap_or(0) as f64,
    ]
}
