//! Clocks, stand-ins, pauses and resignations.

use parlor::games::{
    Level, Seat,
    conquest::{Move, Phase, Refusal, Stage},
    room::{self, RoomAction, SystemCommand},
};
use serde_json::{Value, json};

use super::{Game, bid};

const TAKE_BACK: Move = Move::TakeBackSeat {};

fn hand_over(seat: u16) -> Move {
    Move::HandToBot { seat: Seat(seat) }
}

/// At the first bids, with a minute for each turn.
fn timed(players: u16) -> Game {
    let mut game = Game::started(players, json!({"seed": 3, "turnSeconds": 60}));
    game.follow();
    (0..players).for_each(|seat| _ = game.idle(seat).unwrap());
    game
}

impl Game {
    fn stand_in(&self, seat: usize) -> Value {
        self.state(None)["players"][seat]["standIn"].take()
    }

    fn let_bots_move(&mut self) {
        while self.move_bot().is_some() {}
    }
}

#[test]
fn a_clock_has_five_seconds_to_a_week() {
    for (seconds, allowed) in [(4, false), (5, true), (604_800, true), (604_801, false)] {
        let change = RoomAction::UpdateSettings(serde_json::from_value(json!({"turnSeconds": seconds})).unwrap());
        assert_eq!(Game::lobby(1, json!({})).ask(0, change).is_ok(), allowed);
    }
}

#[test]
fn a_bot_finishes_a_late_turn_keeping_what_was_done_and_then_gives_the_seat_back() {
    let mut game = timed(2);
    game.pass(10_000);
    game.play(0, bid(1)).unwrap();
    assert_eq!(game.state(None)["deadline"], 60_000, "one clock for all the bids");
    game.play(1, bid(0)).unwrap();
    game.pass(30_000);
    game.idle(0).unwrap();
    let placed = game.table().clone();
    game.pass(29_999);
    assert_eq!((game.room.next_bot(), game.state(None)["deadline"].as_i64()), (None, Some(70_000)));
    game.pass(1);
    assert_eq!((&game.table().board, game.stand_in(0)), (&placed.board, json!("this_turn")));
    assert_eq!(game.idle(0), Err(Refusal::SeatWithBot));
    game.let_bots_move();
    assert_eq!((game.turn().seat, game.stand_in(0), game.room.deadline()), (Seat(1), Value::Null, Some(130_000)));
}

#[test]
fn a_missing_bid_is_0_and_after_two_misses_in_a_row_a_bot_keeps_the_seat() {
    let mut game = timed(2);
    game.play(0, bid(1)).unwrap();
    game.pass(60_000);
    assert_eq!(
        (game.state(None)["bidding"]["bidsSubmitted"].take(), game.stand_in(1)),
        (json!({"0": 1, "1": 0}), Value::Null)
    );
    while game.turn().seat == Seat(0) {
        game.idle(0).unwrap();
    }
    let mut punctual = game.clone();
    punctual.idle(1).unwrap();
    punctual.pass(60_000);
    assert_eq!(punctual.stand_in(1), "this_turn", "a move starts the count again");

    game.pass(60_000);
    game.let_bots_move();
    assert_eq!((game.stand_in(1), game.table().awaited()), (json!("until_back"), vec![Seat(0)]));
    assert!(game.state(None)["players"][1]["bot"].is_string());
    game.assert_survives_the_wire(Some(1));
    game.play(1, TAKE_BACK).unwrap();
    assert_eq!(game.play(1, TAKE_BACK), Err(Refusal::SeatIsYours));
}

#[test]
fn all_of_setup_counts_as_one_miss() {
    let mut game = Game::started(2, json!({"turnSeconds": 60}));
    game.pass(60_000);
    game.let_bots_move();
    game.idle(1).unwrap();
    assert_eq!((&game.table().stage, game.stand_in(0)), (&Stage::Bidding, Value::Null));
    assert_eq!(game.state(None)["players"][0]["missed"], 1);
}

#[test]
fn while_every_human_has_a_stand_in_the_game_waits() {
    let mut game = Game::lobby(2, json!({"turnSeconds": 60}));
    for action in [RoomAction::AddBot { level: Level::Easy }, RoomAction::Start {}] {
        game.ask(0, action).unwrap();
    }
    while game.room.wake_at().is_some() {
        game.let_bots_move();
        game.pass(60_000);
    }
    assert_eq!(
        ([0, 1].map(|seat| game.stand_in(seat)), game.table().year),
        ([json!("until_back"), json!("until_back")], 1)
    );
    game.play(1, TAKE_BACK).unwrap();
    assert!(game.room.wake_at().is_some());
}

