//! The cards that harm nobody's pieces.

use parlor::games::{
    Seat,
    conquest::{Aim, CardId, Commander::*, Effect, Kind::*, Map, Move, Phase, Refusal, Targets, Terrain},
};
use serde_json::json;

use super::{anywhere, at, face, face_on};
use crate::conquest::{Game, force, id, invading::attack};

fn playing() -> Game {
    Game::commanding(Phase::PlayCards, 1)
}

#[test]
fn a_card_is_paid_for_and_spent() {
    let mut game = playing();
    let card_id = game.give(0, face(Muster));
    let play = Move::PlayCard { card_id, targets: at("coral-coast") };
    game.play(0, play.clone()).unwrap();
    assert_eq!((game.at("coral-coast").units, game.energy(0), game.table().players[0].cards.total()), (4, 9, 0));
    assert_eq!(game.play(0, play), Err(Refusal::CardNotHeld));
}

#[test]
fn a_card_needs_its_holder_its_phase_its_commander_and_its_cost() {
    let mut game = playing();
    let theirs = game.give(1, face(Levy));
    for card_id in [theirs, CardId(u32::MAX)] {
        assert_eq!(game.play(0, Move::PlayCard { card_id, targets: anywhere() }), Err(Refusal::CardNotHeld));
    }
    assert_eq!(game.play(1, Move::PlayCard { card_id: theirs, targets: anywhere() }), Err(Refusal::NotYourTurn));
    assert_eq!(game.cast(face(Prestige), anywhere()), Err(Refusal::NeverPlayed));
    assert_eq!(game.cast(face(Ambush), anywhere()), Err(Refusal::TrapMustBeSet));
    game.table_mut().players[0].energy = 1;
    assert_eq!(game.cast(face(Disarmament), anywhere()), Err(Refusal::NotEnoughEnergy { needed: 2, available: 1 }));
    game.put(0, "coral-coast", 1, &[Land]);
    assert_eq!(game.cast(face(Levy), anywhere()), Err(Refusal::NoCommander(Diplomat)));
    game.skip_to(Some(Phase::Invade));
    assert_eq!(game.cast(face(Muster), at("coral-coast")), Err(Refusal::WrongPhase));
}

#[test]
fn muster_reinforces_a_held_territory_of_its_terrain() {
    let homes = [(Terrain::Land, "alaska"), (Terrain::Sea, "hawaii"), (Terrain::Moon, "tycho")];
    for (terrain, home) in homes {
        let mut game = playing();
        let muster = face_on(Muster, terrain);
        assert_eq!(game.cast(muster, anywhere()), Err(Refusal::TargetMissing(Aim::OwnTerritory)));
        assert_eq!(game.cast(muster, at(home)), Err(Refusal::NotYourTerritory(id(home))));
        for (other, key) in homes {
            game.put(0, key, 1, &[]);
            let refusal = (other != terrain).then_some(Refusal::WrongTerrain(id(key), terrain));
            assert_eq!(game.cast(muster, at(key)).err(), refusal);
        }
        assert_eq!(game.at(home).units, 4);
    }
}

#[test]
fn reserves_go_to_up_to_three_different_territories() {
    let mut game = playing();
    let held = ["alaska", "brazil", "china", "india"];
    held.iter().for_each(|key| _ = game.put(0, key, 1, &[]));
    let mut cast = |keys: &[&str]| game.cast(face(Reserves), Targets::territories(keys.iter().copied().map(id))).err();
    assert_eq!(cast(&held), Some(Refusal::TooManyTargets(3)));
    assert_eq!(cast(&["alaska", "china", "alaska"]), Some(Refusal::RepeatedTarget));
    assert_eq!(cast(&["alaska", "outback"]), Some(Refusal::NotYourTerritory(id("outback"))));
    assert_eq!(cast(&[]), Some(Refusal::TargetMissing(Aim::OwnTerritories)));
    assert_eq!((cast(&held[..3]), cast(&held[..1])), (None, None));
    assert_eq!(held.map(|key| game.at(key).units), [3, 2, 2, 1]);
}

