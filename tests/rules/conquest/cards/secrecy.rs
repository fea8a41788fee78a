//! Twin games that differ in one secret must look the same to everyone else until it is shown.

use parlor::games::{
    Game as _, Seat,
    conquest::{Card, CardId, Commander::*, Event, Face, Kind::*, Move, Phase},
    room,
};

use super::{anywhere, buying::buy, catalogue::shuffled_decks, face};
use crate::conquest::{Game, force, id, invading::attack};

fn assert_only_known_to(insider: Option<u16>, [one, other]: &[Game; 2]) {
    for viewer in [Some(0), Some(1), Some(2), None] {
        let is_told = insider.is_some() && viewer == insider;
        assert_eq!(one.all_sent_to(viewer) != other.all_sent_to(viewer), is_told, "{viewer:?}");
    }
}

fn assert_known_to_all([one, other]: &[Game; 2]) {
    assert_ne!(one.all_sent_to(None), other.all_sent_to(None));
}

fn with_on_top(top: Face, top_id: u32) -> Game {
    let mut game = Game::commanding(Phase::BuyCards, 1);
    let cards = [vec![Card { id: CardId(top_id), face: top }], shuffled_decks(&game)].concat();
    game.room.game.apply(&Event::DecksShuffled { cards });
    game
}

#[test]
fn the_decks_order_is_known_to_nobody_and_a_hand_only_to_its_holder() {
    let mut twins = [with_on_top(face(Levy), 100), with_on_top(face(Airlift), 101)];
    assert_only_known_to(None, &twins);
    twins.iter_mut().for_each(|game| _ = game.play(0, buy(&[Diplomat])).unwrap());
    assert_only_known_to(Some(0), &twins);
    for game in &mut twins {
        game.play(0, Move::PlayCard { card_id: game.hand(0).cards[0].id, targets: anywhere() }).unwrap();
    }
    assert_known_to_all(&twins);
}

#[test]
fn prestige_shows_in_no_score_or_phase_before_the_end() {
    let mut twins = [with_on_top(face(Prestige), 100), with_on_top(face(Levy), 100)];
    for game in &mut twins {
        game.play(0, buy(&[Diplomat])).unwrap();
        game.skip_to(None);
    }
    assert_only_known_to(Some(0), &twins);
}

#[test]
fn a_sleeper_cell_is_known_only_to_its_player_until_it_wakes() {
    let mut twins = ["alberta", "nunavut"].map(|hideout| {
        let mut game = Game::commanding(Phase::PlayCards, 1);
        game.put(0, "alaska", 9, &[]);
        let card_id = game.give(0, face(SleeperCell));
        // The entry that playing it makes, with another outcome for its draw.
        let mut rehearsal = game.clone();
        rehearsal.play(0, Move::PlayCard { card_id, targets: anywhere() }).unwrap();
        let mut entry = rehearsal.log.pop().unwrap();
        for event in &mut entry.events {
            if let room::Event::Game(Event::OwnSleeperCell { cell, .. }) = event {
                cell.territory_id = id(hideout);
            }
        }
        game.room.replay(&entry);
        game.log.push(entry);
        game.skip_to(Some(Phase::Invade));
        game
    });
    assert_only_known_to(Some(0), &twins);
    twins.iter_mut().for_each(|game| _ = game.play(0, attack("alaska", "alberta", force(1, &[]))).unwrap());
    assert_known_to_all(&twins);
}

#[test]
fn neither_a_traps_kind_nor_its_aim_shows_even_in_the_attackers_odds() {
    for other in [(Ambush, Some("nunavut")), (Minefield, Some("alberta"))] {
        let mut twins = [(Ambush, Some("alberta")), other].map(|(kind, aim)| {
            let mut game = Game::commanding(Phase::Invade, 1);
            game.put(0, "alaska", 9, &[]);
            for key in ["alberta", "nunavut", "kamchatka"] {
                game.put(1, key, 4, &[]);
            }
            game.lay(face(kind), aim);
            game.play(0, attack("alaska", "kamchatka", force(2, &[]))).unwrap();
            game
        });
        assert_only_known_to(Some(1), &twins);
        let odds = twins.each_ref().map(|game| {
            let board = game.room.game.view(Some(Seat(0))).table.board;
            board.chance_to_take(force(3, &[]), &[id("alaska"), id("alberta")])
        });
        assert_eq!(odds[0], odds[1]);
        twins.iter_mut().for_each(|game| _ = game.play(0, attack("alaska", "alberta", force(3, &[]))).unwrap());
        assert_known_to_all(&twins);
    }
}

#[test]
fn aiming_a_trap_anew_looks_like_setting_another() {
    let twins = [true, false].map(|again| {
        let mut game = Game::commanding(Phase::Invade, 1);
        let (first, second) = (game.lay(face(Ambush), None), game.give(1, face(Ambush)));
        game.aim(if again { first } else { second }, Some("outback"));
        game
    });
    assert_only_known_to(Some(1), &twins);
}
