use std::{collections::BTreeMap, env, fmt::Write, fs};

use parlor::games::{
    conquest::{Card, Commander, Conquest, Event, Face, Kind, Move, Phase, Role, Rules},
    room::{self, Action},
};
use serde_json::{Value, json};

use super::{at, face};
use crate::conquest::Game;

pub fn shuffled_decks(game: &Game) -> Vec<Card> {
    let shuffle = game.log.iter().flat_map(|entry| &entry.events).find_map(|event| match event {
        room::Event::Game(Event::DecksShuffled { cards }) => Some(cards.clone()),
        _ => None,
    });
    shuffle.unwrap()
}

#[test]
fn there_are_five_decks_of_twenty() {
    let cards = shuffled_decks(&Game::started(2, json!({})));
    for deck in Commander::ALL {
        assert_eq!(cards.iter().filter(|card| card.face.deck() == deck).count(), 20, "{deck}");
    }
    for face in Face::all() {
        assert_eq!(cards.iter().filter(|card| card.face == face).count() as u32, face.copies(), "{face:?}");
    }
    let mut ids: Vec<_> = cards.iter().map(|card| card.id.0).collect();
    ids.sort();
    assert!(ids.into_iter().eq(0..100));
}

#[test]
fn the_standard_rules_have_five_decks_of_twenty_too_and_each_card_is_read_back_as_itself() {
    let cards = shuffled_decks(&Game::started(2, json!({"rules": "standard"})));
    assert_eq!(Commander::ALL.map(|deck| cards.iter().filter(|card| card.face.deck() == deck).count()), [20; 5]);
    assert!(cards.iter().all(|card| card.face.deck() != Commander::Nuclear || card.face.cost() == 0));
    for face in Face::all().chain(Face::under(Rules::Standard)) {
        assert_eq!(serde_json::from_value::<Face>(json!(face)).unwrap(), face);
    }
}

#[test]
fn an_id_says_nothing_of_its_card() {
    let mut decks_of_id = BTreeMap::<_, Vec<_>>::new();
    for card in (0..20).flat_map(|seed| shuffled_decks(&Game::started(2, json!({"seed": seed})))) {
        decks_of_id.entry(card.id).or_default().push(card.face.deck());
    }
    assert!(decks_of_id.values().all(|decks| decks.iter().any(|&deck| deck != decks[0])));
}

#[test]
fn cards_and_their_moves_are_spelled_as_the_api_says() {
    let mut game = Game::commanding(Phase::PlayCards, 1);
    let card_id = game.give(0, face(Kind::Muster));
    let spelled = json!({"id": card_id, "card": "muster", "deck": "land", "terrain": "land", "cost": 1});
    assert_eq!(game.state(Some(0))["hand"], json!([spelled]));

    let parse = |name, data: Value| match Action::<Conquest>::parse(name, serde_json::from_value(data).unwrap()) {
        Ok(Action::Move(chosen)) => Some(chosen),
        _ => None,
    };
    assert_eq!(
        parse("play_card", json!({"cardId": card_id, "territoryId": "alaska"})),
        Some(Move::PlayCard { card_id, targets: at("alaska") })
    );
    assert_eq!(
        parse("set_trap", json!({"cardId": card_id, "territoryId": null})),
        Some(Move::SetTrap { card_id, territory_id: None })
    );
    assert_eq!(parse("play_card", json!({"cardId": card_id, "territoryId": "atlantis"})), None);
    assert_eq!(parse("buy_cards", json!({"decks": ["air"]})), None);
}

fn card_table() -> String {
    let mut table = "| Deck | Card | Copies | Cost | Effect |\n|---|---|---|---|---|\n".to_owned();
    let of_classic_alone = Face::all().filter(|face| face.deck() == Commander::Nuclear);
    for (face, rules) in
        Face::under(Rules::Standard).map(|face| (face, "")).chain(of_classic_alone.map(|face| (face, ", classic")))
    {
        let (deck, kind, copies, effect) = (face.deck(), face.kind(), face.copies(), face.sentence());
        let trap = if face.role() == Role::Trap { " (trap)" } else { "" };
        writeln!(table, "| {deck}{rules} | {kind}{trap} | {copies} | {} | {effect} |", face.cost()).unwrap();
    }
    table
}

#[test]
fn the_rule_book_lists_the_cards_as_they_are() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/conquest.md");
    let book = fs::read_to_string(path).unwrap();
    let start = book.find("| Deck | Card |").unwrap();
    let end = start + book[start..].find("\n\n").unwrap() + 1;
    if env::var_os("PARLOR_WRITE_DOCS").is_some() {
        fs::write(path, [&book[..start], &card_table(), &book[end..]].concat()).unwrap();
    } else {
        assert_eq!(book[start..end], card_table(), "run this test with PARLOR_WRITE_DOCS=1 to rewrite the table");
    }
}
