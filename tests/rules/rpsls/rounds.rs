use parlor::games::{
    room::{self, RoomAction, SystemCommand},
    rpsls::{Gesture::*, Move, Outcome, Phase, Refusal},
};
use serde_json::json;

use super::{Party, throwing, throwing_with};

#[test]
fn a_round_takes_three_ten_and_three_seconds_and_the_next_begins_by_itself() {
    let mut party = Party::lobby(2, json!({}));
    assert_eq!((party.table().phase, party.room.wake_at()), (Phase::Idle, None), "it waits for the host");
    party.ask(0, RoomAction::Start {}).unwrap();
    for (phase, length) in [(Phase::Starting, 3000), (Phase::Throwing, 10_000), (Phase::Results, 3000)] {
        assert_eq!((party.table().phase, party.time_left()), (phase, length));
        party.pass(length - 1);
        assert_eq!((party.table().phase, party.time_left()), (phase, 1));
        party.pass(1);
    }
    assert_eq!(party.table().phase, Phase::Starting);
    assert_eq!(party.ask(0, RoomAction::Start {}), Err(room::Refusal::Game(Refusal::AlreadyStarted)));
}

#[test]
fn the_winner_gets_a_win_and_everyone_else_in_the_round_a_loss() {
    let mut party = throwing(4);
    party.ask(4, RoomAction::Join {}).unwrap();
    assert_eq!(party.throw(4, Rock), Err(Refusal::NotInRound));
    assert_eq!(party.reveal(&[Spock, Lizard, Spock]), Outcome::Win);
    assert_eq!(party.scores(), [(0, 1), (1, 0), (0, 1), (0, 1), (0, 0)]);
    let result = &party.state(None)["result"];
    assert_eq!(result["winners"], json!(["Player 1"]));
    assert_eq!(result["throws"], json!({"Player 0": "spock", "Player 1": "lizard", "Player 2": "spock"}));
    party.pass_to(Phase::Throwing);
    party.throw(4, Rock).unwrap();
}

#[test]
fn those_tied_throw_again_at_once_and_faster_and_scores_change_once() {
    let mut party = throwing(3);
    assert_eq!(party.reveal(&[Paper, Paper, Rock]), Outcome::Tie);
    assert_eq!(party.state(None)["result"]["winners"], json!(["Player 0", "Player 1"]));
    for (tiebreak, length) in [(1, 5000), (2, 3000), (3, 3000)] {
        party.pass(3000);
        let table = party.table();
        assert_eq!((table.phase, table.tiebreak, table.round), (Phase::Throwing, tiebreak, u32::from(tiebreak) + 1));
        assert_eq!((party.time_left(), party.scores()), (length, vec![(0, 0); 3]));
        assert_eq!(party.throw(2, Rock), Err(Refusal::SittingOut));
        party.reveal(&[Spock, if tiebreak < 3 { Spock } else { Rock }]);
    }
    assert_eq!(party.scores(), [(1, 0), (0, 1), (0, 1)]);
}

#[test]
fn with_no_throw_the_round_is_void_and_with_one_there_is_no_win() {
    for in_tiebreak in [false, true] {
        let mut party = throwing(3);
        if in_tiebreak {
            party.reveal(&[Paper, Paper, Rock]);
            party.pass_to(Phase::Throwing);
        }
        let mut silent = party.clone();
        assert_eq!((silent.reveal(&[]), silent.scores()), (Outcome::Void, vec![(0, 0); 3]));
        assert_eq!((party.reveal(&[Rock]), party.scores()), (Outcome::Walkover, vec![(0, 0), (0, 1), (0, 1)]));
    }
}

#[test]
fn ten_tiebreaks_end_in_a_draw() {
    let mut party = throwing(3);
    let mut outcomes = vec![party.reveal(&[Paper, Paper, Rock])];
    for _ in 0..10 {
        party.pass_to(Phase::Throwing);
        outcomes.push(party.reveal(&[Rock, Rock]));
    }
    assert_eq!(outcomes, [vec![Outcome::Tie; 10], vec![Outcome::Draw]].concat());
    assert_eq!(party.scores(), [(0, 0), (0, 0), (0, 1)]);
    party.pass(3000);
    assert_eq!(party.table().phase, Phase::Starting);
}

