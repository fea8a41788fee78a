//! Medium and hard. `PARLOR_ARENA_GAMES` lengthens the matches.

use std::time::Duration;

use parlor::games::{
    Game as _, Level, Seat,
    conquest::{
        Commander, Conquest, Map, Move, Phase, TurnOrder, YEARS,
        arena::{self, Contest, Summary},
    },
};

use super::{Game, id};

const STRONG: [Level; 2] = [Level::Medium, Level::Hard];

fn long_match() -> Option<u32> {
    std::env::var("PARLOR_ARENA_GAMES").ok().map(|games| games.parse().unwrap())
}

/// Fails unless the first entrant is above `floor` by more than luck explains.
fn assert_wins(entrants: &str, quick_games: u32, floor: f64) {
    let entrants = entrants.split(',').map(|entrant| entrant.parse().unwrap()).collect();
    let contest = Contest { entrants, turn_order: TurnOrder::HighestFirst, first_seed: 70_000 };
    let mut summary = Summary::new(&contest);
    for game in 0..long_match().unwrap_or(quick_games) {
        summary.add(&contest.play(game, Duration::default).unwrap());
    }
    assert_eq!((summary.illegal_moves, summary.stalls), (0, 0));
    let [at_least, _] = summary.seats[0].share.interval();
    assert!(at_least >= floor, "{summary}");
}

#[test]
fn medium_beats_three_easy() {
    assert_wins("medium,easy,easy,easy", 60, 0.65);
}

#[test]
fn hard_beats_three_easy() {
    assert_wins("hard,easy,easy,easy", 48, 0.85);
}

#[test]
fn hard_beats_three_medium() {
    assert_wins("hard,medium,medium,medium", 48, 0.45);
}

#[test]
fn hard_beats_one_medium() {
    // It takes hundreds of games to tell its 77% from 70%.
    assert_wins("hard,medium", 48, if long_match().is_some() { 0.7 } else { 0.5 });
}

#[test]
fn every_table_finishes_legally_and_repeats_with_the_seed() {
    for (seats, order) in [(2, TurnOrder::Choose), (3, TurnOrder::HighestFirst), (5, TurnOrder::Choose)] {
        let levels = [Level::Hard, Level::Medium, Level::Easy, Level::Medium, Level::Medium];
        let play = || {
            arena::run(seats, order, 9, |view, seat, chance| {
                Some(Conquest::bot_move(view, seat, levels[seat.index()], chance))
            })
        };
        let report = play().unwrap();
        assert!(report.illegal_moves == 0 && !report.winners.is_empty(), "{report:?}");
        assert_eq!(play().unwrap(), report);
    }
}

fn move_of(game: &Game, level: Level) -> Move {
    let mut chance = game.room.game.bot_chance(Seat(0), [0; 32]);
    Conquest::bot_move(&game.room.game.view(Some(Seat(0))), Seat(0), level, &mut chance)
}

fn target_of(game: &Game, level: Level) -> Option<&'static str> {
    match move_of(game, level) {
        Move::AttackTerritory { to_id, .. } => Some(to_id.key()),
        _ => None,
    }
}

/// Seat 0 is to invade, and the only ground left is that which the test fills, and Australia.
fn walled_in(open: &[&str]) -> Game {
    let mut game = Game::arranged(Phase::Invade, 1);
    for territory in Map::world().territories() {
        let holding = &mut game.table_mut().board[territory];
        holding.nuked = holding.owner.is_none() && !open.contains(&territory.key());
    }
    game
}

#[test]
fn they_take_the_territory_that_completes_a_region() {
    let mut game = walled_in(&[]);
    ["congo", "nile"].into_iter().for_each(|key| _ = game.put(2, key, 3, &[]));
    ["orinoco", "andes"].into_iter().for_each(|key| _ = game.put(0, key, 1, &[]));
    game.put(0, "brazil", 6, &[]);
    ["patagonia", "sahara"].into_iter().for_each(|key| _ = game.put(1, key, 1, &[]));
    STRONG.into_iter().for_each(|level| assert_eq!(target_of(&game, level), Some("patagonia"), "{level}"));
}

#[test]
fn they_take_a_long_shot_only_when_there_is_nothing_left_to_lose() {
    let mut game = walled_in(&[]);
    game.put(0, "brazil", 4, &[]);
    game.put(1, "sahara", 7, &[]);
    STRONG.into_iter().for_each(|level| assert_eq!(target_of(&game, level), None, "{level}"));
    game.table_mut().year = YEARS;
    game.table_mut().turn_order.reverse();
    STRONG.into_iter().for_each(|level| assert_eq!(target_of(&game, level), Some("sahara"), "{level}"));
}

#[test]
fn hard_hires_the_commander_that_its_plan_needs() {
    let mut game = Game::arranged(Phase::Build, 1);
    game.table_mut().board = walled_in(&["trindade", "ascension"]).table().board.clone();
    game.put(0, "brazil", 8, &[]);
    game.table_mut().players[0].energy = 3;
    let naval = Move::PlaceCommander { territory_id: id("brazil"), commander_type: Commander::Naval };
    assert_eq!(move_of(&game, Level::Hard), naval);
}
