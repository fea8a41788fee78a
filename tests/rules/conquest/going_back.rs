//! Undo, rewind and restart.

use parlor::games::{
    Game as _, Level, Seat,
    conquest::{Event, Force, Map, Move, Phase, Refusal, Rolls, Stage, Table},
    room::{Action, Command, LONGEST_LOG, RoomAction, RoomRefusal, Version},
};
use serde_json::json;

use super::{Game, bid, end};

const UNDO: Move = Move::Undo {};
const AGREE: Move = Move::Answer { agree: true };
const REFUSE: Move = Move::Answer { agree: false };

fn rewind(action_index: Version) -> Move {
    Move::RewindToAction { action_index }
}

fn restart(nukes: u32) -> Move {
    Move::RestartGameWithNuking { nuke_count: Some(nukes) }
}

/// Seat 0 has begun the first turn.
fn in_play(players: u16) -> Game {
    let mut game = Game::at_bidding(players, 3);
    (0..players).for_each(|seat| _ = game.play(seat, bid(u32::from(seat == 0))).unwrap());
    game.follow();
    game
}

fn place_one(game: &mut Game) {
    let territory_id = game.table().board.held_by(Seat(0)).next().unwrap();
    game.play(0, Move::PlaceUnit { territory_id, count: 1 }).unwrap();
}

/// Takes seat 0 to its attacks, and answers with one that needs dice.
fn reach_an_attack(game: &mut Game) -> Move {
    while game.turn().phase != Phase::Invade {
        game.idle(0).unwrap();
    }
    let table = game.table();
    let routes = table.board.held_by(Seat(0)).flat_map(|from| table.targets(Seat(0), from).map(move |to| (from, to)));
    let (from, to) = routes
        .filter(|&(_, to)| table.board[to].pieces() > 0)
        .max_by_key(|&(from, _)| table.board[from].units)
        .unwrap();
    Move::attack(from, to, Force { units: table.board[from].units - 1, ..Force::default() }, Rolls::All)
}

#[test]
fn moves_are_undone_one_by_one_back_to_the_start_of_the_turn() {
    let mut game = in_play(2);
    let mut positions: Vec<Table> = Vec::new();
    for step in 0..4 {
        positions.push(game.table().clone());
        if step < 2 { place_one(&mut game) } else { drop(game.idle(0).unwrap()) }
    }
    assert_eq!(game.play(1, UNDO), Err(Refusal::NotYourTurn));
    while let Some(earlier) = positions.pop() {
        game.play(0, UNDO).unwrap();
        assert_eq!(*game.table(), earlier);
    }
    assert_eq!(game.play(0, UNDO), Err(Refusal::NothingToUndo));
    assert_eq!(game.state(None)["rewound"], false);
    game.assert_survives_storage();
}

#[test]
fn undo_never_crosses_dice_a_draw_a_bid_or_the_end_of_a_turn() {
    let mut game = Game::at_bidding(2, 3);
    game.play(0, bid(1)).unwrap();
    assert_eq!(game.play(0, UNDO), Err(Refusal::NothingToUndo));

    let mut game = in_play(2);
    let mut buying = game.clone();
    while buying.turn().phase != Phase::BuyCards {
        buying.idle(0).unwrap();
    }
    buying.play(0, Move::BuyCards { decks: vec![parlor::games::conquest::Commander::Land] }).unwrap();
    assert_eq!(buying.play(0, UNDO), Err(Refusal::NothingToUndo));

    let attack = reach_an_attack(&mut game);
    game.play(0, attack).unwrap();
    game.play(0, end(Phase::Invade)).unwrap();
    game.play(0, UNDO).unwrap();
    assert_eq!(game.play(0, UNDO), Err(Refusal::NothingToUndo));
    game.play(0, end(Phase::Invade)).unwrap();
    game.play(0, end(Phase::Fortify)).unwrap();
    assert_eq!([game.play(0, UNDO), game.play(1, UNDO)], [Err(Refusal::NotYourTurn), Err(Refusal::NothingToUndo)]);
}

