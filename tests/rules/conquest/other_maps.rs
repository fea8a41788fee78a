//! The rules on maps other than the World.

use std::time::Duration;

use parlor::games::{
    Chance, Seat, Seed,
    conquest::{
        Commander, Fog, Map, Move, Owner, Refusal, Rules, Terrain, TurnOrder,
        arena::{Contest, Summary, Terms},
        coach::win_chances,
        drawing::Disc,
        map::{MapFile, TerritoryEntry},
    },
    room::{self, RoomAction},
};
use serde_json::json;

use super::{
    Game, bid,
    cards::catalogue::shuffled_decks,
    random_games::{Coverage, play_to_the_end},
};

/// A chain, a star or a tangle, mostly small, with or without seas and a Moon.
fn random_map(chance: &mut Chance) -> Map {
    let most_land = chance.pick([6, 9, 20, 20, 60, 220]).unwrap();
    let land = chance.between(6, most_land) as usize;
    let [seas, lunar] = [(); 2].map(|()| if chance.one_in(2) { 0 } else { chance.between(1, 15) as usize });
    let moon = (lunar > 0).then_some(Disc { centre: [50, 50], radius: 20 });
    let mut file = MapFile { name: "Anywhere".to_owned(), size: [100, 100], moon, ..MapFile::default() };
    let terrains = chance.shuffled([vec![Terrain::Land; land], vec![Terrain::Sea; seas]].concat());
    let shape = chance.below(4);
    for (place, terrain) in terrains.into_iter().chain(vec![Terrain::Moon; lunar]).enumerate() {
        let (id, first) = (format!("Place {place}"), if terrain == Terrain::Moon { land + seas } else { 0 });
        let landing_site = terrain == Terrain::Moon && (place == first || chance.one_in(4));
        file.territories.push(TerritoryEntry { id: id.clone(), name: id, landing_site, ..TerritoryEntry::default() });
        let alike = (0..file.regions.len()).filter(|&region| file.regions[region].terrain == terrain);
        let region = chance.pick(alike).filter(|_| !chance.one_in(5));
        let region = region.unwrap_or_else(|| file.add_region("Region", terrain));
        file.regroup(place, region);
        for _ in 0..if place == first { 0 } else { shape.max(1) } {
            let earlier = [place - 1, first, chance.between(first as u32, place as u32 - 1) as usize];
            file.add_route([place, earlier[shape.min(2) as usize]]);
        }
    }
    MapFile { id: "random".to_owned(), ..file }.check().unwrap()
}

fn started_on(map: &Map, players: u16, seed: u64, nukes: u64) -> Game {
    let mut game = Game::lobby(players, json!({"seed": seed, "nukeCount": nukes}));
    game.context.map = Some(json!(map).to_string());
    game.follow();
    game.ask(0, RoomAction::UpdateSettings([("map".to_owned(), json!(map.id()))].into_iter().collect())).unwrap();
    game.ask(0, RoomAction::Start {}).unwrap();
    game
}

fn contest(seats: &str) -> Contest {
    let entrants = seats.split(',').map(|entrant| entrant.parse().unwrap()).collect();
    Contest { entrants, turn_order: TurnOrder::HighestFirst, first_seed: 0 }
}

#[test]
fn random_games_on_random_maps_end_soundly() {
    for seed in 0..std::env::var("PARLOR_TEST_GAMES").map_or(2000, |games| games.parse().unwrap()) / 10 {
        let map = random_map(&mut Seed::chosen(seed).chance("map"));
        let game = started_on(&map, 2 + seed as u16 % 4, seed, seed % 9);
        assert!((win_chances(game.table()).iter().sum::<f64>() - 1.0).abs() < 1e-9);
        play_to_the_end(game, seed, &mut Coverage::default());
    }
}

