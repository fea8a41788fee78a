use parlor::games::{
    Level, Seat,
    conquest::{Commander, Map, Move, Owner, Refusal, SetupPhase, Stage, Terrain, TerritoryId},
    room::RoomAction,
};
use serde_json::json;

use super::Game;

fn own(game: &Game, seat: u16) -> TerritoryId {
    game.table().board.held_by(Seat(seat)).next().unwrap()
}

#[test]
fn the_deal_follows_the_rules_for_every_table() {
    for (players, units) in [(2, 30), (3, 35), (4, 30), (5, 25)] {
        let game = Game::started(players, json!({"seed": players}));
        let (table, board) = (game.table(), &game.table().board);
        for seat in table.seats() {
            assert_eq!(board.pieces_of(seat) + table.players[seat].reserve, units);
            assert_eq!(board.pieces_of(seat), board.held_by(seat).count() as u32);
            assert!(board.held_by(seat).count().abs_diff(38 / usize::from(players.max(3))) <= 1);
            assert_eq!(table.players[seat].energy, 3);
        }
        let neutral = |terrain| {
            Map::world()
                .of(terrain)
                .filter(|&id| board[id].owner == Some(Owner::Neutral) && board[id].units == 3)
                .count()
        };
        assert_eq!(
            [Terrain::Land, Terrain::Sea, Terrain::Moon].map(neutral),
            [if players == 2 { 12 } else { 0 }, 6, 6]
        );
        assert!(Map::world().of(Terrain::Land).all(|id| board[id].nuked != board[id].owner.is_some()));
    }
}

#[test]
fn nukes_never_split_earth_or_wipe_out_a_region() {
    for seed in 0..300 {
        let game = Game::started(3, json!({"seed": seed, "nukeCount": 8}));
        let board = &game.table().board;
        assert_eq!(Map::world().of(Terrain::Land).filter(|&id| board[id].nuked).count(), 8);
        assert!(Map::world().regions().all(|region| board.habitable(region).next().is_some()));
        let mut reached = vec![own(&game, 0)];
        while let Some(&next) = reached
            .iter()
            .flat_map(|&id| &Map::world()[id].neighbours)
            .find(|&&id| !board[id].nuked && !reached.contains(&id))
        {
            reached.push(next);
        }
        assert_eq!(reached.len(), 42 + 13 - 8, "seed {seed}");
    }
}

#[test]
fn each_phase_goes_round_the_table_before_the_next_begins() {
    let mut game = Game::started(2, json!({"seed": 1}));
    let mut turns = Vec::new();
    while let Stage::Setup(setup) = game.table().stage {
        let territory_id = own(&game, setup.seat.0);
        let chosen = match (setup.phase, setup.phase.commander()) {
            (SetupPhase::Units, _) => Move::PlaceUnit { territory_id, count: setup.allowance },
            (_, Some(commander_type)) => Move::PlaceCommander { territory_id, commander_type },
            (_, None) => Move::PlaceSpaceBase { territory_id },
        };
        game.play(setup.seat.0, chosen).unwrap();
        turns.push((setup.phase, setup.seat.0, setup.allowance));
    }
    let units = [3, 3, 3, 3, 3, 2].map(|count| (SetupPhase::Units, count));
    let pieces =
        [SetupPhase::LandCommander, SetupPhase::DiplomatCommander, SetupPhase::SpaceBase].map(|phase| (phase, 0));
    let expected: Vec<_> =
        units.into_iter().chain(pieces).flat_map(|(phase, count)| [(phase, 0, count), (phase, 1, count)]).collect();
    assert_eq!(turns, expected);
    assert_eq!((game.table().year, game.table().players[0].energy), (1, 3));
}

#[test]
fn bad_placements_are_refused() {
    let mut game = Game::started(2, json!({"seed": 1}));
    let (mine, theirs) = (own(&game, 0), own(&game, 1));
    let place = |territory_id, count| Move::PlaceUnit { territory_id, count };
    assert_eq!(game.play(1, place(theirs, 1)), Err(Refusal::NotYourTurn));
    assert_eq!(game.play(0, place(theirs, 1)), Err(Refusal::NotYourTerritory(theirs)));
    assert_eq!(game.play(0, place(mine, 0)), Err(Refusal::ZeroCount));
    assert_eq!(game.play(0, place(mine, u32::MAX)), Err(Refusal::TooManyUnits(3)));
    assert_eq!(game.play(0, Move::PlaceSpaceBase { territory_id: mine }), Err(Refusal::WrongPhase));

    game.play(1, Move::AutoPlace {}).unwrap();
    while let count @ 1.. = game.table().units_to_place() {
        game.play(0, place(mine, count)).unwrap();
    }
    let naval = Move::PlaceCommander { territory_id: mine, commander_type: Commander::Naval };
    assert_eq!(game.play(0, naval), Err(Refusal::WrongCommander(Commander::Land)));
    assert_eq!(game.play(0, place(mine, 1)), Err(Refusal::WrongPhase));
}

#[test]
fn setup_ends_at_once_when_nobody_places_by_hand() {
    let mut game = Game::lobby(2, json!({"seed": 1}));
    game.ask(0, RoomAction::AddBot { level: Level::Easy }).unwrap();
    game.ask(0, RoomAction::Start {}).unwrap();
    game.play(0, Move::AutoPlace {}).unwrap();
    assert_eq!(game.table().on_turn(), Some(Seat(1)));
    game.play(1, Move::AutoPlace {}).unwrap();
    assert_eq!(game.table().stage, Stage::Bidding);
    for seat in game.table().seats() {
        assert_eq!((game.table().board.pieces_of(seat), game.table().board.bases_of(seat).count()), (35 + 2, 1));
    }
}

#[test]
fn a_secret_seed_stays_secret_until_the_end() {
    let game = Game::started(2, json!({}));
    let seed = parlor::games::Seed::secret(&game.context.entropy);
    assert_eq!(game.table().seed_hash, Some(seed.hash()));
    for viewer in [Some(0), Some(1), None] {
        assert!(!game.all_sent_to(viewer).contains(seed.as_str()));
    }
}