#[test]
fn a_pause_a_proposal_and_downtime_each_give_their_time_back() {
    let mut game = timed(2);
    game.pass(10_000);
    game.ask(0, RoomAction::Pause {}).unwrap();
    game.pass(500_000);
    game.ask(0, RoomAction::Resume {}).unwrap();
    assert_eq!(game.room.deadline(), Some(560_000));
    game.play(0, Move::RestartGameWithNuking { nuke_count: None }).unwrap();
    game.pass(60_000);
    assert_eq!(game.room.deadline(), Some(620_000));
    (game.context.now, game.context.downtime) = (1_000_000, 420_000);
    game.execute_system(SystemCommand::Reload);
    assert_eq!((game.room.deadline(), game.table().awaited().len()), (Some(1_040_000), 2));
}

#[test]
fn a_seat_can_be_handed_over_and_taken_back_in_every_phase_and_exactly_one_of_them_acts() {
    let mut game = Game::started(2, json!({"seed": 3, "turnOrder": "choose"}));
    game.follow();
    let mut phases = std::collections::BTreeSet::new();
    while let Some(&seat) = game.table().awaited().last() {
        if seat == Seat(1) {
            phases.insert((game.state(None)["status"].to_string(), game.table().turn().map(|turn| turn.phase)));
            game.play(0, hand_over(1)).unwrap();
            assert_eq!(
                (game.idle(1), game.room.next_bot().map(|bot| bot.seat)),
                (Err(Refusal::SeatWithBot), Some(seat))
            );
            if game.table().turn().is_some_and(|turn| turn.phase == Phase::BuyCards) {
                game.play(1, TAKE_BACK).unwrap();
                game.play(1, Move::BuyCards { decks: vec![parlor::games::conquest::Commander::Land] }).unwrap();
                continue;
            }
            game.play(1, TAKE_BACK).unwrap();
            assert_eq!(game.room.next_bot(), None);
        }
        match game.table().stage {
            Stage::Setup(_) if seat == Seat(0) && phases.is_empty() => {
                let territory_id = game.table().board.held_by(seat).next().unwrap();
                game.play(0, Move::PlaceUnit { territory_id, count: 3 }).unwrap()
            }
            _ => game.idle(seat.0).unwrap(),
        };
    }
    assert_eq!(phases.len(), 8, "{phases:?}");
}

#[test]
fn only_the_host_hands_anothers_seat_over_and_only_without_a_clock() {
    let mut game = Game::at_bidding(3, 1);
    assert_eq!(
        [game.play(1, hand_over(2)), game.play(0, hand_over(3))],
        [Err(Refusal::NotHost), Err(Refusal::UnknownSeat)]
    );
    game.play(1, hand_over(1)).unwrap();
    assert_eq!(timed(2).play(0, hand_over(1)), Err(Refusal::ClockDecides));
}

#[test]
fn a_resigned_seat_is_played_out_by_a_bot_and_ranks_last_and_the_host_passes_on() {
    let mut game = Game::at_bidding(3, 1);
    game.follow();
    let index = game.room.version;
    game.play(0, Move::Resign {}).unwrap();
    assert_eq!((game.room.roster.host, game.room.next_bot().map(|bot| bot.seat)), (Some(Seat(1)), Some(Seat(0))));
    for refused in [bid(0), TAKE_BACK, Move::Resign {}, Move::RewindToAction { action_index: index }] {
        assert_eq!(game.play(0, refused), Err(Refusal::Resigned));
    }
    game.play(1, Move::RewindToAction { action_index: index }).unwrap();
    game.play(2, Move::Answer { agree: true }).unwrap();
    game.play(2, Move::Resign {}).unwrap();
    let state = game.state(None);
    let order: Vec<_> = state["standings"].as_array().unwrap().iter().map(|standing| &standing["seat"]).collect();
    assert_eq!((json!(order), &state["winners"]), (json!([1, 2, 0]), &json!([1])));
}

#[test]
fn a_host_who_leaves_the_podium_is_replaced_at_once_and_nobody_new_sits_down() {
    let mut game = Game::at_bidding(2, 1);
    game.follow();
    game.play(1, Move::Resign {}).unwrap();
    game.ask(0, RoomAction::Leave {}).unwrap();
    assert_eq!(game.room.roster.host, Some(Seat(1)));
    assert_eq!(game.ask(2, RoomAction::Join {}), Err(room::RoomRefusal::SeatsFixed.into()));
    game.assert_survives_the_wire(Some(1));
    game.ask(0, RoomAction::Join {}).unwrap();
}
