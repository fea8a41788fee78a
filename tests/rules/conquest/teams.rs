use parlor::games::{
    Game as _, Level, Seat,
    conquest::{Commander, Event, Kind, Move, Phase, Refusal, Stage, Targets, Terrain},
    room::{self, RoomAction},
};
use serde_json::{Value, json};

use super::{
    Game,
    cards::{anywhere, at, face, face_on},
    force, id,
    invading::attack,
};

fn set_team(seat: u16, team: u32) -> Move {
    Move::SetTeam { seat: Seat(seat), team }
}

/// Seats 0 and 2 against seat 1.
fn allied(phase: Phase) -> Game {
    let mut game = Game::arranged_with(phase, json!({"teams": 2, "seed": 1}));
    game.put(0, "coral-coast", 9, &Commander::ALL);
    game.table_mut().players.iter_mut().for_each(|player| player.energy = 20);
    game
}

fn ranks(game: &Game) -> Vec<u32> {
    let standings = game.table().standings();
    game.table().seats().map(|seat| standings.iter().find(|standing| standing.seat == seat).unwrap().rank).collect()
}

#[test]
fn the_lobby_starts_balanced_and_keeps_its_teams_as_players_come_and_go() {
    let mut game = Game::lobby(4, json!({}));
    game.follow();
    assert_eq!(game.play(0, set_team(0, 1)), Err(Refusal::NoTeams));
    let teams = |game: &mut Game, teams: Value| {
        game.ask(0, RoomAction::UpdateSettings([("teams".to_owned(), teams)].into_iter().collect()))
            .map(|_| game.table().teams.clone())
    };
    assert_eq!(teams(&mut game, json!(5)), Err(room::Refusal::Game(Refusal::BadTeams)));
    assert_eq!(teams(&mut game, json!(3)), Ok(vec![0, 1, 2, 0]));
    game.play(0, set_team(2, 1)).unwrap();
    assert_eq!(teams(&mut game, json!(3)), Ok(vec![0, 1, 1, 0]));
    game.ask(1, RoomAction::Leave {}).unwrap();
    game.ask(0, RoomAction::AddBot { level: Level::Easy }).unwrap();
    assert_eq!(game.table().teams, [0, 1, 0, 2]);
    game.assert_survives_the_wire(Some(0));
    assert_eq!(teams(&mut game, Value::Null), Ok(vec![]));
}

#[test]
fn the_host_moves_anyone_and_the_others_themselves_until_two_teams_start() {
    let mut game = Game::lobby(3, json!({"teams": 2}));
    assert_eq!(game.play(1, set_team(2, 1)), Err(Refusal::NotHost));
    assert_eq!(game.play(0, set_team(3, 1)), Err(Refusal::UnknownSeat));
    assert_eq!(game.play(0, set_team(1, 2)), Err(Refusal::NoSuchTeam(2)));
    game.play(1, set_team(1, 0)).unwrap();
    assert_eq!(game.ask(0, RoomAction::Start {}), Err(room::Refusal::Game(Refusal::TooFewTeams)));
    game.play(0, set_team(2, 1)).unwrap();
    game.ask(0, RoomAction::Start {}).unwrap();
    assert_eq!(game.play(0, set_team(1, 1)), Err(Refusal::AlreadyStarted));
    game.play(2, Move::Resign {}).unwrap();
    game.play(2, Move::RestartGameWithNuking { nuke_count: None }).unwrap();
    assert_eq!(game.table().teams, [0, 0, 1], "a rematch keeps them");
}

#[test]
fn humans_against_bots_is_one_move_and_twice_is_the_same() {
    let sort = || Move::HumansAgainstBots { level: Level::Hard };
    let mut game = Game::lobby(3, json!({"seats": 8}));
    assert_eq!(game.play(1, sort()), Err(Refusal::NotHost));
    game.play(0, sort()).unwrap();
    assert_eq!((game.play(0, sort()), &game.table().teams), (Ok(vec![]), &vec![0, 0, 0, 1, 1, 1]));
    assert_eq!(game.room.roster.members[5].bot, Some(Level::Hard));
    assert_eq!(Game::lobby(5, json!({})).play(0, sort()), Err(Refusal::NoSeatForBots));
}

