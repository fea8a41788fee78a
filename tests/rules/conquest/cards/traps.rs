use parlor::games::{
    Seat,
    conquest::{
        Commander::*,
        Event, Force,
        Kind::{self, *},
        Move, Phase, Refusal, Rolls, Stage, Targets, Terrain, Turn,
    },
};

use super::{face, face_on};
use crate::conquest::{Game, force, id, invading::attack};

const TRAPS: [Kind; 5] = [Ambush, Minefield, HiddenBase, Truce, Withdrawal];

/// Seat 0 has 21 units in Alaska, facing 10 of seat 1's in Alberta and 10 in Nunavut.
fn front(phase: Phase) -> Game {
    let mut game = Game::commanding(phase, 1);
    game.put(0, "alaska", 21, &[]);
    game.put(1, "alberta", 10, &[]);
    game.put(1, "nunavut", 10, &[]);
    game
}

fn probe(game: &mut Game, to: &str, force: Force) -> Vec<Event> {
    game.play(0, Move::attack(id("alaska"), id(to), force, Rolls::One)).unwrap()
}

/// The traps that one roll against a territory fires.
fn fired_by(game: &mut Game, to: &str) -> Vec<Kind> {
    let kind = |event| if let Event::TrapFired { card, .. } = event { Some(card.face.kind()) } else { None };
    probe(game, to, force(3, &[])).into_iter().filter_map(kind).collect()
}

fn defending_dice(events: &[Event]) -> Option<Vec<u8>> {
    events.iter().find_map(|event| match event {
        Event::DiceRolled { defender, .. } => Some(defender.iter().map(|die| die.sides).collect()),
        _ => None,
    })
}

#[test]
fn setting_a_trap_is_free_and_keeps_it_in_the_hand() {
    let mut game = Game::commanding(Phase::PlayCards, 1);
    game.table_mut().board[id("china")].nuked = true;
    let [mines, levy] = [Minefield, Levy].map(|kind| game.give(0, face(kind)));
    let set = |card_id, on: &str| Move::SetTrap { card_id, territory_id: Some(id(on)) };
    assert_eq!(game.play(0, set(levy, "alaska")), Err(Refusal::NotATrap));
    assert_eq!(game.play(0, set(mines, "hawaii")), Err(Refusal::WrongTerrain(id("hawaii"), Terrain::Land)));
    assert_eq!(game.play(0, set(mines, "china")), Err(Refusal::Nuked(id("china"))));
    assert_eq!(game.play(1, set(mines, "alaska")), Err(Refusal::CardNotHeld));
    game.play(0, set(mines, "alaska")).unwrap();
    assert_eq!((game.energy(0), game.hand(0).traps.len(), game.table().players[0].cards.total()), (10, 1, 2));
    game.skip_to(Some(Phase::Invade));
    assert_eq!(game.play(0, set(mines, "brazil")), Err(Refusal::WrongPhase));
}

#[test]
fn every_trap_fires_once_where_it_is_aimed_and_is_paid_for_and_spent() {
    for (kind, cost) in TRAPS.into_iter().zip([0, 3, 0, 2, 0]) {
        let mut game = front(Phase::Invade);
        game.give(1, face(Ambush));
        game.lay(face(kind), Some("alberta"));
        assert_eq!(fired_by(&mut game, "nunavut"), []);
        assert_eq!(fired_by(&mut game, "alberta"), [kind]);
        let hand = game.hand(1);
        assert_eq!((game.energy(1), hand.cards.len(), hand.traps.len()), (10 - cost, 1, 0), "{kind}");
    }
}

#[test]
fn one_trap_fires_for_each_attack_the_oldest_first_even_if_aimed_anew() {
    let mut game = front(Phase::Invade);
    let oldest = game.lay(face(HiddenBase), Some("nunavut"));
    game.lay(face(Ambush), None);
    game.aim(oldest, Some("alberta"));
    assert_eq!([(); 3].map(|()| fired_by(&mut game, "alberta")), [vec![HiddenBase], vec![Ambush], vec![]]);
}

