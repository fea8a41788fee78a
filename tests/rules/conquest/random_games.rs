//! Whole games of random legal moves, mixed with wild ones.

use std::{collections::BTreeSet, ops::Range};

use parlor::{
    games::{
        Game as _, Seat, Seed,
        conquest::{Card, Conquest, DeckCounts, Event, Kind, MAX_BASES, Move, Owner, Stage, Table, Terrain},
    },
    protocol::ActionRequest,
};
use serde_json::json;

use super::{
    Game,
    cards::catalogue::shuffled_decks,
    random_moves::{plausible_move, wild_move},
};

const MOST_MOVES: u32 = 5000;

/// The pieces on the board and in reserve, which only placing, income, dice and cards may change.
fn pieces(table: &Table) -> i64 {
    let on_board = table.map().territories().map(|id| table.board[id].pieces());
    on_board.chain(table.players.iter().map(|player| player.reserve)).map(i64::from).sum()
}

/// From the first roll on, losses are counted from the dice. Any before it are a card's doing.
fn pieces_added(events: &[Event]) -> i64 {
    let mut rolling = false;
    let added = |event: &Event| match event {
        Event::UnitsGranted { count, .. }
        | Event::HeadStartGranted { count, .. }
        | Event::UnitsArrived { count, .. } => (*count).into(),
        Event::SleeperCellWoke { cell, .. } => cell.units.into(),
        Event::BaseReinforced { .. } | Event::CommanderPlaced { .. } => 1,
        Event::DiceRolled { attacker, defender, .. } => {
            rolling = true;
            -(attacker.len().min(defender.len()) as i64)
        }
        Event::PiecesLost { force, .. } if !rolling => -i64::from(force.pieces()),
        _ => 0,
    };
    events.iter().map(added).sum()
}

/// Follows every card from its deck to a hand and out of the game.
struct CardLedger {
    undrawn: Vec<Card>,
    hands: Vec<Vec<Card>>,
}

impl CardLedger {
    fn enter(&mut self, event: &Event) {
        match *event {
            Event::OwnCards { seat, ref cards } => {
                for card in cards {
                    let top = self.undrawn.iter().position(|top| top.face.deck() == card.face.deck()).unwrap();
                    self.hands[seat].push(self.undrawn.remove(top));
                }
            }
            Event::CardPlayed { seat, card } | Event::TrapFired { seat, card, .. } => {
                let held = self.hands[seat].iter().position(|&held| held == card).unwrap();
                self.hands[seat].remove(held);
            }
            Event::PlayerEliminated { seat, .. } => self.hands[seat].clear(),
            _ => {}
        }
    }

    fn assert_matches(&self, game: &Game) {
        let backs = |cards: &[Card]| cards.iter().map(|card| card.face.deck()).collect::<DeckCounts>();
        assert_eq!(game.table().decks, backs(&self.undrawn));
        for seat in game.table().seats() {
            let hand = game.hand(seat.0);
            assert_eq!((&hand.cards, game.table().players[seat].cards), (&self.hands[seat], backs(&hand.cards)));
            assert!((hand.traps.len()..=hand.cards.len()).contains(&(game.table().players[seat].traps as usize)));
            assert!(hand.traps.iter().all(|trap| hand.card(trap.card_id).is_ok()));
            assert!(hand.sleeper_cells.iter().all(|cell| !game.table().board[cell.territory_id].is_held_by(seat)));
        }
    }
}

/// The kinds of move made, and the cards played, fired or scored.
#[derive(Default)]
pub struct Coverage {
    moves: BTreeSet<String>,
    cards: BTreeSet<Kind>,
}

pub fn card_shown(event: &Event) -> Option<Kind> {
    match event {
        Event::CardPlayed { card, .. } | Event::TrapFired { card, .. } => Some(card.face.kind()),
        Event::PrestigeRevealed { cards } if cards.iter().any(|card| card.points > 0) => Some(Kind::Prestige),
        _ => None,
    }
}

