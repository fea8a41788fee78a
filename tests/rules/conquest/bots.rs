use std::collections::BTreeSet;

use parlor::games::{
    Game as _, Level, Seat, Seed,
    conquest::{Commander, Conquest, Event, GUIDED_BID, GUIDED_SEED, Kind, Map, Move, Terrain, arena},
    room::RoomAction,
};
use serde_json::json;

use super::{Game, bid, random_games::card_shown};

fn easy_move(game: &Game, seat: Seat) -> Move {
    let mut chance = game.room.game.bot_chance(seat, [0; 32]);
    Conquest::bot_move(&game.room.game.view(Some(seat)), seat, Level::Easy, &mut chance)
}

#[test]
fn easy_bots_finish_games_without_an_illegal_move_and_repeat_with_the_seed() {
    for seed in 0..200 {
        let bots = vec![Level::Easy; 2 + seed as usize % 4];
        let report = arena::play(&bots, seed).unwrap();
        assert!(report.illegal_moves == 0 && !report.winners.is_empty(), "seed {seed}: {report:?}");
        assert_eq!(arena::play(&bots, seed).unwrap(), report);
    }
}

#[test]
fn the_bid_that_the_guide_advises_goes_first() {
    let game = Game::at_bidding_with(2, json!({"rules": "standard", "seed": GUIDED_SEED}));
    for seed in 0..200 {
        let (view, mut chance) = (game.room.game.view(Some(Seat(1))), Seed::chosen(seed).chance("bot"));
        let mut game = game.branch();
        game.play(1, Conquest::bot_move(&view, Seat(1), Level::Easy, &mut chance)).unwrap();
        let events = game.play(0, bid(GUIDED_BID)).unwrap();
        assert!(!events.iter().any(|event| matches!(event, Event::TiebreakRolled { .. })), "seed {seed}");
        assert_eq!(game.turn().seat, Seat(0), "seed {seed}");
    }
}

#[test]
fn easy_plays_as_the_rules_describe() {
    let mut invaded = Vec::new();
    for seed in 0..30 {
        let mut game = Game::started(3, json!({"seed": seed}));
        while let Some(&seat) = game.table().awaited().first() {
            let (chosen, table) = (easy_move(&game, seat), game.table());
            match chosen {
                Move::SubmitBid { bid_amount, .. } => {
                    let energy = f64::from(table.players[seat].energy);
                    assert!(((energy * 0.2).round()..=(energy * 0.4).round()).contains(&bid_amount.into()));
                }
                Move::AttackTerritory { to_id, units, commanders, .. } => {
                    assert!(units + commanders.count() > table.board[to_id].pieces());
                    invaded.push(Map::world()[to_id].terrain);
                }
                _ => {}
            }
            game.play(seat.0, chosen).unwrap();
        }
    }
    assert!([Terrain::Land, Terrain::Sea, Terrain::Moon].iter().all(|terrain| invaded.contains(terrain)));
}

#[test]
fn easy_hires_every_commander_picks_places_and_uses_every_kind_of_card() {
    let (mut hired, mut shown) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..400 {
        let mut game = Game::started(2 + seed % 2, json!({"seed": seed, "turnOrder": "choose"}));
        while let Some(&seat) = game.table().awaited().first() {
            for event in game.play(seat.0, easy_move(&game, seat)).unwrap() {
                shown.extend(card_shown(&event));
                if let Event::CommanderPlaced { commander_type, .. } = event {
                    hired.insert(commander_type);
                }
            }
        }
    }
    assert_eq!(Vec::from_iter(hired), Commander::ALL);
    assert_eq!(Vec::from_iter(shown), <Kind as strum::VariantArray>::VARIANTS);
}

#[test]
fn bots_keep_the_set_pace_and_wait_while_paused() {
    let mut game = Game::lobby(1, json!({"seed": 1}));
    game.ask(0, RoomAction::AddBot { level: Level::Easy }).unwrap();
    game.ask(0, RoomAction::Start {}).unwrap();
    assert_eq!(game.room.wake_at(), None);
    game.context.now = 10_000;
    game.play(0, easy_move(&game, Seat(0))).unwrap();
    assert_eq!(game.room.wake_at(), Some(10_800));
    game.play(0, Move::AutoPlace {}).unwrap();
    assert_eq!(game.room.wake_at(), Some(10_500));
    game.ask(0, RoomAction::Pause {}).unwrap();
    assert_eq!(game.room.wake_at(), None);
}