#[test]
fn a_trap_that_cannot_fire_stays_set() {
    let hindered: [(_, fn(&mut Game)); 7] = [
        (face(Ambush), |game| _ = game.put(1, "outback", 1, &[Diplomat])),
        (face(Minefield), |game| game.table_mut().players[1].energy = 2),
        (face_on(Ambush, Terrain::Sea), |_| {}),
        (face(Truce), |game| game.put(1, "alberta", 0, &[]).space_base = true),
        (face(HiddenBase), |game| game.put(1, "alberta", 10, &[]).space_base = true),
        (face(HiddenBase), |game| {
            ["brazil", "china", "india", "japan"].iter().for_each(|key| game.put(1, key, 1, &[]).space_base = true);
        }),
        (face(Withdrawal), |game| {
            ["outback", "nunavut"].iter().for_each(|key| _ = game.put(2, key, 1, &[]));
            game.put(1, "alberta", 10, &[Diplomat]);
        }),
    ];
    for (trap, hinder) in hindered {
        let mut game = front(Phase::Invade);
        game.lay(trap, None);
        hinder(&mut game);
        assert_eq!((fired_by(&mut game, "alberta"), game.hand(1).traps.len()), (vec![], 1), "{trap:?}");
    }
}

#[test]
fn a_trap_that_cannot_fire_lets_the_next_one() {
    let mut game = front(Phase::Invade);
    game.lay(face(Minefield), None);
    game.lay(face(Ambush), None);
    game.table_mut().players[1].energy = 0;
    assert_eq!(fired_by(&mut game, "alberta"), [Ambush]);
}

#[test]
fn blackout_silences_each_trap_of_one_opponent_for_one_turn() {
    for kind in TRAPS {
        for (target, fired) in [(1, vec![]), (2, vec![kind])] {
            let mut game = front(Phase::PlayCards);
            game.lay(face(kind), None);
            game.cast(face(Blackout), Targets::opponent(Seat(target))).unwrap();
            game.skip_to(Some(Phase::Invade));
            assert_eq!(fired_by(&mut game, "alberta"), fired);
            game.skip_to(None);
            assert_eq!((game.table().effects.len(), game.hand(1).traps.len()), (0, 1 - fired.len()));
        }
    }
    for target in [0, 3, u16::MAX] {
        let refusal = front(Phase::PlayCards).cast(face(Blackout), Targets::opponent(Seat(target)));
        assert_eq!(refusal, Err(Refusal::NotAnOpponent));
    }
}

#[test]
fn an_ambush_adds_three_defenders_before_the_first_roll() {
    let mut game = front(Phase::Invade);
    game.put(1, "alberta", 1, &[]);
    game.lay(face(Ambush), None);
    assert_eq!(defending_dice(&probe(&mut game, "alberta", force(3, &[]))), Some(vec![6, 6]));
    assert_eq!(game.at("alaska").units + game.at("alberta").units, 21 + 1 + 3 - 2);
}

#[test]
fn a_hidden_base_defends_with_d8s_at_once() {
    let mut game = front(Phase::Invade);
    game.lay(face(HiddenBase), None);
    assert_eq!(defending_dice(&probe(&mut game, "alberta", force(3, &[]))), Some(vec![8, 8]));
    assert!(game.at("alberta").space_base);
}

#[test]
fn a_minefield_takes_half_the_source_and_the_force_first() {
    let sent_and_lost = [
        (force(9, &[Land]), force(6, &[]), true),
        (force(2, &[Land]), force(5, &[Land]), false),
        (force(6, &[]), force(6, &[]), false),
    ];
    for (sent, lost, fights_on) in sent_and_lost {
        let mut game = front(Phase::Invade);
        game.put(0, "coral-coast", 1, &[]);
        game.put(0, "alaska", 10, &[Land]);
        game.lay(face(Minefield), None);
        let events = probe(&mut game, "alberta", sent);
        let first_loss = events.iter().find(|event| matches!(event, Event::PiecesLost { .. }));
        assert_eq!(first_loss, Some(&Event::PiecesLost { territory_id: id("alaska"), force: lost }));
        assert_eq!(defending_dice(&events).is_some(), fights_on);
    }
}