#[test]
fn every_level_plays_legally_to_the_end_on_any_map() {
    let random = (0..24).map(|seed| random_map(&mut Seed::chosen(seed).chance("bots")));
    for (map, game) in Map::bundled_ids().filter_map(Map::bundled).chain(random).zip(0..) {
        let contest = contest(["hard,medium,easy", "medium,hard", "easy,hard,medium,medium,easy"][game as usize % 3]);
        let mut summary = Summary::new(&contest);
        summary.add(&contest.play_on(&map, game, || Duration::ZERO).unwrap());
        assert_eq!((summary.illegal_moves, summary.stalls), (0, 0), "game {game} on {map:?}");
    }
}

#[test]
fn every_level_plays_legally_in_teams_and_in_fog_on_any_map() {
    let random = (0..5).map(|seed| random_map(&mut Seed::chosen(seed).chance("teams")));
    for (map, game) in Map::bundled_ids().filter_map(Map::bundled).chain(random).zip(0..) {
        let terms = Terms {
            map,
            rules: [Rules::Standard, Rules::Classic][game as usize % 2],
            teams: [Some(2), None, Some(3), Some(2), None][game as usize % 5],
            fog: [Fog::Full, Fog::Light, Fog::Off][game as usize % 3],
        };
        let contest = contest("expert,hard,medium,easy");
        let mut summary = Summary::new(&contest);
        summary.add(&contest.play_under(&terms, game, || Duration::ZERO).unwrap());
        assert_eq!((summary.illegal_moves, summary.stalls), (0, 0), "game {game} under {terms:?}");
    }
}

#[test]
fn a_map_needs_land_for_every_player_and_nukes_leave_them_that() {
    let is_tiny = |map: &Map| map.of(Terrain::Land).count() == 6;
    let map = (0..).map(|seed| random_map(&mut Seed::chosen(seed).chance("map"))).find(is_tiny).unwrap();
    let start = |players| {
        let mut game = Game::lobby(players, json!({"seats": 8, "nukeCount": 8}));
        game.context.map = Some(json!(map).to_string());
        game.ask(0, RoomAction::UpdateSettings([("map".to_owned(), json!(map.id()))].into_iter().collect())).unwrap();
        game.ask(0, RoomAction::Start {})
            .map(|_| game.table().seats().all(|seat| game.table().board.pieces_of(seat) > 0))
    };
    assert_eq!([start(6), start(7)], [Ok(true), Err(room::Refusal::Game(Refusal::MapTooSmall(6)))]);
}

#[test]
fn armies_nukes_and_garrisons_scale() {
    let opening = |id: &str| {
        let game = started_on(&Map::bundled(id).unwrap(), 4, 1, 4);
        let (table, holdings) = (game.table(), game.table().board.holdings());
        let army = table.board.pieces_of(Seat(0)) + table.players[0].reserve;
        let neutral = holdings.clone().filter(|(_, holding)| holding.owner == Some(Owner::Neutral)).count();
        (army, table.units_to_place(), holdings.filter(|(_, holding)| holding.nuked).count(), neutral)
    };
    assert_eq!(
        ["world", "isles", "spice-islands", "old-world"].map(opening),
        [(30, 3, 4, 12), (14, 3, 2, 0), (18, 3, 2, 6), (73, 7, 10, 0)]
    );
}

#[test]
fn without_seas_or_a_moon_their_commanders_and_cards_are_not_offered() {
    let mut game = started_on(&Map::bundled("isles").unwrap(), 2, 1, 4);
    for card in shuffled_decks(&game) {
        assert!(![Commander::Naval, Commander::Space].contains(&card.face.deck()) && card.face.acts_on(Terrain::Land));
    }
    for (seat, chosen) in
        [(0, Move::AutoPlace {}), (1, Move::AutoPlace {}), (0, bid(1)), (1, bid(0)), (0, Move::AutoPlace {})]
    {
        game.play(seat, chosen).unwrap();
    }
    let hire = |commander| game.table().check_hire(Seat(0), commander);
    assert_eq!(
        [Commander::Naval, Commander::Nuclear].map(hire),
        [Err(Refusal::NotOnThisMap(Commander::Naval)), Ok(())]
    );
}