#[test]
fn a_rewind_needs_every_other_human_and_the_same_attack_then_rolls_the_same_dice() {
    let mut game = in_play(3);
    let attack = reach_an_attack(&mut game);
    let (index, position) = (game.room.version, game.table().clone());
    let dice = |events: Vec<Event>| {
        Vec::from_iter(events.into_iter().filter(|event| matches!(event, Event::DiceRolled { .. })))
    };
    let first = dice(game.play(0, attack.clone()).unwrap());

    game.play(0, rewind(index)).unwrap();
    assert_eq!(
        [game.play(0, AGREE), game.play(1, rewind(index))],
        [Err(Refusal::NotAsked), Err(Refusal::ProposalOpen)]
    );
    game.play(1, AGREE).unwrap();
    assert_eq!((game.room.game.awaited(), *game.table() == position), (vec![Seat(2)], false));
    game.play(2, AGREE).unwrap();
    assert_eq!((game.table(), game.room.version), (&position, index + 4));
    assert_eq!(dice(game.play(0, attack).unwrap()), first);
    assert_eq!(game.state(None)["rewound"], true);
}

#[test]
fn a_refusal_a_move_a_withdrawal_or_a_minutes_silence_drops_a_proposal() {
    let mut proposed = in_play(3);
    proposed.play(1, rewind(proposed.room.version - 1)).unwrap();
    let endings: [fn(&mut Game); 4] =
        [|game| _ = game.play(2, REFUSE), |game| _ = game.play(1, REFUSE), place_one, |game| game.pass(1)];
    for ending in endings {
        let mut game = proposed.clone();
        game.pass(59_999);
        assert!(game.room.game.procedure.proposal.is_some());
        ending(&mut game);
        assert_eq!((game.play(2, AGREE), game.room.game.procedure.rewound), (Err(Refusal::NoProposal), false));
    }
}

#[test]
fn a_rewind_stays_within_an_unfinished_game() {
    let mut game = in_play(2);
    let (start, latest) = (game.room.game.procedure.started_at, game.room.version);
    assert_eq!(game.play(0, rewind(latest + 1)), Err(Refusal::NoSuchAction(latest)));
    assert_eq!(game.play(0, rewind(start - 1)), Err(Refusal::BeforeTheStart(start)));
    game.play(1, Move::Resign {}).unwrap();
    assert_eq!(game.play(0, rewind(start)), Err(Refusal::GameOver));
}

#[test]
fn alone_against_bots_a_rewind_is_at_once_and_the_bots_then_wait_five_seconds() {
    let mut game = Game::lobby(1, json!({"seed": 3, "botPace": "instant"}));
    for action in [RoomAction::AddBot { level: Level::Easy }, RoomAction::Start {}] {
        game.ask(0, action).unwrap();
    }
    game.idle(0).unwrap();
    let (index, position) = (game.room.version, game.table().clone());
    let bots_bid = game.move_bot();
    game.context.now = 1000;
    game.play(0, rewind(index)).unwrap();
    assert_eq!((game.table(), game.room.wake_at()), (&position, Some(6000)));
    assert_eq!(game.move_bot(), bots_bid);
}

#[test]
fn a_restart_deals_a_new_game_to_the_same_table_and_opens_the_old_ones_secrets() {
    let mut game = Game::started(2, json!({}));
    game.follow();
    let before = game.state(None);
    assert_eq!(game.play(1, restart(9)), Err(Refusal::TooManyNukes));
    game.play(1, restart(8)).unwrap();
    assert_eq!(game.state(None)["seedHash"], before["seedHash"]);
    game.play(0, AGREE).unwrap();
    let nuked = Map::world().territories().filter(|&id| game.table().board[id].nuked).count();
    assert!(nuked == 8 && game.state(None)["seedHash"] != before["seedHash"]);
    assert_eq!(game.room.game.secrets_begin(), game.room.version);

    game.play(1, Move::Resign {}).unwrap();
    game.play(0, restart(0)).unwrap();
    assert!(matches!(game.table().stage, Stage::Setup(_)), "after the end it is dealt at once");
    assert_eq!(game.state(None)["players"][1]["invited"], true);
    game.assert_survives_storage();
}

#[test]
fn a_room_whose_log_is_full_takes_only_a_way_out() {
    let mut game = Game::at_bidding(2, 1);
    game.room.version = LONGEST_LOG - 1;
    game.play(0, bid(0)).unwrap();
    let late = Command { by: crate::harness::player(1), action: Action::Move(bid(0)) };
    assert_eq!(game.execute(late), Err(RoomRefusal::TooLong.into()));
    game.play(1, Move::Resign {}).unwrap();
}
