//! Latecomers, and what a table can agree to when the evening runs out.

use parlor::games::{
    Game as _, Level, Progress, Seat,
    conquest::{Conquest, Move, Refusal, StandIn},
    room::{Nearness, RoomAction, RoomRefusal},
};
use serde_json::{Value, json};

use super::{Game, bid};
use crate::harness::player;

const AGREE: Move = Move::Answer { agree: true };

/// In year 1, with the order by seat.
fn playing(players: u16, settings: Value) -> Game {
    let mut game = Game::at_bidding_with(players, settings);
    game.follow();
    (0..players).for_each(|seat| _ = game.play(seat, bid(u32::from(players - 1 - seat))).unwrap());
    game
}

fn finish_turn(game: &mut Game, seat: u16) {
    while game.table().on_turn() == Some(Seat(seat)) {
        game.idle(seat).unwrap();
    }
}

fn is_rated(game: &Game) -> bool {
    game.state(None)["rated"] == true
}

fn stand_in(game: &Game, seat: u16) -> Option<StandIn> {
    game.room.game.procedure.stand_in(Seat(seat))
}

#[test]
fn a_latecomer_plays_a_bots_or_a_resigners_seat_once_the_host_agrees() {
    let mut game = Game::lobby(3, json!({}));
    for action in [RoomAction::AddBot { level: Level::Easy }, RoomAction::Start {}] {
        game.ask(0, action).unwrap();
    }
    game.follow();
    let ask = |seat| RoomAction::AskForSeat { seat: Some(Seat(seat)) };
    let admit = |companion, agree| RoomAction::Admit { companion, agree };
    for taken in [1, 9] {
        assert_eq!(game.ask(3, ask(taken)), Err(RoomRefusal::SeatNotOnOffer.into()));
    }
    game.ask(3, ask(3)).unwrap();
    game.ask(4, ask(3)).unwrap();
    assert_eq!(game.ask(1, admit(0, true)), Err(RoomRefusal::NotHost.into()));
    assert!(is_rated(&game));
    game.ask(0, admit(0, true)).unwrap();
    let seat = game.state(Some(3))["players"][3].take();
    assert_eq!((&seat["name"], &seat["bot"], is_rated(&game)), (&json!("Player 3"), &Value::Null, false));
    assert_eq!(game.room.roster.evening.companion(player(4)).wants, None);

    game.play(1, Move::Resign {}).unwrap();
    game.ask(4, ask(1)).unwrap();
    game.ask(0, admit(1, true)).unwrap();
    game.play(1, Move::AutoPlace {}).unwrap();
    assert_eq!((game.room.roster.seat_of(player(4)), game.table().resigned.len()), (Some(Seat(1)), 0));
    assert!(game.room.roster.evening.companion(player(1)).watching, "the resigner stays at the table");
    game.assert_survives_the_wire(Some(4));
    game.assert_survives_storage();
}

#[test]
fn a_live_table_hands_an_absent_players_seat_to_a_bot_at_once() {
    let mut game = playing(4, json!({"turnSeconds": 300}));
    game.context.nearness = [(player(3), Nearness::Gone)].into();
    game.play(1, Move::ProposeStandIn { seat: Seat(0) }).unwrap();
    assert_eq!(game.state(None)["proposal"]["waiting"], json!([2]));
    game.play(2, AGREE).unwrap();
    assert_eq!((game.room.next_bot().map(|bot| bot.seat), is_rated(&game)), (Some(Seat(0)), true));
    game.play(1, Move::ProposeStandIn { seat: Seat(2) }).unwrap();
    game.play(2, Move::Answer { agree: false }).unwrap();
    assert_eq!([0, 2].map(|seat| stand_in(&game, seat)), [Some(StandIn::UntilBack), None]);
}

#[test]
fn in_a_slow_game_nobody_takes_a_sleeping_opponents_turn_from_them() {
    for (seconds, handed) in [(300, true), (86_400, false)] {
        let mut game = playing(2, json!({"turnSeconds": seconds}));
        game.context.nearness = [(player(0), Nearness::Gone)].into();
        game.play(1, Move::ProposeStandIn { seat: Seat(0) }).unwrap();
        game.pass(60_000);
        assert_eq!(stand_in(&game, 0).is_some(), handed);
    }
}

#[test]
fn an_agreed_clock_starts_afresh_and_the_game_stays_rated() {
    let mut game = playing(2, json!({"turnSeconds": 120}));
    assert_eq!(game.play(0, Move::ProposeClock { turn_seconds: Some(4) }), Err(Refusal::BadTurnSeconds));
    game.pass(100_000);
    game.play(0, Move::ProposeClock { turn_seconds: Some(86_400) }).unwrap();
    assert_eq!(game.table().settings.turn_seconds, Some(120));
    game.play(1, AGREE).unwrap();
    assert_eq!((game.room.deadline(), is_rated(&game)), (Some(100_000 + 86_400_000), true));
}

#[test]
fn an_agreed_last_year_ends_the_game_unrated_with_everyones_points_banked() {
    assert_eq!(Game::started(2, json!({})).play(0, Move::ProposeLastYear {}), Err(Refusal::NoYearToCut));
    let mut game = playing(3, json!({"rules": "standard"}));
    finish_turn(&mut game, 0);
    game.idle(1).unwrap();
    for (seat, chosen) in [(2, Move::ProposeLastYear {}), (0, AGREE), (1, AGREE)] {
        game.play(seat, chosen).unwrap();
    }
    assert_eq!([0, 1].map(|seat| game.table().counted(Seat(seat)).is_some()), [true, false]);
    assert_eq!(game.play(1, Move::Undo {}), Err(Refusal::NothingToUndo));
    assert_eq!(game.play(1, Move::ProposeLastYear {}), Err(Refusal::NoYearToCut));
    game.assert_survives_the_wire(Some(1));
    finish_turn(&mut game, 1);
    while game.table().on_turn().is_some() {
        let mut chance = game.room.game.bot_chance(Seat(2), [0; 32]);
        game.play(2, Conquest::bot_move(&game.room.game.view(Some(Seat(2))), Seat(2), Level::Hard, &mut chance))
            .unwrap();
    }
    assert_eq!((game.room.game.progress(), game.table().year, is_rated(&game)), (Progress::Finished, 1, false));
    game.play(0, Move::RestartGameWithNuking { nuke_count: None }).unwrap();
    assert_eq!((game.table().last_year(), is_rated(&game)), (5, true));
}

#[test]
fn cutting_a_game_short_behind_everyones_back_is_a_rated_loss() {
    let mut game = playing(2, json!({}));
    game.play(0, Move::HandToBot { seat: Seat(1) }).unwrap();
    let events = game.play(0, Move::ProposeLastYear {}).unwrap();
    assert_eq!(events.iter().find_map(Conquest::forfeit).unwrap().standings[0].seat, Seat(1));
}