#[test]
fn a_minefield_that_kills_the_needed_commander_stops_the_attack() {
    let mut game = Game::commanding(Phase::Invade, 1);
    game.put(0, "coral-coast", 1, &[]);
    game.put(0, "brazil", 1, &[Naval, Space, Nuclear]);
    game.put(1, "trindade", 1, &[]);
    game.lay(face_on(Minefield, Terrain::Sea), None);
    let events = game.play(0, attack("brazil", "trindade", force(0, &[Naval, Space, Nuclear]))).unwrap();
    assert_eq!((defending_dice(&events), game.at("brazil").force()), (None, force(1, &[Nuclear])));
}

#[test]
fn a_truce_cancels_the_attack_and_guards_all_of_its_owners_territories_for_the_turn() {
    let mut game = front(Phase::Invade);
    game.put(2, "kamchatka", 9, &[]);
    game.lay(face(Truce), Some("alberta"));
    assert_eq!(defending_dice(&probe(&mut game, "alberta", force(20, &[]))), None);
    assert_eq!(game.play(0, attack("alaska", "nunavut", force(3, &[]))), Err(Refusal::UnderTruce(id("nunavut"))));
    assert!(game.table().targets(Seat(0), id("alaska")).eq([id("kamchatka")]));
    game.skip_to(None);
    assert_eq!(game.table().check_target(Seat(0), id("alaska"), id("nunavut")), Ok(()));
}

#[test]
fn withdrawal_saves_the_defenders_and_gives_up_the_ground_without_dice() {
    let mut game = front(Phase::Invade);
    game.put(1, "outback", 1, &[]);
    game.put(1, "tycho", 11, &[]);
    game.put(1, "alberta", 30, &[Diplomat]).space_base = true;
    game.lay(face(Withdrawal), None);
    assert_eq!(defending_dice(&probe(&mut game, "alberta", force(7, &[]))), None);
    assert_eq!(game.at("tycho").force(), force(41, &[Diplomat]));
    let taken = game.at("alberta");
    assert_eq!((taken.is_held_by(Seat(0)), taken.units, taken.space_base, game.turn().conquests), (true, 7, true, 0));
}

#[test]
fn a_trap_guards_several_territories_and_no_more_are_counted_than_there_are_cards() {
    let mut game = front(Phase::Invade);
    game.put(1, "kamchatka", 10, &[]);
    let (card_id, turn) = (game.lay(face(Ambush), Some("kamchatka")), game.turn());
    game.table_mut().stage = Stage::Playing(Turn { seat: Seat(1), phase: Phase::PlayCards, ..turn });
    let across = |keys: &[&str]| Move::SetTrapAcross { card_id, territory_ids: keys.iter().copied().map(id).collect() };
    assert_eq!(game.play(1, across(&[])), Err(Refusal::NoTarget));
    assert_eq!(game.play(1, across(&["alberta", "hawaii"])), Err(Refusal::WrongTerrain(id("hawaii"), Terrain::Land)));
    game.play(1, across(&["alberta", "nunavut"])).unwrap();
    game.table_mut().stage = Stage::Playing(turn);
    game.assert_survives_the_wire(Some(1));
    assert_eq!(game.state(None)["players"][1]["trapsAnnounced"], 1);

    assert_eq!(fired_by(&mut game, "kamchatka"), []);
    for guarded in ["alberta", "nunavut"] {
        let mut game = game.branch();
        assert_eq!(fired_by(&mut game, guarded), [Ambush]);
        assert_eq!(game.table().players[1].traps, 0);
    }
}
