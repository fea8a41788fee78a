use parlor::{
    games::rpsls::{Gesture::*, Move, Phase, Refusal},
    protocol::to_json,
};
use serde_json::json;

use super::{Party, throwing};

const CANCEL: Move = Move::CancelThrow {};

#[test]
fn a_throw_can_be_cancelled_for_three_seconds_and_a_new_one_opens_a_new_window() {
    let mut party = throwing(3);
    assert_eq!(party.play(0, CANCEL), Err(Refusal::NothingToCancel));
    party.throw(0, Rock).unwrap();
    party.pass(2999);
    assert_eq!(party.state(Some(0))["you"], json!({"seat": 0, "throw": "rock", "thrownAt": 3000, "cancelMsLeft": 1}));
    party.play(0, CANCEL).unwrap();
    party.throw(0, Paper).unwrap();
    assert_eq!((party.state(Some(0))["you"]["cancelMsLeft"].as_i64(), party.time_left()), (Some(3000), 7001));
    party.pass(3000);
    assert_eq!(party.play(0, CANCEL), Err(Refusal::TooLateToCancel));
}

#[test]
fn a_window_shuts_with_the_throwing() {
    let mut party = throwing(2);
    party.pass(9000);
    party.throw(0, Rock).unwrap();
    party.pass(1000);
    assert_eq!(party.play(0, CANCEL), Err(Refusal::TooLateToCancel));
    assert_eq!(party.throw(1, Rock), Err(Refusal::NotThrowing));
}

#[test]
fn the_same_throw_again_changes_nothing_and_another_is_refused() {
    let mut party = throwing(2);
    party.throw(0, Rock).unwrap();
    party.pass(1000);
    let before = party.room.clone();
    party.throw(0, Rock).unwrap();
    assert_eq!(party.room, before);
    assert_eq!(party.throw(0, Paper), Err(Refusal::AlreadyThrown));
}

#[test]
fn throwing_ends_early_once_everyone_has_thrown_and_every_window_has_shut() {
    let mut party = throwing(2);
    party.throw(0, Rock).unwrap();
    party.pass(500);
    party.throw(1, Paper).unwrap();
    party.pass(2999);
    assert_eq!(party.table().phase, Phase::Throwing);
    let mut wavering = party.clone();
    party.pass(1);
    assert_eq!(party.table().phase, Phase::Results);

    wavering.play(1, CANCEL).unwrap();
    assert_eq!(wavering.room.deadline(), Some(13_000));
}

#[test]
fn a_throw_for_the_last_round_is_refused() {
    let mut party = throwing(2);
    party.reveal(&[Rock, Rock]);
    party.pass_to(Phase::Throwing);
    assert_eq!(party.play(0, Move::Throw { choice: Rock, round: Some(1) }), Err(Refusal::WrongRound(2)));
    party.play(0, Move::Throw { choice: Rock, round: Some(2) }).unwrap();
}

#[test]
fn others_see_who_has_thrown_and_never_what() {
    let [rock, spock] = [Rock, Spock].map(|choice| {
        let mut party = throwing(3);
        party.throw(0, choice).unwrap();
        party
    });
    for viewer in [Some(1), None] {
        assert_eq!(rock.all_sent_to(viewer), spock.all_sent_to(viewer));
        assert_eq!(rock.state(viewer)["leaderboard"][0]["hasThrown"], true);
    }
    assert_ne!(rock.all_sent_to(Some(0)), spock.all_sent_to(Some(0)));
}

#[test]
fn what_one_throw_sends_does_not_grow_with_the_room() {
    let sent = |players| {
        let mut party = Party::started(players, json!({}));
        party.pass(3000);
        party.throw(1, Rock).unwrap();
        let entry = party.log.last().unwrap();
        [0, 1].map(|seat| to_json(&party.told(entry, Some(seat))).to_string())
    };
    assert_eq!(sent(2), sent(1000));
}
