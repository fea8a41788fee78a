use parlor::games::{
    Seat, Seed,
    room::{self, RoomAction},
    rpsls::{
        Fate,
        Gesture::{self, Lizard, Paper, Rock, Scissors, Spock},
        Move, Outcome, Part, Phase, Refusal,
    },
};
use serde_json::json;

use super::{Party, throwing, throwing_with};

fn knockout(players: u16) -> Party {
    throwing_with(players, json!({"mode": "knockout"}))
}

impl Party {
    fn field(&self) -> Vec<u16> {
        self.table().bracket.as_ref().unwrap().field().into_iter().map(|seat| seat.0).collect()
    }

    /// Those who are in the round throw these, in the order of their seats, and play goes on to the next throw.
    pub(super) fn round(&mut self, choices: &[Gesture]) -> Outcome {
        let throwers = Vec::from_iter(self.table().seats_where(|player| player.part == Part::Throwing));
        throwers.into_iter().zip(choices).for_each(|(seat, &choice)| self.throw(seat.0, choice).unwrap());
        let outcome = self.reveal(&[]);
        while let Some(deadline) = self.room.deadline().filter(|_| self.table().phase != Phase::Throwing) {
            self.pass(deadline - self.context.now);
        }
        outcome
    }

    fn call(&mut self, by: u16, choice: Option<Gesture>, seat: Option<u16>) -> Result<(), Refusal> {
        self.play(by, Move::Call { choice, seat: seat.map(Seat) }).map(drop)
    }

    pub(super) fn places(&self) -> Vec<(u16, u32)> {
        self.table().podium.as_ref().unwrap().placings.iter().map(|one| (one.seat.0, one.rank)).collect()
    }
}

#[test]
fn the_lower_half_drops_out_until_two_play_to_three_wins() {
    let mut party = knockout(8);
    assert_eq!(party.round(&[Paper, Paper, Paper, Paper, Rock, Rock, Rock, Rock]), Outcome::Cut);
    assert_eq!(party.field(), [0, 1, 2, 3]);
    assert_eq!(party.throw(4, Rock), Err(Refusal::NotInRound));
    assert_eq!(party.round(&[Spock; 4]), Outcome::Level);
    assert_eq!(party.round(&[Lizard, Rock, Rock, Lizard]), Outcome::Cut);
    assert_eq!(party.field(), [1, 2]);
    for (throws, outcome) in
        [([Rock, Paper], Outcome::Win), ([Rock, Rock], Outcome::Level), ([Rock, Lizard], Outcome::Win)]
    {
        assert_eq!(party.round(&throws), outcome);
    }
    party.round(&[Rock, Paper]);
    assert_eq!(party.table().at_match_point(), [Seat(2)]);
    party.round(&[Rock, Paper]);
    assert_eq!(party.places(), [(2, 1), (1, 2), (0, 3), (3, 3), (4, 5), (5, 5), (6, 5), (7, 5)]);
    party.assert_survives_the_wire(Some(4));
    party.assert_survives_storage();
}

#[test]
fn equals_stay_together_and_a_missing_throw_is_the_lowest() {
    let mut party = knockout(7);
    party.round(&[Paper, Paper, Rock, Rock, Rock, Rock]);
    assert_eq!(party.field(), [0, 1], "two are nearer to half than six");
    let mut party = knockout(4);
    party.round(&[Rock, Rock, Rock]);
    assert_eq!(party.field(), [0, 1, 2]);
}

#[test]
fn one_who_beats_a_level_field_waits_in_the_final() {
    let mut party = knockout(3);
    assert_eq!(party.round(&[Rock, Paper, Rock]), Outcome::Bye);
    assert_eq!(party.table().entrant(Seat(1)).fate, Fate::Through);
    party.call(1, Some(Scissors), None).unwrap();
    assert_eq!(party.round(&[Paper, Scissors]), Outcome::Cut);
    assert_eq!((party.field(), party.table().entrant(Seat(1)).right_calls), (vec![1, 2], 1));
}

#[test]
fn those_who_are_out_or_late_call_the_winner_for_points_of_their_own() {
    let mut party = knockout(4);
    assert_eq!(party.call(0, Some(Rock), None), Err(Refusal::StillIn));
    party.round(&[Paper, Paper, Rock, Rock]);
    party.ask(4, RoomAction::Join {}).unwrap();
    for (choice, seat) in [(None, None), (Some(Rock), Some(0)), (None, Some(3)), (None, Some(999))] {
        assert_eq!(party.call(2, choice, seat), Err(Refusal::BadCall));
    }
    party.call(2, None, Some(1)).unwrap();
    party.call(2, None, Some(0)).unwrap();
    party.call(3, None, Some(1)).unwrap();
    party.call(4, Some(Spock), None).unwrap();
    party.reveal(&[Spock, Rock]);
    assert_eq!(party.call(3, None, Some(0)), Err(Refusal::NotCalling));
    party.pass_to(Phase::Throwing);
    party.round(&[Spock, Rock]);
    assert_eq!([2, 3, 4].map(|seat| party.table().entrant(Seat(seat)).right_calls), [1, 0, 1]);
    assert_eq!(throwing(2).call(0, Some(Rock), None), Err(Refusal::NotCalling));
}

#[test]
fn a_finalist_who_leaves_or_is_removed_hands_the_other_the_match() {
    for (by, action) in [(1, RoomAction::Leave {}), (0, RoomAction::RemovePlayer { seat: Seat(1) })] {
        let mut party = knockout(2);
        party.round(&[Rock, Paper]);
        party.ask(by, action).unwrap();
        party.round(&[Rock]);
        assert_eq!(party.places()[0], (0, 1));
    }
}

#[test]
fn the_mode_changes_only_between_matches() {
    let change = || RoomAction::UpdateSettings(serde_json::from_value(json!({"mode": "knockout"})).unwrap());
    let mut party = throwing(2);
    party.round(&[Rock, Paper]);
    assert_eq!(party.ask(0, change()), Err(room::Refusal::Game(Refusal::ModeFixed)));
    assert_eq!(party.play(1, Move::EndMatch {}), Err(Refusal::NotHost));
    party.play(0, Move::EndMatch {}).unwrap();
    assert_eq!(party.places(), [(1, 1), (0, 2)]);
    party.ask(0, change()).unwrap();
    party.ask(0, RoomAction::Start {}).unwrap();
    party.pass_to(Phase::Throwing);
    assert_eq!((party.field(), party.scores()), (vec![0, 1], vec![(0, 0); 2]));
}

/// Each round's last throw comes after 5 s, and can then be cancelled for 3 more.
#[test]
fn a_hundred_people_have_a_champion_in_five_minutes() {
    let mut lengths = Vec::from_iter((0..40).map(|seed| {
        let (mut party, mut chance) =
            (Party::started(100, json!({"mode": "knockout"})), Seed::chosen(seed).chance("throws"));
        party.pass_to(Phase::Throwing);
        while party.table().phase != Phase::Finished {
            party.pass(5000);
            party.round(&[(); 100].map(|()| chance.pick(Gesture::all()).unwrap()));
        }
        assert_eq!(party.places().iter().filter(|&&(_, rank)| rank == 1).count(), 1);
        party.context.now / 1000
    }));
    lengths.sort_unstable();
    println!("median {} s, longest {} s", lengths[20], lengths[39]);
    assert!(lengths[37] <= 300, "{lengths:?}");
}
