//! The standard rules, and tables of up to eight.

use parlor::games::{
    Level, Seat,
    conquest::{Commander, Kind, Move, Owner, Phase, Refusal, SetupPhase, Stage, Terrain, YEARS, arena},
    room::{self, RoomAction, RoomRefusal},
};
use serde_json::{Value, json};

use super::{Game, cards::face, end, force, invading::attack};

fn standard(players: u16) -> Game {
    let mut game = Game::started(players, json!({"rules": "standard", "seats": 8, "seed": 3, "turnSeconds": 60}));
    game.follow();
    game
}

fn place(game: &mut Game, seat: u16, count: u32) -> Result<(), Refusal> {
    let territory_id = game.table().board.held_by(Seat(seat)).next().unwrap();
    game.play(seat, Move::PlaceUnit { territory_id, count }).map(drop)
}

fn change(settings: Value) -> RoomAction {
    RoomAction::UpdateSettings(serde_json::from_value(settings).unwrap())
}

#[test]
fn the_defaults_are_the_classic_game_for_five() {
    let mut game = Game::lobby(5, json!({}));
    let settings = &game.state(None)["settings"];
    assert_eq!(
        json!([settings["rules"], settings["seats"], settings["teams"], settings["fog"]]),
        json!(["classic", 5, null, "off"])
    );
    assert_eq!(game.ask(5, RoomAction::Join {}), Err(RoomRefusal::RoomFull.into()));
}

#[test]
fn the_seas_are_guarded_and_the_moon_starts_empty() {
    let game = standard(4);
    let table = game.table();
    let guarded = |terrain| table.map().of(terrain).filter(|&id| table.board[id].owner == Some(Owner::Neutral)).count();
    assert_eq!([Terrain::Sea, Terrain::Moon].map(guarded), [6, 0]);
}

#[test]
fn classic_bots_play_as_they_did_in_the_first_release() {
    let scores = [1, 2, 3]
        .map(|seed| arena::play(&[Level::Hard, Level::Medium, Level::Easy, Level::Hard], seed).unwrap().scores);
    assert_eq!(json!(scores), json!([[16, 28, 2, 36], [21, 21, 10, 22], [32, 15, 25, 26]]));
}

#[test]
fn seats_can_be_raised_to_eight_and_never_below_those_taken() {
    let mut game = Game::lobby(2, json!({"seats": 2}));
    assert_eq!(game.ask(0, RoomAction::AddBot { level: Level::Easy }), Err(RoomRefusal::RoomFull.into()));
    for seats in [1, 9] {
        assert_eq!(game.ask(0, change(json!({"seats": seats}))), Err(room::Refusal::Game(Refusal::BadSeats)));
    }
    game.ask(0, change(json!({"seats": 8}))).unwrap();
    (2..8).for_each(|seat| _ = game.ask(seat, RoomAction::Join {}).unwrap());
    assert_eq!(game.ask(8, RoomAction::Join {}), Err(RoomRefusal::RoomFull.into()));
    assert_eq!(game.ask(0, change(json!({"seats": 7}))), Err(room::Refusal::Game(Refusal::SeatsTaken(8))));
    game.ask(0, RoomAction::Start {}).unwrap();
    assert_eq!(game.ask(0, change(json!({"rules": "standard"}))), Err(room::Refusal::Game(Refusal::SettingsFixed)));
}

#[test]
fn everyone_sets_up_at_once_and_the_last_to_finish_opens_the_bidding() {
    let mut game = standard(8);
    assert_eq!(game.table().awaited().len(), 8);
    for seat in (0..8).rev() {
        let reserve = game.table().players[Seat(seat)].reserve;
        let state = game.state(Some(seat));
        assert_eq!((&state["currentPlayerIndex"], &state["unitsToPlaceNow"]), (&json!(seat), &json!(reserve)));
        assert_eq!(place(&mut game, seat, reserve + 1), Err(Refusal::TooManyUnits(reserve)));
        place(&mut game, seat, reserve).unwrap();
        assert_eq!(game.table().setup_of(Seat(seat)).unwrap().phase, SetupPhase::LandCommander);
    }
    game.assert_survives_the_wire(Some(3));
    (0..7).for_each(|seat| _ = game.play(seat, Move::AutoPlace {}).unwrap());
    assert_eq!((place(&mut game, 0, 1), game.table().awaited()), (Err(Refusal::SetupDone), vec![Seat(7)]));
    game.play(7, Move::AutoPlace {}).unwrap();
    assert_eq!(game.table().stage, Stage::Bidding);
    for seat in game.table().seats() {
        assert_eq!((game.table().board.commanders_of(seat).count(), game.table().board.bases_of(seat).count()), (2, 1));
    }
}