#[test]
fn allies_are_dealt_at_most_one_region_in_common() {
    for seed in 0..20 {
        let game = Game::started(4, json!({"teams": 2, "seed": seed}));
        let is_shared = |&region: &_| [0, 2].iter().all(|&seat| game.table().board.progress(region, Seat(seat)).0 > 0);
        assert!(game.table().map().regions().filter(is_shared).count() <= 1);
    }
}

#[test]
fn allies_cannot_attack_or_aim_at_each_other() {
    let mut game = allied(Phase::Invade);
    game.put(2, "new-guinea", 3, &[Commander::Land]);
    let refusal = Err(Refusal::AlliedTerritory(id("new-guinea")));
    assert_eq!(game.play(0, attack("coral-coast", "new-guinea", force(3, &[]))), refusal);
    game.table_mut().stage = allied(Phase::PlayCards).table().stage.clone();
    assert_eq!(game.cast(face(Kind::Missile), at("new-guinea")), refusal);
    assert_eq!(game.cast(face(Kind::Decapitation), Targets::commander(Commander::Land, id("new-guinea"))), refusal);
    assert_eq!(game.cast(face(Kind::Blackout), Targets::opponent(Seat(2))), Err(Refusal::NotAnOpponent));
}

#[test]
fn cards_that_hit_opponents_spare_allies() {
    let mut game = allied(Phase::PlayCards);
    game.put(1, "outback", 9, &[]);
    for moon in game.table().map().clone().of(Terrain::Moon) {
        game.put(2, moon.key(), 9, &[]);
    }
    let pieces = game.table().board.pieces_of(Seat(2));
    for card in [face(Kind::Levy), face(Kind::Disarmament), face_on(Kind::ClusterStrike, Terrain::Moon)] {
        game.cast(card, anywhere()).unwrap();
    }
    assert_eq!((game.energy(1), game.at("outback").units), (19, 5));
    assert_eq!((game.energy(2), game.table().board.pieces_of(Seat(2))), (20, pieces));
}

#[test]
fn fortifying_goes_through_an_allys_land_but_does_not_end_there() {
    let fortify = |between: u16, to: &str| {
        let mut game = allied(Phase::Fortify);
        game.put(0, "alaska", 5, &[]);
        game.put(between, "alberta", 1, &[]);
        game.put(0, "ontario", 1, &[]);
        game.play(0, Move::fortify(id("alaska"), id(to), force(4, &[]))).map(|_| game.at(to).units)
    };
    assert_eq!(fortify(2, "ontario"), Ok(5));
    assert_eq!(fortify(2, "alberta"), Err(Refusal::NotYourTerritory(id("alberta"))));
    assert_eq!(fortify(1, "ontario"), Err(Refusal::NotConnected(id("alaska"), id("ontario"))));
}

#[test]
fn teams_rank_by_their_points_for_each_member() {
    let mut game = allied(Phase::Invade);
    game.put(0, "alaska", 1, &[]);
    game.put(1, "brazil", 1, &[]);
    assert_eq!(ranks(&game), [2, 1, 2], "3 points for two are fewer than 2 for one");
    ["alberta", "nile"].into_iter().for_each(|key| _ = game.put(0, key, 1, &[]));
    assert_eq!(ranks(&game), [1, 2, 1]);
}

#[test]
fn the_last_team_standing_wins_with_its_fallen_but_not_with_those_who_resigned() {
    let finish = |prepare: fn(&mut Game)| {
        let mut game = allied(Phase::Invade);
        game.put(0, "coral-coast", 60, &[]);
        prepare(&mut game);
        assert!(!matches!(game.table().stage, Stage::Finished(_)));
        game.play(0, attack("coral-coast", "outback", force(59, &[]))).unwrap();
        assert_eq!(game.room.game.scoresheet().unwrap().standings, game.table().standings());
        ranks(&game)
    };
    let fall = |game: &mut Game| game.room.game.apply(&Event::PlayerEliminated { seat: Seat(2), outlasted: 0 });
    assert_eq!(finish(fall), [1, 2, 1]);
    assert_eq!(finish(|game| _ = game.play(2, Move::Resign {}).unwrap()), [1, 2, 3]);
}
