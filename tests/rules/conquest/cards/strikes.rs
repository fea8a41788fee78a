//! The cards that kill.

use std::collections::BTreeSet;

use parlor::games::{
    Seat,
    conquest::{
        Aim, Commander::*, Event, Hand, Holding, Kind::*, Map, Owner, Phase, Refusal, Targets, Terrain, TerritoryId,
    },
};
use serde_json::json;

use super::{anywhere, at, face, face_on};
use crate::conquest::{Game, id};

const TERRAINS: [Terrain; 3] = [Terrain::Land, Terrain::Sea, Terrain::Moon];

fn rolled(events: &[Event], sides: u8) -> u32 {
    let die = events.iter().find_map(|event| if let Event::CardDieRolled { die } = event { Some(die) } else { None });
    assert_eq!(die.unwrap().sides, sides);
    die.unwrap().roll.into()
}

fn struck(events: &[Event]) -> Vec<TerritoryId> {
    let named = |event: &Event| match event {
        Event::TerritoriesStruck { territory_ids } => Some(territory_ids.clone()),
        _ => None,
    };
    events.iter().find_map(named).unwrap()
}

/// Every territory has 5 units, of each player in turn and of the neutral army, or is nuked.
fn crowded(seed: u64) -> Game {
    let mut game = Game::commanding(Phase::PlayCards, seed);
    for territory in Map::world().territories() {
        let holding = game.put(territory.index() as u16 % 3, territory.key(), 5, &[]);
        match territory.index() % 7 {
            0 => holding.owner = Some(Owner::Neutral),
            1 if Map::world()[territory].terrain == Terrain::Land => {
                *holding = Holding { nuked: true, ..Holding::default() }
            }
            _ => {}
        }
    }
    game.put(0, "alaska", 4, &[Nuclear]);
    game
}

#[test]
fn disarmament_thins_the_largest_stacks_and_spares_commanders_and_last_pieces() {
    let mut game = Game::commanding(Phase::PlayCards, 1);
    game.put(0, "china", 9, &[]);
    game.put(1, "outback", 0, &[Land, Naval, Space, Nuclear, Diplomat]);
    game.put(1, "alaska", 5, &[]);
    game.put(1, "alberta", 3, &[]);
    game.put(2, "brazil", 3, &[]);
    game.put(2, "hawaii", 3, &[]).owner = Some(Owner::Neutral);
    game.cast(face(Disarmament), anywhere()).unwrap();
    let left =
        ["china", "outback", "alaska", "alberta", "brazil", "new-guinea", "hawaii"].map(|key| game.at(key).pieces());
    assert_eq!(left, [7, 5, 2, 2, 1, 1, 3]);
}

#[test]
fn decapitation_kills_the_chosen_commander_on_three_or_more() {
    let mut rolls = BTreeSet::new();
    for seed in 0..60 {
        let mut game = Game::commanding(Phase::PlayCards, seed);
        let events = game.cast(face(Decapitation), Targets::commander(Space, id("outback"))).unwrap();
        let (roll, left) = (rolled(&events, 8), game.at("outback"));
        assert_eq!((left.commanders.contains(Space), left.pieces()), if roll < 3 { (true, 6) } else { (false, 5) });
        rolls.insert(roll);
    }
    assert!(rolls.into_iter().eq(1..=8));
}

#[test]
fn strikes_at_nothing_are_refused() {
    let mut game = Game::commanding(Phase::PlayCards, 1);
    game.put(1, "outback", 1, &[Land]);
    game.put(1, "alaska", 0, &[]).space_base = true;
    game.put(1, "hawaii", 1, &[]);
    game.table_mut().board[id("china")].nuked = true;
    let refused = [
        (Decapitation, at("outback"), Refusal::TargetMissing(Aim::EnemyCommander)),
        (Decapitation, Targets::commander(Naval, id("outback")), Refusal::CommanderNotThere(id("outback"))),
        (Decapitation, Targets::commander(Land, id("coral-coast")), Refusal::OwnTerritory(id("coral-coast"))),
        (Missile, anywhere(), Refusal::TargetMissing(Aim::EnemyTerritory)),
        (Missile, at("coral-coast"), Refusal::OwnTerritory(id("coral-coast"))),
        (Missile, at("alaska"), Refusal::NobodyThere(id("alaska"))),
        (Missile, at("china"), Refusal::Nuked(id("china"))),
        (Missile, at("hawaii"), Refusal::WrongTerrain(id("hawaii"), Terrain::Land)),
    ];
    for (kind, targets, refusal) in refused {
        assert_eq!(game.cast(face(kind), targets), Err(refusal));
    }
    assert_eq!(game.table().check_playable(Seat(0), face_on(Missile, Terrain::Moon)), Err(Refusal::NoTarget));
    assert_eq!(game.table().check_playable(Seat(0), face_on(Missile, Terrain::Sea)), Ok(()));
}

