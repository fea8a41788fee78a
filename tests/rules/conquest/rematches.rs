//! Who plays in a room's next game, and what a restart costs.

use parlor::games::{
    Game as _, Level, Progress, Scoresheet, Seat,
    conquest::{Conquest, Event, Move, ProcedureEvent, Stage, StandIn},
    room::RoomAction,
};
use serde_json::json;

use super::Game;
use crate::harness::player;

const REMATCH: Move = Move::RestartGameWithNuking { nuke_count: None };

/// Seat 1 has resigned.
fn finished(settings: serde_json::Value) -> Game {
    let mut game = Game::started(2, settings);
    game.play(1, Move::Resign {}).unwrap();
    game.follow();
    game
}

fn against_a_bot(settings: serde_json::Value) -> Game {
    let mut game = Game::lobby(1, settings);
    for action in [RoomAction::AddBot { level: Level::Easy }, RoomAction::Start {}] {
        game.ask(0, action).unwrap();
    }
    game
}

fn forfeit(events: Vec<Event>) -> Option<Scoresheet> {
    events.iter().find_map(Conquest::forfeit)
}

#[test]
fn a_bot_of_its_own_takes_the_seat_of_whoever_left_or_was_erased() {
    let departures: [fn(&mut Game); 2] =
        [|game| _ = game.ask(1, RoomAction::Leave {}).unwrap(), |game| game.context.erased = vec![Seat(1)]];
    for depart in departures {
        let mut game = finished(json!({}));
        depart(&mut game);
        game.play(0, REMATCH).unwrap();
        game.idle(0).unwrap();
        assert_eq!((game.room.roster.seat_kept_for(player(1)), &game.table().stage), (None, &Stage::Bidding));
        assert!(game.move_bot().is_some());
        game.assert_survives_storage();
    }
}

#[test]
fn a_room_in_which_a_bot_stands_in_for_someone_who_left_plays_on() {
    let mut game = Game::at_bidding(2, 1);
    game.room.roster.members[1].left = true;
    game.room.game.apply(&ProcedureEvent::StandInSeated { seat: Seat(1), until: StandIn::UntilBack }.into());
    assert!(game.move_bot().unwrap().contains(&Event::BidSealed { seat: Seat(1) }));
}

#[test]
fn a_rematch_waits_for_the_invited_and_has_no_result_without_them() {
    let mut game = finished(json!({}));
    for _ in 0..2 {
        assert_eq!(forfeit(game.play(0, REMATCH).unwrap()), None);
        assert_eq!(forfeit(game.play(0, REMATCH).unwrap()), None);
        game.idle(0).unwrap();
        assert_eq!((game.room.game.awaited(), game.room.wake_at()), (vec![Seat(1)], None));
        game.play(0, Move::Resign {}).unwrap();
        assert_eq!((game.room.game.progress(), game.room.game.scoresheet()), (Progress::Finished, None));
        assert_eq!((game.room.game.awaited(), &game.state(None)["rated"]), (vec![], &json!(false)));
    }
}

#[test]
fn any_sign_of_wanting_to_play_accepts() {
    for acceptance in [Move::Answer { agree: true }, Move::TakeBackSeat {}, Move::AutoPlace {}, REMATCH] {
        let mut game = finished(json!({}));
        game.play(0, REMATCH).unwrap();
        game.play(1, acceptance).unwrap();
        game.play(1, Move::Resign {}).unwrap();
        assert!(game.room.game.scoresheet().unwrap().rated);
    }
}

#[test]
fn a_refusal_the_clock_or_another_player_gives_an_invited_seat_to_a_bot_and_the_host_passes_on() {
    let endings: [fn(&mut Game); 4] = [
        |game| _ = game.play(0, Move::Answer { agree: false }).unwrap(),
        |game| _ = game.play(0, Move::Resign {}).unwrap(),
        |game| _ = game.play(1, Move::HandToBot { seat: Seat(0) }).unwrap(),
        |game| game.pass(60_000),
    ];
    for ending in endings {
        let mut game = finished(json!({"turnSeconds": 60}));
        game.play(1, REMATCH).unwrap();
        ending(&mut game);
        let roster = &game.room.roster;
        assert_eq!((roster.seat_kept_for(player(0)), roster.host), (None, Some(Seat(1))));
        assert!(game.room.next_bot().is_some() && game.table().resigned.is_empty());
    }
}

#[test]
fn restarting_a_rated_game_without_another_humans_agreement_is_a_loss() {
    let lost = forfeit(against_a_bot(json!({})).play(0, REMATCH).unwrap()).unwrap();
    assert_eq!((lost.rated, lost.standings[1].seat, lost.standings[1].rank), (true, Seat(0), 2));
    assert_eq!(forfeit(against_a_bot(json!({"hints": true})).play(0, REMATCH).unwrap()), None);

    let mut agreed = Game::started(2, json!({}));
    let mut imposed = agreed.clone();
    agreed.play(0, REMATCH).unwrap();
    assert_eq!(forfeit(agreed.play(1, Move::Answer { agree: true }).unwrap()), None);
    imposed.play(0, Move::HandToBot { seat: Seat(1) }).unwrap();
    assert_eq!(forfeit(imposed.play(0, REMATCH).unwrap()).unwrap().standings[0].seat, Seat(1));
    assert!(imposed.room.game.procedure.is_invited(Seat(1)));
}

#[test]
fn a_rewind_is_a_loss_only_if_it_takes_a_rated_game_from_a_human_who_could_not_vote() {
    let rewind = |game: &mut Game| game.play(0, Move::RewindToAction { action_index: game.room.version }).unwrap();
    assert_eq!(forfeit(rewind(&mut against_a_bot(json!({})))), None);

    let (mut before, hand_over) = (Game::started(2, json!({})), Move::HandToBot { seat: Seat(1) });
    let mut during = before.clone();
    before.play(0, hand_over.clone()).unwrap();
    assert_eq!(forfeit(rewind(&mut before)).unwrap().standings[0].seat, Seat(1));
    assert_eq!(forfeit(rewind(&mut before)), None, "the game is no longer rated");

    rewind(&mut during);
    assert_eq!(forfeit(during.play(1, hand_over).unwrap()), None);
    assert_eq!((&during.room.game.procedure.proposal, during.room.game.procedure.rewound), (&None, false));
}
