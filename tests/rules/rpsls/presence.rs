use parlor::games::{
    Level, Seat,
    room::{Namesake, RoomAction, RoomRefusal, SystemCommand},
    rpsls::{Gesture::*, Move, Outcome, Phase, Refusal},
};
use serde_json::json;

use super::{Party, throwing, throwing_with};
use crate::harness::player;

const JOIN: RoomAction = RoomAction::Join {};
const LEAVE: RoomAction = RoomAction::Leave {};

impl Party {
    /// Player 3 joins under the name of whoever is in `seat`.
    fn impersonate(&mut self, seat: u16, absent_for: i64, has_account: bool) -> Result<(), RoomRefusal> {
        self.context.namesake = Some(Namesake { seat: Seat(seat), absent_for, has_account });
        let joined = self.ask(3, JOIN);
        self.context.namesake = None;
        joined.map(drop).map_err(|refusal| match refusal {
            parlor::games::room::Refusal::Room(refusal) => refusal,
            other => panic!("{other:?}"),
        })
    }
}

#[test]
fn a_leavers_throw_and_loss_count_and_their_record_waits_for_them() {
    let mut party = throwing(3);
    party.throw(1, Paper).unwrap();
    party.ask(1, LEAVE).unwrap();
    party.ask(2, LEAVE).unwrap();
    assert_eq!(party.reveal(&[Rock]), Outcome::Win);
    party.pass(3000);
    assert_eq!((party.table().phase, party.room.wake_at()), (Phase::Idle, None));
    party.ask(2, JOIN).unwrap();
    assert_eq!((party.table().phase, party.scores()), (Phase::Starting, vec![(0, 1), (1, 0), (0, 1)]));
    assert_eq!(party.state(Some(2))["you"]["seat"], 2);
}

#[test]
fn with_fewer_than_two_at_the_end_of_the_countdown_the_room_goes_idle() {
    let mut party = Party::started(2, json!({}));
    party.ask(1, LEAVE).unwrap();
    party.pass(3000);
    assert_eq!((party.table().phase, party.table().round, party.room.wake_at()), (Phase::Idle, 0, None));
    assert_eq!(party.state(None)["leaderboard"].as_array().unwrap().len(), 1);
}

#[test]
fn two_missed_rounds_running_make_a_player_away_until_they_join_or_throw() {
    let mut party = throwing(4);
    let away = |party: &Party| party.table().players.iter().map(|player| player.away).collect::<Vec<_>>();
    party.reveal(&[]);
    party.pass_to(Phase::Throwing);
    party.reveal(&[Rock, Paper]);
    assert_eq!(away(&party), [false, false, true, true]);
    party.pass_to(Phase::Throwing);
    party.ask(2, JOIN).unwrap();
    party.throw(3, Rock).unwrap();
    assert_eq!((away(&party), party.table().players[3].has_thrown), (vec![false; 4], false));

    party.reveal(&[]);
    party.pass_to(Phase::Throwing);
    party.reveal(&[]);
    assert_eq!(away(&party), [true, true, false, false], "a throw, and a return, each start the count again");
}

#[test]
fn a_missed_tiebreak_and_a_round_lost_to_a_restart_make_nobody_away() {
    let mut party = throwing(2);
    party.reveal(&[Rock, Rock]);
    party.pass_to(Phase::Throwing);
    party.reveal(&[]);
    party.pass_to(Phase::Throwing);
    party.reveal(&[]);
    party.pass_to(Phase::Throwing);
    party.context.now += 60_000;
    party.execute_system(SystemCommand::Reload);
    assert!(party.table().players.iter().all(|player| !player.away));
}

#[test]
fn bots_play_only_while_a_human_is_present() {
    let mut party = Party::started(1, json!({}));
    assert_eq!(party.table().phase, Phase::Idle);
    for _ in 0..2 {
        party.ask(0, RoomAction::AddBot { level: Level::Easy }).unwrap();
    }
    party.pass(3000);
    assert_eq!(party.room.next_bot().map(|bot| bot.seat), Some(Seat(1)));
    party.ask(0, LEAVE).unwrap();
    party.pass(13_000);
    assert_eq!((party.table().phase, party.room.wake_at()), (Phase::Idle, None));
}

#[test]
fn a_name_picks_up_the_record_of_a_guest_who_has_gone_but_not_their_sealed_throw() {
    let mut party = throwing(3);
    party.reveal(&[Rock, Paper]);
    party.pass_to(Phase::Throwing);
    party.throw(1, Lizard).unwrap();
    party.ask(0, RoomAction::Lock { locked: true }).unwrap();
    assert_eq!(party.impersonate(1, 9999, false), Err(RoomRefusal::NameInUse));
    assert_eq!(party.impersonate(1, 10_000, true), Err(RoomRefusal::NameTaken));
    party.impersonate(1, 10_000, false).unwrap();

    assert_eq!((party.room.roster.seat_of(player(3)), party.scores()[1]), (Some(Seat(1)), (1, 0)));
    assert_eq!(party.state(Some(3))["you"]["throw"], json!(null));
    assert_eq!(party.play(1, Move::CancelThrow {}), Err(Refusal::TooLateToCancel));
    for guess in [Lizard, Rock] {
        assert_eq!(party.throw(1, guess), Err(Refusal::AlreadyThrown));
    }
    party.reveal(&[Spock]);
    assert_eq!(party.scores()[1], (2, 0));
}

#[test]
fn a_host_can_turn_rejoining_by_name_off() {
    let mut party = throwing_with(2, json!({"rejoinByName": false}));
    party.ask(1, LEAVE).unwrap();
    assert_eq!(party.impersonate(1, 60_000, false), Err(RoomRefusal::NameTaken));
}

#[test]
fn the_hosts_name_brings_the_hosts_powers_only_after_three_minutes() {
    for (absence, host) in [(10_000, Seat(1)), (180_000, Seat(0))] {
        let mut party = throwing(2);
        party.context.host_absent_for = absence;
        party.impersonate(0, absence, false).unwrap();
        assert_eq!(party.room.roster.host, Some(host));
    }
}

#[test]
fn a_removed_player_is_gone_with_their_throw_and_a_lock_keeps_them_out() {
    let mut party = throwing(3);
    party.throw(2, Paper).unwrap();
    party.ask(0, RoomAction::RemovePlayer { seat: Seat(2) }).unwrap();
    party.ask(0, RoomAction::Lock { locked: true }).unwrap();
    assert_eq!(party.ask(2, JOIN), Err(RoomRefusal::RoomLocked.into()));
    party.reveal(&[Rock, Lizard]);
    assert_eq!(party.state(None)["result"]["winners"], json!(["Player 0"]));
    assert_eq!(party.state(None)["leaderboard"].as_array().unwrap().len(), 2);
}

#[test]
fn a_full_room_gives_a_newcomer_the_seat_of_someone_who_has_gone() {
    let mut party = Party::started(1000, json!({}));
    assert_eq!(party.ask(1000, JOIN), Err(RoomRefusal::RoomFull.into()));
    party.pass(3000);
    party.ask(7, LEAVE).unwrap();
    party.reveal(&[Rock, Paper]);
    party.pass(3000);
    party.ask(1000, JOIN).unwrap();
    assert_eq!((party.room.roster.seat_of(player(1000)), party.scores()[7]), (Some(Seat(7)), (0, 0)));
}