#[test]
fn tiebreaks_scale_with_the_time_to_throw() {
    let mut party = throwing_with(2, json!({"throwSeconds": 60}));
    for length in [60_000, 30_000, 18_000] {
        assert_eq!(party.time_left(), length);
        party.reveal(&[Rock, Rock]);
        party.pass(3000);
    }
    for bad in [json!({"throwSeconds": 61}), json!({"throwSeconds": 0}), json!({"firstTo": 0})] {
        assert!(party.ask(0, RoomAction::UpdateSettings(serde_json::from_value(bad).unwrap())).is_err());
    }
}

#[test]
fn a_pause_lets_the_round_end_and_holds_the_next() {
    let mut party = throwing(2);
    party.ask(0, RoomAction::Pause {}).unwrap();
    assert_eq!(party.reveal(&[Paper, Rock]), Outcome::Win);
    party.pass(60_000);
    assert_eq!((party.table().phase, party.room.wake_at()), (Phase::Idle, None));
    party.ask(0, RoomAction::Resume {}).unwrap();
    assert_eq!(party.table().phase, Phase::Starting);
}

#[test]
fn a_match_ends_on_a_podium_and_can_be_played_again() {
    let mut party = throwing_with(2, json!({"firstTo": 2}));
    party.reveal(&[Paper, Rock]);
    party.pass_to(Phase::Throwing);
    party.reveal(&[Paper, Rock]);
    party.pass(3000);
    assert_eq!((party.table().phase, party.room.wake_at()), (Phase::Finished, None));
    party.ask(0, RoomAction::Leave {}).unwrap();
    party.ask(2, RoomAction::Join {}).unwrap();
    party.ask(1, RoomAction::Start {}).unwrap();
    assert_eq!((party.table().phase, party.scores()), (Phase::Starting, vec![(0, 0); 3]));
}

#[test]
fn only_the_host_resets_the_scores() {
    let mut party = throwing(2);
    party.reveal(&[Paper, Rock]);
    assert_eq!(party.play(1, Move::ResetScores {}), Err(Refusal::NotHost));
    party.play(0, Move::ResetScores {}).unwrap();
    assert_eq!(party.scores(), [(0, 0); 2]);
}

#[test]
fn the_leaderboard_goes_by_wins_then_fewer_losses_and_equals_share_a_rank() {
    let mut party = throwing(3);
    party.reveal(&[Rock, Rock, Paper]);
    party.ask(3, RoomAction::Join {}).unwrap();
    let state = party.state(None);
    let rows: Vec<_> =
        state["leaderboard"].as_array().unwrap().iter().map(|row| json!([row["seat"], row["rank"]])).collect();
    assert_eq!(json!(rows), json!([[2, 1], [3, 2], [0, 3], [1, 3]]));
}

#[test]
fn after_a_restart_a_round_goes_on_if_its_deadline_is_ahead_and_is_otherwise_void() {
    let mut party = throwing(2);
    party.reveal(&[Paper, Rock]);
    party.pass_to(Phase::Throwing);
    party.throw(0, Rock).unwrap();
    let restarted_after = |party: &Party, downtime| {
        let mut party = party.clone();
        party.context.now += downtime;
        party.execute_system(SystemCommand::Reload);
        party
    };
    assert_eq!(restarted_after(&party, 9999).room, party.room);
    let late = restarted_after(&party, 10_000);
    assert_eq!((late.state(None)["result"]["outcome"].as_str(), late.scores()), (Some("void"), party.scores()));

    party.throw(1, Rock).unwrap();
    party.pass_to(Phase::Results);
    assert_eq!(restarted_after(&party, 3000).state(None)["result"]["outcome"], "void", "a tiebreak was due");
}
