use parlor::games::{
    Game as _, Level, Seat,
    conquest::{
        Conquest, TurnOrder, arena,
        tuner::{self, Effort, Schedule, Weights, learning},
    },
};
use serde_json::json;

const GAMES: u64 = 40;

/// Hard with such a horror of losing a piece that it seldom attacks.
fn timid() -> Weights {
    let mut weights = json!(Weights::tuned());
    for years in ["early", "late", "last"] {
        weights[years]["piece"] = json!(6.0 * weights[years]["piece"].as_f64().unwrap());
    }
    serde_json::from_value(weights).unwrap()
}

/// Against three mediums, on deals that the tuner has not seen.
fn scores(weights: &Weights) -> Vec<f64> {
    let score = |game: u64| {
        let own = Seat(game as u16 % 4);
        let report = arena::run(4, TurnOrder::HighestFirst, 90_000 + game, |view, seat, chance| match seat == own {
            true => tuner::hard_move(view, seat, weights, Effort::TUNING, chance),
            false => Some(Conquest::bot_move(view, seat, Level::Medium, chance)),
        });
        f64::from(report.unwrap().scores[own])
    };
    (0..GAMES).map(score).collect()
}

#[test]
fn tuning_makes_a_timid_bot_score_more_than_luck_explains() {
    let tuned = tuner::tune(&timid(), Schedule { trials: 120, first_seed: 1, step: 0.15 }, |_, _| {}).unwrap();
    let gains: Vec<_> =
        scores(&tuned).into_iter().zip(scores(&timid())).map(|(after, before)| after - before).collect();
    let mean = gains.iter().sum::<f64>() / GAMES as f64;
    let variance = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / (GAMES - 1) as f64;
    let error = (variance / GAMES as f64).sqrt();
    println!("{mean:.1} ± {error:.1} points a game");
    assert!(mean > 2.0 * error, "{mean:.1} ± {error:.1} points a game");
}

#[test]
fn tuning_repeats_with_the_seed() {
    let tune = || tuner::tune(Weights::tuned(), Schedule { trials: 2, first_seed: 1, step: 0.1 }, |_, _| {}).unwrap();
    assert_eq!(tune(), tune());
}

#[test]
fn the_judge_learns_who_is_winning_from_played_games() {
    let record = |seed| {
        let mut record = learning::Record::default();
        let report = arena::run(4, TurnOrder::HighestFirst, seed, |view, seat, chance| {
            let chosen = Conquest::bot_move(view, seat, Level::Easy, chance);
            record.note(view, seat, Some(&chosen));
            Some(chosen)
        });
        record.scores = report.unwrap().scores;
        record
    };
    let games: Vec<_> = (0..90).map(record).chain([tuner::record_game(1).unwrap()]).collect();
    let (unseen, taught) = games.split_at(30);
    let [learned, blind] = [taught, &[]].map(|games| learning::surprise(&learning::learn(games), unseen));
    assert!(learned < blind - 0.2 && learned < 4f32.ln() - 0.2, "{learned} against {blind}");
}