#[test]
fn prestige_scores_at_the_end_while_its_commander_lives() {
    let mut game = Game::commanding(Phase::Fortify, 1);
    game.put(0, "coral-coast", 1, &[Diplomat]);
    game.put(1, "outback", 1, &[Land]);
    game.put(1, "alaska", 1, &[]);
    for seat in [0, 0, 1] {
        game.give(seat, face(Prestige));
    }
    let scores = |game: &Game| [0, 1].map(|seat| game.state(Some(0))["players"][seat]["score"].clone());
    assert_eq!(scores(&game), [1, 2]);

    game.table_mut().year = 5;
    game.table_mut().turn_order.reverse();
    game.skip_to(None);
    assert_eq!(scores(&game), [7, 2]);
    let end = game.state(None);
    assert_eq!((&end["winners"], &end["standings"][0]["score"]), (&json!([0]), &json!(7)));
    assert_eq!(end["prestige"][2], json!({"seat": 1, "deck": "diplomat", "points": 0}));
}

#[test]
fn a_sleeper_cell_wakes_as_soon_as_its_territory_is_held() {
    let mut game = Game::commanding(Phase::PlayCards, 2);
    let spared = ["alberta", "alaska", "coral-coast", "outback", "new-guinea"].map(id);
    Map::world().of(Terrain::Land).for_each(|land| game.table_mut().board[land].nuked = !spared.contains(&land));
    game.put(0, "alaska", 9, &[]);
    for _ in 0..15 {
        game.cast(face(SleeperCell), anywhere()).unwrap();
    }
    let asleep = game.hand(0).sleeper_cells;
    let asleep_in = |key| asleep.iter().filter(|cell| cell.territory_id == id(key)).count() as u32;
    assert_eq!(asleep_in("alberta") + asleep_in("outback") + asleep_in("new-guinea"), asleep.len() as u32);
    let woke_at_once = 15 - asleep.len() as u32;
    assert_eq!(game.at("alaska").units + game.at("coral-coast").units, 10 + 5 * woke_at_once);
    assert!(woke_at_once > 0 && asleep_in("alberta") > 0);

    game.skip_to(Some(Phase::Invade));
    game.play(0, attack("alaska", "alberta", force(2, &[]))).unwrap();
    assert_eq!(game.at("alberta").units, 2 + 5 * asleep_in("alberta"));
    assert_eq!(game.hand(0).sleeper_cells.len() as u32, asleep.len() as u32 - asleep_in("alberta"));
}

#[test]
fn reassignment_moves_commanders_anywhere_and_leaves_a_piece() {
    let mut game = playing();
    game.put(0, "coral-coast", 1, &[Diplomat]);
    game.put(0, "tycho", 0, &[Space]);
    game.put(0, "hawaii", 0, &[Naval]);
    let mut cast = |postings: &[(_, &str)]| {
        game.cast(face(Reassignment), Targets::postings(postings.iter().map(|&(who, key)| (who, id(key))))).err()
    };
    assert_eq!(cast(&[]), Some(Refusal::TargetMissing(Aim::Postings)));
    assert_eq!(cast(&[(Land, "tycho")]), Some(Refusal::NoCommander(Land)));
    assert_eq!(cast(&[(Diplomat, "outback")]), Some(Refusal::NotYourTerritory(id("outback"))));
    assert_eq!(cast(&[(Space, "tycho")]), Some(Refusal::AlreadyThere(Space, id("tycho"))));
    assert_eq!(cast(&[(Diplomat, "tycho"), (Diplomat, "hawaii")]), Some(Refusal::RepeatedTarget));
    assert_eq!(cast(&[(Space, "hawaii")]), Some(Refusal::MustLeavePiece(id("tycho"))));
    assert_eq!(cast(&[(Space, "hawaii"), (Naval, "tycho"), (Diplomat, "tycho")]), None);
    let after = ["coral-coast", "tycho", "hawaii"].map(|key| game.at(key));
    assert_eq!(after.map(|holding| holding.force()), [force(1, &[]), force(0, &[Naval, Diplomat]), force(0, &[Space])]);
    assert!(after.iter().all(|holding| holding.is_held_by(Seat(0))));
}

#[test]
fn levy_takes_one_from_each_opponent_who_has_any() {
    let mut game = playing();
    game.cast(face(Levy), anywhere()).unwrap();
    assert_eq!([0, 1, 2].map(|seat| game.energy(seat)), [11, 9, 0]);
}