#[test]
fn starting_over_takes_back_ones_own_setup_and_nobody_elses() {
    let mut game = standard(3);
    assert_eq!(game.play(0, Move::Undo {}), Err(Refusal::NothingToUndo));
    place(&mut game, 1, 4).unwrap();
    let (table, deadline) = (game.table().clone(), game.room.deadline());
    game.pass(10_000);
    game.play(0, Move::AutoPlace {}).unwrap();
    game.play(0, Move::Undo {}).unwrap();
    assert_eq!((game.table(), game.room.deadline()), (&table, deadline));
}

#[test]
fn bots_never_keep_setup_waiting_and_one_clock_covers_it_all() {
    let mut game = Game::lobby(3, json!({"rules": "standard", "turnSeconds": 60}));
    game.ask(0, RoomAction::AddBot { level: Level::Expert }).unwrap();
    game.ask(0, RoomAction::Start {}).unwrap();
    assert_eq!(game.table().awaited(), [0, 1, 2].map(Seat));
    game.pass(59_000);
    game.play(1, Move::AutoPlace {}).unwrap();
    game.pass(1000);
    assert_eq!(game.table().stage, Stage::Bidding);
    assert_eq!(Vec::from_iter(game.room.game.procedure.attendance.iter().map(|seat| seat.missed)), [1, 0, 1, 0]);
}

/// The extra units of each place, through a year in which nobody does more than they must.
fn head_starts(game: &mut Game) -> Vec<u32> {
    let year = game.table().year;
    let mut granted = Vec::new();
    while game.table().year == year && game.table().stage == Stage::Bidding {
        let seat = game.table().awaited()[0];
        game.play(seat.0, Move::SubmitBid { bid_amount: 0, year: None }).unwrap();
    }
    while let Some(seat) = game.table().on_turn().filter(|_| game.table().year == year) {
        granted.push(game.table().units_to_place() - game.table().board.income(seat));
        while game.table().on_turn() == Some(seat) {
            game.idle(seat.0).unwrap();
        }
    }
    granted
}

#[test]
fn an_early_place_brings_extra_units_until_the_last_year() {
    let mut game = Game::at_bidding_with(4, json!({"rules": "standard", "seed": 2}));
    game.follow();
    let years: Vec<_> = (0..YEARS).map(|_| head_starts(&mut game)).collect();
    assert_eq!(years, [[6, 4, 2, 0], [6, 4, 2, 0], [6, 4, 2, 0], [6, 4, 2, 0], [0; 4]]);

    let first_year = |players, rules: &str| head_starts(&mut Game::at_bidding_with(players, json!({"rules": rules})));
    assert_eq!(first_year(2, "standard"), [6, 0]);
    assert_eq!(first_year(5, "standard"), [6, 5, 3, 2, 0]);
    assert_eq!(first_year(4, "classic"), [0; 4]);
}

/// Seat 0 ends its last turn with two territories and a Prestige, and seat 1 then takes one, with the commander.
fn robbed_after_the_last_turn(rules: &str) -> Game {
    let mut game = Game::arranged_with(Phase::Fortify, json!({"rules": rules, "seed": 1}));
    game.table_mut().year = YEARS;
    game.put(0, "alaska", 1, &[Commander::Diplomat]);
    game.put(1, "alberta", 60, &[]);
    game.give(0, face(Kind::Prestige));
    game.follow();
    game.play(0, end(Phase::Fortify)).unwrap();
    while game.turn().phase != Phase::Invade {
        game.idle(1).unwrap();
    }
    game.play(1, attack("alberta", "alaska", force(59, &[]))).unwrap();
    while let Some(seat) = game.table().on_turn() {
        game.idle(seat.0).unwrap();
    }
    game
}

#[test]
fn points_are_counted_as_ones_own_last_turn_ends() {
    let scores = |game: &Game| Vec::from_iter(game.table().seats().map(|seat| game.table().score(seat)));
    assert_eq!(scores(&robbed_after_the_last_turn("classic")), [1, 3, 1]);
    let game = robbed_after_the_last_turn("standard");
    assert_eq!(scores(&game), [2, 3, 1]);
    assert_eq!(game.table().prestige[0].points, 0, "Prestige is still judged at the end");
    game.assert_survives_the_wire(Some(1));
}
