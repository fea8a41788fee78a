//! `PARLOR_ARENA_GAMES` lengthens the match.

use std::time::Duration;

use parlor::games::{
    Game as _, Level, Seat,
    conquest::{
        Conquest, Move, Phase, Rules, TurnOrder, YEARS,
        arena::{Contest, Summary, Terms},
    },
};
use serde_json::json;

use super::Game;

fn move_of(game: &Game) -> Move {
    let mut chance = game.room.game.bot_chance(Seat(0), [0; 32]);
    Conquest::bot_move(&game.room.game.view(Some(Seat(0))), Seat(0), Level::Expert, &mut chance)
}

#[test]
fn the_expert_beats_three_hard_bots_under_both_rules() {
    let long_match = std::env::var("PARLOR_ARENA_GAMES").ok().map(|games| games.parse().unwrap());
    let entrants = ["expert", "hard", "hard", "hard"].map(|entrant| entrant.parse().unwrap()).to_vec();
    let contest = Contest { entrants, turn_order: TurnOrder::HighestFirst, first_seed: 70_000 };
    let mut summary = Summary::new(&contest);
    for game in 0..long_match.unwrap_or(8) {
        let terms = Terms { rules: [Rules::Classic, Rules::Standard][game as usize / 4 % 2], ..Terms::default() };
        summary.add(&contest.play_under(&terms, game, Duration::default).unwrap());
    }
    assert_eq!((summary.illegal_moves, summary.stalls), (0, 0));
    // It takes a long match to tell it from an equal, who would win a quarter.
    assert!(long_match.is_none() || summary.seats[0].share.interval()[0] > 0.35, "{summary}");
}

#[test]
fn it_bids_for_an_early_last_turn_only_where_that_is_worth_having() {
    let bid = |rules: &str| {
        let mut game = Game::at_bidding_with(4, json!({"rules": rules, "seed": 2}));
        game.table_mut().year = YEARS;
        game.table_mut().players.iter_mut().zip([9, 3, 2, 3]).for_each(|(player, energy)| player.energy = energy);
        let Move::SubmitBid { bid_amount, .. } = move_of(&game) else { panic!("it did not bid") };
        bid_amount
    };
    assert_eq!(bid("classic"), 0);
    assert!((3..=4).contains(&bid("standard")), "enough to beat the others, and no more");
}

#[test]
fn it_turns_on_a_runaway_leader() {
    for (leader, other) in [(1, 2), (2, 1)] {
        let mut game = Game::arranged(Phase::Invade, 1);
        let map = game.table().map().clone();
        for id in map.territories() {
            let far_away = ["asia", "europe", "north-america"].contains(&map.region_of(id).key.as_str());
            game.table_mut().board[id].nuked = !far_away && game.table().board[id].owner.is_none();
            if far_away {
                game.put(leader, id.key(), 1, &[]);
            }
        }
        game.put(0, "andes", 6, &[]);
        game.put(leader, "brazil", 1, &[]);
        game.put(other, "patagonia", 1, &[]);
        let mut taken = Vec::new();
        while let chosen @ (Move::AttackTerritory { .. } | Move::Advance { .. }) = move_of(&game) {
            taken.extend(if let Move::AttackTerritory { to_id, .. } = chosen { Some(to_id.key()) } else { None });
            game.play(0, chosen).unwrap();
        }
        assert_eq!(taken.first(), Some(&"brazil"), "{taken:?}");
    }
}
