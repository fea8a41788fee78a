use parlor::games::{
    Seat,
    conquest::{Commander, Map, Move, Phase, Refusal, Terrain},
};

use super::{Game, end, force, id};

fn hire(commander_type: Commander, key: &str) -> Move {
    Move::PlaceCommander { territory_id: id(key), commander_type }
}

fn build(key: &str) -> Move {
    Move::PlaceSpaceBase { territory_id: id(key) }
}

#[test]
fn income_is_a_third_of_the_territories_but_at_least_three_plus_regions() {
    let mut game = Game::arranged(Phase::Fortify, 1);
    assert_eq!(game.table().board.income(Seat(1)), 3);
    // North America, and South America but for a nuked Patagonia.
    for territory in Map::world().of(Terrain::Land).take(12) {
        game.put(1, territory.key(), 1, &[]);
    }
    assert_eq!(game.table().board.income(Seat(1)), 13 / 3 + 5);
    game.table_mut().board[id("patagonia")].nuked = true;
    game.put(1, "alaska", 1, &[]).space_base = true;

    game.play(0, end(Phase::Fortify)).unwrap();
    let player = game.table().players[1];
    assert_eq!((player.energy, player.reserve, game.at("alaska").units), (11, 11, 2));
}

#[test]
fn deploying_ends_with_the_last_unit_and_hiring_is_skipped_if_nothing_is_affordable() {
    for (energy, next) in [(2, Phase::Invade), (3, Phase::Build)] {
        let mut game = Game::arranged(Phase::Deploy, 1);
        let player = &mut game.table_mut().players[0];
        (player.reserve, player.energy) = (5, energy);
        game.play(0, Move::PlaceUnit { territory_id: id("coral-coast"), count: 2 }).unwrap();
        assert_eq!(game.play(0, end(Phase::Deploy)), Err(Refusal::UnitsLeftToPlace));
        game.play(0, Move::AutoPlace {}).unwrap();
        assert_eq!((game.at("coral-coast").units, game.turn().phase), (6, next));
    }
}

#[test]
fn commanders_cost_three_and_come_one_of_a_kind() {
    let mut game = Game::arranged(Phase::Build, 1);
    game.table_mut().players[0].energy = 5;
    assert_eq!(game.play(0, hire(Commander::Naval, "outback")), Err(Refusal::NotYourTerritory(id("outback"))));
    game.play(0, hire(Commander::Naval, "coral-coast")).unwrap();
    assert_eq!(game.at("coral-coast").force(), force(1, &[Commander::Naval]));
    assert_eq!(game.play(0, hire(Commander::Naval, "coral-coast")), Err(Refusal::CommanderInPlay(Commander::Naval)));
    assert_eq!(
        game.play(0, hire(Commander::Space, "coral-coast")),
        Err(Refusal::NotEnoughEnergy { needed: 3, available: 2 })
    );
}

#[test]
fn bases_cost_five_stand_on_land_and_number_four_at_most() {
    let mut game = Game::arranged(Phase::Build, 1);
    game.table_mut().players[0].energy = 30;
    for key in ["hawaii", "alaska", "alberta", "mexico"] {
        game.put(0, key, 1, &[]);
    }
    assert_eq!(game.play(0, build("hawaii")), Err(Refusal::BaseNeedsLand));
    game.play(0, build("alaska")).unwrap();
    assert_eq!(game.play(0, build("alaska")), Err(Refusal::BaseExists(id("alaska"))));
    for key in ["alberta", "mexico", "coral-coast"] {
        game.play(0, build(key)).unwrap();
    }
    game.put(0, "brazil", 1, &[]);
    assert_eq!(game.play(0, build("brazil")), Err(Refusal::TooManyBases));
    assert_eq!(game.table().players[0].energy, 10);
}

#[test]
fn only_the_current_phase_can_be_ended() {
    let mut game = Game::arranged(Phase::Invade, 1);
    assert_eq!(game.play(1, end(Phase::Invade)), Err(Refusal::NotYourTurn));
    game.play(0, end(Phase::Invade)).unwrap();
    assert_eq!(game.play(0, end(Phase::Invade)), Err(Refusal::WrongPhase));
    assert_eq!(game.turn().phase, Phase::Fortify);
}

#[test]
fn fortifying_follows_a_chain_leaves_a_piece_and_ends_the_turn() {
    let mut game = Game::arranged(Phase::Fortify, 1);
    game.put(0, "alaska", 3, &[Commander::Land]);
    game.put(0, "rockies", 1, &[]);
    let march = |force| Move::fortify(id("alaska"), id("rockies"), force);
    assert_eq!(game.play(0, march(force(1, &[]))), Err(Refusal::NotConnected(id("alaska"), id("rockies"))));
    game.put(0, "alberta", 1, &[]);
    assert_eq!(game.play(0, march(force(3, &[Commander::Land]))), Err(Refusal::MustLeavePiece(id("alaska"))));
    game.play(0, march(force(3, &[]))).unwrap();
    assert_eq!((game.at("alaska").force(), game.at("rockies").units), (force(0, &[Commander::Land]), 4));
    assert_eq!(game.turn().seat, Seat(1));
}

#[test]
fn bases_and_landing_sites_are_joined_both_ways() {
    let mut game = Game::arranged(Phase::Fortify, 1);
    for key in ["tycho", "schickard", "alberta"] {
        game.put(0, key, 2, &[]);
    }
    game.put(0, "alaska", 2, &[]).space_base = true;
    let joined = |game: &Game, from, to| game.table().check_route(Seat(0), id(from), id(to)).is_ok();
    assert!(joined(&game, "alberta", "schickard") && joined(&game, "schickard", "alberta"));
    game.put(1, "tycho", 1, &[]);
    assert!(!joined(&game, "alaska", "schickard"));
}