pub fn assert_sound(table: &Table) {
    for id in table.map().territories() {
        let holding = table.board[id];
        assert_eq!(holding.owner.is_some(), holding.pieces() > 0 || holding.space_base, "{id}");
        assert!(!holding.nuked || holding.owner.is_none(), "{id}");
        assert!(!holding.space_base || table.map()[id].terrain == Terrain::Land, "{id}");
        assert!(
            holding.owner != Some(Owner::Neutral) || (holding.units <= 3 && holding.commanders.count() == 0),
            "{id}"
        );
    }
    for seat in table.seats() {
        let commanders: u32 = table.board.held_by(seat).map(|id| table.board[id].commanders.count()).sum();
        assert_eq!(commanders, table.board.commanders_of(seat).count(), "one commander of each kind");
        assert!(table.board.bases_of(seat).count() <= MAX_BASES);
        assert_eq!(table.is_out(seat), table.board.pieces_of(seat) == 0);
    }
    assert!(table.awaited().iter().all(|&seat| !table.is_out(seat)));
    assert_eq!(table.awaited().is_empty(), matches!(table.stage, Stage::Finished(_)));
}

fn play_through(seed: u64, coverage: &mut Coverage) {
    let turn_order = if seed % 5 < 2 { "choose" } else { "highest_first" };
    let mut settings = json!({"seed": seed, "seats": 8,  "nukeCount": seed % 9, "turnOrder": turn_order});
    if seed.is_multiple_of(3) {
        settings["rules"] = json!("standard");
    }
    if seed % 11 < 3 {
        settings["teams"] = json!(2 + seed % 11);
    }
    let players = 2 + seed as u16 % if seed % 13 < 3 { 7 } else { 4 };
    play_to_the_end(Game::started(players, settings), seed, coverage);
}

pub fn play_to_the_end(mut game: Game, seed: u64, coverage: &mut Coverage) {
    let players = game.table().players.len() as u16;
    let mut ledger = CardLedger { undrawn: shuffled_decks(&game), hands: vec![Vec::new(); players.into()] };
    let mut chance = Seed::chosen(seed).chance("test");
    game.follow();
    while let Some(awaited) = chance.pick(game.table().awaited()) {
        assert!(game.room.version < MOST_MOVES, "seed {seed} does not end");
        let view = game.room.game.view(Some(awaited));
        assert_eq!(view.check(awaited, &Conquest::default_move(&view, awaited)), Ok(()), "seed {seed} is stuck");

        let (seat, chosen) = if chance.one_in(8) {
            (Seat(chance.below(players.into()) as u16), wild_move(&view, &mut chance).unwrap())
        } else {
            let mut candidates = std::iter::repeat_with(|| plausible_move(&view, awaited, &mut chance)).flatten();
            (awaited, candidates.find(|chosen| view.check(awaited, chosen).is_ok()).unwrap())
        };
        let before = pieces(game.table());
        let Ok(events) = game.play(seat.0, chosen.clone()) else { continue };
        coverage.moves.insert(ActionRequest::of(&chosen).name);
        coverage.cards.extend(events.iter().filter_map(card_shown));
        events.iter().for_each(|event| ledger.enter(event));
        ledger.assert_matches(&game);
        assert_eq!(pieces(game.table()), before + pieces_added(&events), "seed {seed}: {chosen:?}");
        assert_sound(game.table());
        if chance.one_in(40) {
            game.assert_survives_the_wire(Some(seat.0));
        }
    }
    game.assert_survives_the_wire(None);
    game.assert_survives_storage();
}

fn play_all(seeds: Range<u64>) {
    let mut coverage = Coverage::default();
    seeds.for_each(|seed| play_through(seed, &mut coverage));
    let of_procedure = [
        "undo",
        "rewind_to_action",
        "restart_game_with_nuking",
        "answer",
        "resign",
        "hand_to_bot",
        "take_back_seat",
        "set_team",
        "humans_against_bots",
        "propose_clock",
        "propose_last_year",
        "propose_stand_in",
    ];
    let of_play = <Move as strum::VariantNames>::VARIANTS.iter().filter(|name| !of_procedure.contains(name));
    assert_eq!(coverage.moves, of_play.map(ToString::to_string).collect());
    assert_eq!(Vec::from_iter(coverage.cards), <Kind as strum::VariantArray>::VARIANTS);
}

/// 2,000 games, unless `PARLOR_TEST_GAMES` asks for more. Two tests, for two cores.
fn half() -> u64 {
    std::env::var("PARLOR_TEST_GAMES").map_or(2000, |games| games.parse().unwrap()) / 2
}

#[test]
fn random_games_end_soundly() {
    play_all(0..half());
}

#[test]
fn more_random_games_end_soundly() {
    play_all(half()..2 * half());
}
