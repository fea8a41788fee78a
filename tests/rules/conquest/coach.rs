use parlor::games::{
    Game as _, Level, Seat,
    conquest::{
        Conquest, Map, Move, Phase, TurnOrder, arena,
        coach::{
            self,
            fitting::{self, Calibration},
        },
    },
};
use serde_json::json;

use super::Game;

#[test]
fn every_hint_of_a_game_is_legal_and_comes_with_one_short_sentence() {
    let mut game = Game::started(3, json!({"seed": 4, "turnOrder": "choose"}));
    while let Some(&seat) = game.table().awaited().first() {
        let (view, mut chance) = (game.room.game.view(Some(seat)), game.room.game.bot_chance(seat, [0; 32]));
        let coach::Hint { chosen, reason } = coach::hint(&view, seat, &mut chance);
        assert!(reason.len() < 130 && reason.ends_with('.') && !reason.contains(". "), "{reason}");
        assert_ne!(reason, "This keeps the game moving.", "{chosen:?}");
        game.play(seat.0, chosen).unwrap();
    }
    let chances = coach::win_chances(game.table());
    assert_eq!(chances[game.table().standings()[0].seat], 1.0);
}

#[test]
fn an_attack_is_explained_by_its_odds_and_its_prize() {
    let mut game = Game::arranged(Phase::Invade, 1);
    ["orinoco", "andes", "brazil"].into_iter().for_each(|key| _ = game.put(0, key, 1, &[]));
    game.put(0, "andes", 11, &[]);
    game.put(1, "patagonia", 5, &[]);
    for territory in Map::world().territories() {
        let holding = &mut game.table_mut().board[territory];
        holding.nuked = holding.owner.is_none();
    }
    let mut chance = game.room.game.bot_chance(Seat(0), [0; 32]);
    let hint = coach::hint(&game.room.game.view(Some(Seat(0))), Seat(0), &mut chance);
    assert!(matches!(hint.chosen, Move::AttackTerritory { units: 10, .. }), "{hint:?}");
    assert_eq!(
        hint.reason,
        "The dice give you about 92% to take Patagonia, which completes South America for a bonus of 2."
    );
}

#[test]
fn chances_sum_to_one_everywhere_and_come_true_about_as_often_as_they_say() {
    let (mut promised, mut kept, mut guessed, mut favourites) = (0.0, 0.0, 0.0, 0.0);
    for seed in 80_000..80_080 {
        let mut tips = Vec::new();
        let report = arena::run(2 + seed as usize % 4, TurnOrder::HighestFirst, seed, |view, seat, chance| {
            let chances = coach::win_chances(&view.table);
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9 && chances.iter().all(|&chance| chance >= 0.0));
            assert!(view.table.eliminated.iter().all(|&out| chances[out] == 0.0));
            tips.extend(view.table.seats().zip(chances).max_by(|one, other| one.1.total_cmp(&other.1)));
            Some(Conquest::bot_move(view, seat, Level::Medium, chance))
        });
        let winners = report.unwrap().winners;
        for (favourite, chance) in tips {
            promised += chance;
            kept += f64::from(winners.contains(&favourite));
            guessed += 1.0 / (2 + seed % 4) as f64;
            favourites += 1.0;
        }
    }
    let [promised, kept, guessed] = [promised, kept, guessed].map(|sum| sum / favourites);
    assert!((promised - kept).abs() < 0.1, "promised {promised}, kept {kept}");
    assert!(kept > 1.5 * guessed, "the favourite won {kept}, and a blind guess would win {guessed}");
}

#[test]
fn a_fitted_model_is_calibrated_on_games_that_it_has_not_seen() {
    let sample = |seeds| fitting::sample(seeds, &[Level::Easy]).unwrap();
    let model = fitting::fit(&sample(0..150));
    assert_ne!(model, Default::default());
    let calibration = Calibration::of(&model, &sample(150..300));
    assert!(calibration.error() < 0.05, "{calibration}");
}
