use parlor::games::{
    Seat,
    room::RoomAction,
    rpsls::{
        Award, Callout, Commentary,
        Gesture::{Lizard, Paper, Rock, Scissors, Spock},
        Move, Phase, Title,
    },
};
use serde_json::json;

use super::{Party, throwing, throwing_with};

#[test]
fn the_podium_stays_as_it_was_won_whoever_comes_or_goes() {
    let mut party = throwing_with(3, json!({"firstTo": 1}));
    party.round(&[Rock, Paper, Rock]);
    let won = party.state(None)["podium"].take();
    party.ask(3, RoomAction::Join {}).unwrap();
    party.ask(0, RoomAction::RemovePlayer { seat: Seat(1) }).unwrap();
    party.ask(4, RoomAction::Join {}).unwrap();
    assert_eq!((party.places(), &party.state(None)["podium"]), (vec![(1, 1), (0, 2), (2, 2)], &won));
    assert_eq!(party.room.view(None, &party.names).roster.name(Seat(1)), "Player 1", "nobody is given that seat");
    party.assert_survives_the_wire(None);
}

#[test]
fn equals_share_a_step_and_a_leaver_stands_below_those_who_played_on() {
    let mut party = throwing_with(7, json!({"firstTo": 2}));
    party.reveal(&[Rock, Paper, Rock, Rock, Rock, Rock, Rock]);
    party.ask(2, RoomAction::Leave {}).unwrap();
    party.pass_to(Phase::Throwing);
    (0..2).for_each(|_| _ = party.round(&[Paper, Rock, Rock, Rock, Rock, Rock]));
    assert_eq!(party.places(), [(0, 1), (1, 2), (3, 3), (4, 3), (5, 3), (6, 3), (2, 7)]);
}

#[test]
fn awards_and_habits_follow_from_the_throws() {
    let mut party = throwing(3);
    for throws in [[Paper, Rock, Rock], [Spock, Rock, Scissors], [Scissors, Rock, Lizard], [Scissors, Rock, Spock]] {
        party.round(&throws);
        while party.table().tiebreak > 0 {
            party.round(&[Paper]);
        }
    }
    party.play(0, Move::EndMatch {}).unwrap();
    let podium = party.table().podium.as_ref().unwrap();
    assert_eq!((party.places()[0], podium.placing_of(Seat(1)).unwrap().throws), ((0, 1), [4, 0, 0, 0, 0]));
    let award = |title, seat, count| Award { title, seat: Seat(seat), count };
    assert_eq!(
        podium.awards,
        [award(Title::GiantKiller, 1, 2), award(Title::MostPredictable, 1, 4), award(Title::WildCard, 2, 4)]
    );
}

#[test]
fn a_match_that_is_ended_before_anyone_scores_has_no_podium() {
    let mut party = throwing(2);
    party.throw(1, Rock).unwrap();
    party.play(0, Move::EndMatch {}).unwrap();
    assert_eq!((party.table().phase, party.table().started, party.room.deadline()), (Phase::Idle, false, None));
}

#[test]
fn streaks_comebacks_and_new_leaders_are_called_out() {
    let (mut party, mut commentary) = (throwing(2), Commentary::default());
    let mut win = |party: &mut Party, seat: usize| {
        let told = party.log.len();
        party.reveal(&[[Paper, Rock], [Rock, Paper]][seat]);
        let events = party.log[told..].iter().flat_map(|entry| &entry.events).filter_map(|event| event.of_game());
        events.for_each(|event| commentary.hear(event, party.table()));
        party.pass_to(Phase::Throwing);
        commentary.callout
    };
    let said = [0, 0, 1, 1, 0].map(|seat| win(&mut party, seat));
    let (first, second) = (Seat(0), Seat(1));
    assert_eq!(
        said,
        [
            None,
            Some(Callout::Streak(first, 2)),
            None,
            Some(Callout::Comeback(second, 2)),
            Some(Callout::TakesTheLead(first))
        ]
    );
}

#[test]
fn a_pause_during_the_countdown_runs_no_round() {
    let mut party = Party::started(2, json!({}));
    party.follow();
    party.pass(1000);
    party.ask(0, RoomAction::Pause {}).unwrap();
    party.pass(60_000);
    assert_eq!((party.table().phase, party.table().round), (Phase::Idle, 0));
    party.ask(0, RoomAction::Resume {}).unwrap();
    assert_eq!(party.time_left(), 3000);
}
