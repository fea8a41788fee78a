//! Nobody can hold a table up, by being there or by being gone.

use parlor::games::{
    Game as _, Seat,
    conquest::{Move, Refusal},
};
use serde_json::json;

use super::{Game, bid};

const AGREE: Move = Move::Answer { agree: true };
const LEAVE_IT_TO_A_BOT: Move = Move::HandToBot { seat: Seat(0) };

/// Seat 0 has begun the first turn.
fn in_play(players: u16, seconds: Option<u32>) -> Game {
    let mut game = Game::started(players, json!({"turnSeconds": seconds}));
    (0..players).for_each(|seat| _ = game.idle(seat).unwrap());
    (0..players).for_each(|seat| _ = game.play(seat, bid(u32::from(seat == 0))).unwrap());
    game.follow();
    game
}

fn propose(game: &mut Game) -> Result<(), Refusal> {
    game.play(0, Move::RewindToAction { action_index: game.room.game.procedure.started_at }).map(drop)
}

#[test]
fn a_player_has_one_proposal_in_a_turn() {
    let mut game = in_play(2, Some(5));
    propose(&mut game).unwrap();
    game.play(1, Move::Answer { agree: false }).unwrap();
    assert_eq!(propose(&mut game), Err(Refusal::AlreadyProposed));
    assert_eq!(game.play(0, Move::RestartGameWithNuking { nuke_count: None }), Err(Refusal::AlreadyProposed));
    game.pass(5000);
    while game.move_bot().is_some() {}
    assert_eq!((game.table().on_turn(), propose(&mut game)), (Some(Seat(1)), Ok(())));
}

#[test]
fn taking_a_seat_back_winds_the_clock_up_once_in_a_turn() {
    let mut game = in_play(2, Some(5));
    for chosen in [LEAVE_IT_TO_A_BOT, Move::TakeBackSeat {}, LEAVE_IT_TO_A_BOT] {
        game.play(0, chosen).unwrap();
    }
    assert_eq!(game.play(0, Move::TakeBackSeat {}), Err(Refusal::AlreadyReturned));
    let mut deserted = game.clone();
    deserted.play(1, Move::HandToBot { seat: Seat(1) }).unwrap();
    deserted.play(0, Move::TakeBackSeat {}).unwrap();
    while game.move_bot().is_some() {}
    game.play(0, Move::TakeBackSeat {}).unwrap();
}

#[test]
fn a_stand_ins_seat_has_no_vote_whenever_the_bot_sat_down() {
    let gone = Move::HandToBot { seat: Seat(2) };
    let mut before = in_play(3, None);
    let mut during = before.clone();
    before.play(0, gone.clone()).unwrap();
    propose(&mut before).unwrap();
    let mut returned = before.clone();
    before.play(1, AGREE).unwrap();

    propose(&mut during).unwrap();
    during.play(1, AGREE).unwrap();
    during.play(0, gone).unwrap();
    assert!(before.room.game.procedure.rewound && during.room.game.procedure.rewound);

    returned.play(2, Move::TakeBackSeat {}).unwrap();
    returned.play(1, AGREE).unwrap();
    assert_eq!(returned.room.game.awaited(), [Seat(2)]);
}