#[test]
fn a_missile_kills_a_d6_of_pieces_units_first() {
    let mut rolls = BTreeSet::new();
    for seed in 0..40 {
        let mut game = Game::commanding(Phase::PlayCards, seed);
        let garrison = game.put(2, "tycho", 3, &[Diplomat, Nuclear]).force();
        let roll = rolled(&game.cast(face_on(Missile, Terrain::Moon), at("tycho")).unwrap(), 6);
        assert_eq!(game.at("tycho").force(), garrison.strongest(5u32.saturating_sub(roll)));
        rolls.insert(roll);
    }
    assert!(rolls.into_iter().eq(1..=6));
}

#[test]
fn an_emptied_territory_is_held_by_nobody_unless_it_has_a_base() {
    for has_base in [false, true] {
        let mut game = Game::commanding(Phase::PlayCards, 1);
        game.put(1, "alaska", 1, &[]).space_base = has_base;
        game.cast(face(Missile), at("alaska")).unwrap();
        assert_eq!(
            (game.at("alaska").pieces(), game.at("alaska").owner),
            (0, has_base.then_some(Owner::Player(Seat(1))))
        );
    }
}

#[test]
fn a_card_that_kills_a_last_piece_puts_its_player_out_with_their_cards_and_bases() {
    let mut game = Game::commanding(Phase::PlayCards, 1);
    game.put(2, "alaska", 0, &[]).space_base = true;
    game.give(2, face(Prestige));
    game.cast(face(Missile), at("new-guinea")).unwrap();
    assert_eq!((game.table().eliminated.clone(), game.at("alaska")), (vec![Seat(2)], Holding::default()));
    assert_eq!((game.hand(2), game.table().players[2].cards.total()), (Hand::default(), 0));
    assert_eq!(game.cast(face(Blackout), Targets::opponent(Seat(2))), Err(Refusal::NotAnOpponent));
}

#[test]
fn a_cluster_strike_halves_everyone_elses_pieces_in_a_few_territories() {
    let mut owners_hit = Vec::new();
    for (seed, (terrain, count)) in (0..30).zip(TERRAINS.into_iter().zip([3, 2, 2]).cycle()) {
        let mut game = crowded(seed);
        let before = game.table().board.clone();
        let hit = struck(&game.cast(face_on(ClusterStrike, terrain), anywhere()).unwrap());
        assert_eq!(BTreeSet::from_iter(&hit).len(), count);
        assert!(hit.iter().all(|&id| Map::world()[id].terrain == terrain && !before[id].nuked));
        for id in Map::world().territories() {
            let halved = hit.contains(&id) && !before[id].is_held_by(Seat(0));
            assert_eq!(game.table().board[id].pieces(), if halved { 2 } else { before[id].pieces() });
        }
        owners_hit.extend(hit.iter().filter_map(|&id| before[id].owner));
    }
    assert!(owners_hit.contains(&Owner::Neutral) && owners_hit.contains(&Owner::Player(Seat(0))));
}

#[test]
fn a_firestorm_takes_a_piece_from_every_territory_of_one_region() {
    for (seed, terrain) in (0..15).zip(TERRAINS.into_iter().cycle()) {
        let mut game = crowded(seed);
        let before = game.table().board.clone();
        let region = Map::world()[struck(&game.cast(face_on(Firestorm, terrain), anywhere()).unwrap())[0]].region;
        assert_eq!(Map::world()[region].terrain, terrain);
        for id in Map::world().territories() {
            let burnt = u32::from(Map::world()[id].region == region);
            assert_eq!(game.table().board[id].pieces(), before[id].pieces().saturating_sub(burnt));
        }
    }
}

/// Seat 0 burns Oceania, where each of the three has one piece. `spared` have another elsewhere.
fn burn_oceania(spared: &[u16]) -> Game {
    let burn = |seed| {
        let mut game = Game::commanding(Phase::PlayCards, seed);
        game.put(0, "coral-coast", 0, &[Nuclear]);
        game.put(1, "outback", 1, &[]);
        spared.iter().zip(["hawaii", "tycho"]).for_each(|(&seat, key)| _ = game.put(seat, key, 1, &[]));
        let hit = struck(&game.cast(face(Firestorm), anywhere()).unwrap());
        hit.contains(&id("outback")).then_some(game)
    };
    (0..).find_map(burn).unwrap()
}

#[test]
fn a_player_who_burns_their_own_last_piece_is_out_and_the_turn_passes() {
    let game = burn_oceania(&[1, 2]);
    assert_eq!((game.table().is_out(Seat(0)), game.turn().seat, game.turn().phase), (true, Seat(1), Phase::Deploy));
    assert_eq!(burn_oceania(&[2]).state(None)["winners"], json!([2]));
}

#[test]
fn the_last_players_share_the_win_if_they_go_out_together() {
    assert_eq!(burn_oceania(&[]).state(None)["winners"], json!([0, 1, 2]));
}