#[test]
fn embassy_builds_a_base_but_never_a_fifth() {
    let mut game = playing();
    for key in ["alaska", "brazil", "china"] {
        game.put(0, key, 1, &[]).space_base = true;
    }
    game.put(0, "hawaii", 1, &[]);
    game.put(0, "india", 1, &[]);
    assert_eq!(game.cast(face(Embassy), at("alaska")), Err(Refusal::BaseExists(id("alaska"))));
    assert_eq!(game.cast(face(Embassy), at("hawaii")), Err(Refusal::WrongTerrain(id("hawaii"), Terrain::Land)));
    game.cast(face(Embassy), at("india")).unwrap();
    assert_eq!((game.at("india").space_base, game.energy(0)), (true, 9));
    assert_eq!(game.cast(face(Embassy), at("coral-coast")), Err(Refusal::TooManyBases));
}

#[test]
fn each_airlift_adds_a_fortifying_move_to_this_turn() {
    let mut game = playing();
    game.put(0, "alaska", 9, &[]);
    game.put(0, "alberta", 1, &[]);
    (0..2).for_each(|_| _ = game.cast(face(Airlift), anywhere()).unwrap());
    game.skip_to(Some(Phase::Fortify));
    let mut passed = game.clone();
    passed.skip_to(None);
    assert_eq!(passed.table().effects, []);

    let on_turn_after = [(); 3].map(|()| {
        game.play(0, Move::fortify(id("alaska"), id("alberta"), force(1, &[]))).unwrap();
        game.turn().seat.0
    });
    assert_eq!(on_turn_after, [0, 0, 1]);
}

#[test]
fn salvage_pays_if_the_named_sea_is_held_when_the_turn_ends() {
    for (holder, energy) in [(0, 14), (1, 10)] {
        let mut game = playing();
        game.cast(face(Salvage), anywhere()).unwrap();
        let wreck = game.table().effects[0].territory().unwrap();
        game.put(holder, wreck.key(), 1, &[]);
        assert_eq!((Map::world()[wreck].terrain, game.energy(0)), (Terrain::Sea, 10));
        game.skip_to(None);
        assert_eq!(game.energy(0), energy);
    }
}

#[test]
fn helium_mine_pays_for_a_whole_lunar_region() {
    let lunar_west = Map::world().region_of(id("harpalus"));
    for (territories, energy) in [
        (&lunar_west.territories[..], 16),
        (&lunar_west.territories[1..], 9),
        (&Map::world().region_of(id("hawaii")).territories, 9),
    ] {
        let mut game = playing();
        game.cast(face(HeliumMine), anywhere()).unwrap();
        territories.iter().for_each(|held| _ = game.put(0, held.key(), 1, &[]));
        game.skip_to(None);
        assert_eq!(game.energy(0), energy);
    }
}

#[test]
fn drop_pods_open_one_land_territory_to_the_moon_for_this_turn() {
    let mut game = playing();
    Map::world().of(Terrain::Land).for_each(|land| _ = game.put(0, land.key(), 2, &[]));
    game.put(0, "harpalus", 30, &[Space]);
    game.put(1, "hawaii", 1, &[]);
    game.put(2, "mariana", 1, &[]);
    assert_eq!(game.cast(face(DropPods), anywhere()), Err(Refusal::NoTarget));
    game.put(1, "india", 1, &[]);
    (0..2).for_each(|_| _ = game.cast(face(DropPods), anywhere()).unwrap());
    assert_eq!(game.table().effects[0], Effect::DropPods { territory_id: id("india") });

    game.put(1, "brazil", 1, &[]);
    game.skip_to(Some(Phase::Invade));
    let on_earth = |game: &Game, from| -> Vec<_> {
        game.table().targets(Seat(0), id(from)).filter(|&to| Map::world()[to].terrain == Terrain::Land).collect()
    };
    assert_eq!((on_earth(&game, "harpalus"), on_earth(&game, "alaska")), (vec![id("india")], vec![]));
    let mut later = game.clone();
    later.skip_to(None);
    assert_eq!(on_earth(&later, "harpalus"), []);

    game.play(0, attack("harpalus", "india", force(29, &[]))).unwrap();
    assert!(game.at("india").is_held_by(Seat(0)));
}

#[test]
fn doomsday_makes_only_nuclear_cards_free_and_only_for_this_turn() {
    let mut game = playing();
    game.put(2, "alaska", 50, &[]);
    game.cast(face(Doomsday), anywhere()).unwrap();
    game.cast(face(Missile), at("alaska")).unwrap();
    assert_eq!(game.energy(0), 6);
    game.cast(face(Muster), at("coral-coast")).unwrap();
    assert_eq!(game.energy(0), 5);
    game.skip_to(None);
    assert_eq!(game.table().cost_of(face(Missile)), 2);
}
