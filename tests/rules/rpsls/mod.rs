mod bot;
mod knockout;
mod podium;
mod presence;
mod random_play;
mod rounds;
mod throws;
mod verdicts;

use parlor::games::{
    Millis,
    rpsls::{Gesture, Move, Outcome, Phase, Refusal, Rpsls, Table},
};
use serde_json::{Value, json};

use crate::harness::Harness;

type Party = Harness<Rpsls>;

/// A room whose first throw has just begun, at the time 3000.
fn throwing(players: u16) -> Party {
    throwing_with(players, json!({}))
}

fn throwing_with(players: u16, settings: Value) -> Party {
    let mut party = Party::started(players, settings);
    party.follow();
    party.pass(3000);
    assert_eq!(party.table().phase, Phase::Throwing);
    party
}

impl Party {
    fn table(&self) -> &Table {
        &self.room.game.table
    }

    /// To the start of the next such phase.
    fn pass_to(&mut self, phase: Phase) {
        loop {
            self.pass(self.room.deadline().expect("a timer runs") - self.context.now);
            if self.table().phase == phase {
                return;
            }
        }
    }

    fn throw(&mut self, seat: u16, choice: Gesture) -> Result<(), Refusal> {
        self.play(seat, Move::Throw { choice, round: None }).map(drop)
    }

    /// The first seats throw these, and the throws are revealed.
    fn reveal(&mut self, choices: &[Gesture]) -> Outcome {
        (0..).zip(choices).for_each(|(seat, &choice)| self.throw(seat, choice).unwrap());
        self.pass_to(Phase::Results);
        self.table().verdict.as_ref().unwrap().outcome
    }

    fn scores(&self) -> Vec<(u32, u32)> {
        self.table().players.iter().map(|player| (player.wins, player.losses)).collect()
    }

    fn time_left(&self) -> Millis {
        self.state(None)["timeLeftMs"].as_i64().unwrap()
    }
}
