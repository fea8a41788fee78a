//! Twin games that differ only under the fog must send a viewer the same bytes.

use parlor::games::{
    Chance, Game as _, Level, Seat, Seed,
    conquest::{
        Area, Commander, Conquest, Effect, Event, Holding, Income, Kind, Move, Owner, Phase, Refusal, Stage, Table,
        Terrain, coach,
    },
};
use serde_json::{Value, json};

use super::{
    Game,
    cards::{at, face},
    force, id,
    invading::attack,
    random_moves::{plausible_move, wild_move},
};

/// Seat 0 is in Australia and Alaska, and seat 1 there, in Alberta and in Africa.
fn foggy(fog: &str, phase: Phase) -> Game {
    let mut game = Game::arranged_with(phase, json!({"fog": fog, "seed": 1}));
    game.put(0, "alaska", 9, &Commander::ALL);
    game.put(1, "alberta", 2, &[]);
    game.put(1, "congo", 7, &[Commander::Land]).space_base = true;
    game.table_mut().players.iter_mut().for_each(|player| player.energy = 20);
    game
}

/// Worked out from the rule book, and not by the code under test.
fn sight(table: &Table, viewer: Option<Seat>) -> Area {
    let Some(seat) = viewer else { return Area::NOWHERE };
    let (map, held) =
        (table.map(), Vec::from_iter(table.members_with(seat).flat_map(|member| table.board.held_by(member))));
    let has_base = held.iter().any(|&id| table.board[id].space_base);
    let is_own_turn = table.on_turn().is_some_and(|mover| table.are_on_one_side(seat, mover));
    let is_seen = |&id: &_| {
        held.iter().any(|own| *own == id || map[id].neighbours.contains(own))
            || (has_base && map[id].is_landing_site)
            || (is_own_turn && table.effects.contains(&Effect::DropPods { territory_id: id }))
    };
    map.territories().filter(is_seen).collect()
}

fn is_stranger(table: &Table, viewer: Option<Seat>, seat: Seat) -> bool {
    viewer.is_none_or(|viewer| !table.are_on_one_side(viewer, seat))
}

/// Shows `visit` each position of some random games in fog, with a legal move to make in it.
fn walk(games: u64, mut visit: impl FnMut(&Game, Seat, &Move, &mut Chance)) {
    for seed in 0..games * std::env::var("PARLOR_TEST_GAMES").map_or(2000, |games| games.parse().unwrap()) / 2000 {
        let mut chance = Seed::chosen(seed).chance("fog");
        let settings = json!({
            "seed": seed,
            "seats": 8,
            "fog": (["light", "full"][seed as usize % 2]),
            "rules": chance.pick(["classic", "standard"]),
            "teams": chance.pick([None, None, Some(2), Some(3)]),
        });
        let mut game = Game::started(chance.between(2, 8) as u16, settings);
        while let Some(seat) = chance.pick(game.table().awaited()) {
            let view = game.room.game.view(Some(seat));
            let mut candidates = std::iter::repeat_with(|| plausible_move(&view, seat, &mut chance)).flatten();
            let chosen = candidates.find(|chosen| view.check(seat, chosen).is_ok()).unwrap();
            visit(&game, seat, &chosen, &mut chance);
            game.play(seat.0, chosen).unwrap();
        }
    }
}

/// The same game with everything redrawn that the viewer should not know.
fn scrambled(game: &Game, viewer: Option<Seat>, chance: &mut Chance) -> Game {
    let mut twin = game.branch();
    twin.names = game.names.clone();
    let (table, is_full) = (twin.table_mut(), game.state(None)["settings"]["fog"] == "full");
    let strangers = Vec::from_iter(table.survivors().filter(|&seat| is_stranger(table, viewer, seat)));
    for id in (table.map().territories().collect::<Area>() - sight(table, viewer)).iter() {
        let owner =
            if is_full { chance.pick(strangers.iter().copied().map(Owner::Player)) } else { table.board[id].owner };
        let commanders = Commander::ALL.into_iter().filter(|_| chance.one_in(9)).collect();
        if !table.board[id].nuked {
            table.board[id] =
                Holding { owner, units: chance.between(1, 9), commanders, space_base: chance.one_in(9), nuked: false };
        }
    }
    for seat in strangers {
        let player = &mut table.players[seat];
        (player.energy, player.reserve, player.traps, player.luck.won) =
            (chance.below(9), chance.below(9), chance.below(9), chance.below(9));
        // Nobody has less energy than they have bid.
        player.energy += game.room.game.view(Some(seat)).own_bid.unwrap_or(0);
        player.cards[Commander::Land] = chance.below(9);
    }
    table.decks = Default::default();
    table.milestones.iter_mut().for_each(|milestone| milestone.tallies.reverse());
    twin
}

#[test]
fn what_is_hidden_is_null_and_marked() {
    let [light, full] = ["light", "full"].map(|fog| foggy(fog, Phase::Invade).state(Some(0)));
    let hidden = |owner: Value| json!({"owner": owner, "units": null, "commanders": null, "spaceBase": null, "nuked": false, "fogged": true});
    assert_eq!(
        [&light["territories"]["congo"], &full["territories"]["congo"]],
        [&hidden(json!(1)), &hidden(Value::Null)]
    );
    assert_eq!(
        full["territories"]["alberta"],
        json!({"owner": 1, "units": 2, "commanders": [], "spaceBase": false, "nuked": false})
    );
    let figures =
        |state: &Value, seat: usize| json!(["score", "income", "energy"].map(|figure| &state["players"][seat][figure]));
    assert_eq!(
        json!([figures(&light, 1), figures(&full, 1), figures(&full, 0)]),
        json!([[3, 3, null], [null, null, null], [2, 3, 20]])
    );
}

#[test]
fn no_state_bots_move_hint_or_refusal_in_random_games_depends_on_what_the_fog_hides() {
    walk(16, |game, mover, _, chance| {
        if !chance.one_in(8) {
            return;
        }
        let viewer = chance.pick(game.table().seats().map(Some).chain([None])).unwrap();
        let twin = scrambled(game, viewer, chance);
        assert_eq!(game.state(viewer.map(|seat| seat.0)), twin.state(viewer.map(|seat| seat.0)));
        let (board, seen) = (game.room.game.view(viewer).table.board, sight(game.table(), viewer));
        assert!(board.holdings().all(|(id, holding)| board.is_fogged(id) != (seen.has(id) || holding.nuked)));

        let twins = [game.branch(), scrambled(game, Some(mover), chance)];
        let views = twins.each_ref().map(|game| game.room.game.view(Some(mover)));
        let [one, other] = views.each_ref().map(|view| {
            let mut chance = Chance::new([1; 32]);
            (Conquest::bot_move(view, mover, Level::Medium, &mut chance), coach::advise(view, mover, &mut chance))
        });
        assert_eq!(one, other);
        for _ in 0..20 {
            let chosen = wild_move(&views[0], chance).unwrap();
            let [one, other] = twins.each_ref().map(|game| game.branch().play(mover.0, chosen.clone()).err());
            assert_eq!(one, other, "{chosen:?}");
        }
    });
}

#[test]
fn a_move_wholly_under_the_fog_in_random_games_tells_a_viewer_nothing() {
    let mut checked = 0;
    walk(16, |game, mover, chosen, chance| {
        let strangers =
            game.table().seats().map(Some).chain([None]).filter(|&viewer| is_stranger(game.table(), viewer, mover));
        let (viewer, mut after) = (chance.pick(strangers).unwrap(), game.branch());
        after.names = game.names.clone();
        let events = after.play(mover.0, chosen.clone()).unwrap();
        let (before, table, text) = (game.table(), after.table(), json!(events).to_string());
        let is_light = json!(table.settings.fog) == "light";
        let shows = sight(before, viewer).iter().any(|id| text.contains(&format!("\"{}\"", id.key())))
            || (is_light && before.board.holdings().any(|(id, holding)| holding.owner != table.board[id].owner))
            || events.iter().any(|event| {
                matches!(event, Event::EnergyCollected { from: Income::Levy, .. } | Event::PlayerEliminated { .. })
            });
        let is_same_turn = [before, table].iter().all(|table| table.turn().is_some_and(|turn| turn.seat == mover));
        if is_same_turn && before.milestones.len() == table.milestones.len() && !shows {
            assert_eq!(after.told(&after.log[0], viewer.map(|seat| seat.0)), [], "{events:?}");
            assert_eq!(after.room.game.view(viewer), game.room.game.view(viewer), "{events:?}");
            checked += 1;
        }
    });
    assert!(checked > 300, "{checked}");
}

#[test]
fn light_fog_shows_a_conquest_far_away_but_not_how_it_went() {
    let [one, other] = [(1, false), (6, true)].map(|(units, has_base)| {
        let mut game = foggy("light", Phase::Invade);
        game.put(0, "sahara", 40, &[]);
        game.put(1, "congo", units, &[]).space_base = has_base;
        game.play(0, attack("sahara", "congo", force(30 + units, &[]))).unwrap();
        assert_eq!(game.state(Some(2))["territories"]["congo"]["owner"], 0);
        game.all_sent_to(Some(2))
    });
    assert_eq!(one, other);
}

#[test]
fn each_side_draws_from_decks_of_its_own() {
    let [one, other] = [vec![], vec![Commander::Land; 4]].map(|decks| {
        let mut game = foggy("light", Phase::BuyCards);
        game.play(0, if decks.is_empty() { super::end(Phase::BuyCards) } else { Move::BuyCards { decks } }).unwrap();
        game.skip_to(None);
        while game.turn().phase != Phase::BuyCards {
            game.idle(1).unwrap();
        }
        game.play(1, Move::BuyCards { decks: vec![Commander::Land] }).unwrap();
        (game.hand(1), game.state(Some(1))["decks"].take())
    });
    assert_eq!((&one, &one.1["land"]), (&other, &json!(19)));
}

#[test]
fn a_card_cannot_be_aimed_into_the_fog_whatever_is_there() {
    let mut game = foggy("full", Phase::PlayCards);
    for key in ["congo", "brazil"] {
        assert_eq!(game.cast(face(Kind::Missile), at(key)), Err(Refusal::Fogged(id(key))));
    }
    assert!(game.cast(face(Kind::Missile), at("alberta")).is_ok());
}

#[test]
fn nobody_can_scout_and_undo() {
    for (fog, outcome) in [("off", Ok(())), ("light", Err(Refusal::NothingToUndo))] {
        let mut game = foggy(fog, Phase::Invade);
        game.play(0, attack("alaska", "nunavut", force(1, &[]))).unwrap();
        assert_eq!(game.table().undo_to.ok_or(Refusal::NothingToUndo).map(drop), outcome);
    }
}

#[test]
fn a_player_who_is_out_sees_what_their_team_does_or_else_what_the_public_does() {
    for (teams, like) in [(None, None), (Some(2), Some(0))] {
        let mut game = Game::arranged_with(Phase::Invade, json!({"fog": "full", "teams": teams}));
        game.room.game.apply(&Event::PlayerEliminated { seat: Seat(2), outlasted: 0 });
        assert_eq!(game.state(Some(2))["territories"], game.state(like)["territories"]);
        assert_eq!(game.state(Some(2))["territories"]["outback"]["owner"].is_null(), teams.is_none());
    }
}

#[test]
fn a_base_shows_the_landing_sites_and_the_end_shows_all() {
    let mut game = foggy("full", Phase::Invade);
    let lunar = |game: &Game, seat| {
        let board = game.room.game.view(Some(Seat(seat))).table.board;
        board.map().of(Terrain::Moon).filter(|&id| !board.is_fogged(id)).count()
    };
    assert_eq!([lunar(&game, 0), lunar(&game, 1)], [0, 3]);
    game.follow();
    let earlier = game.room.game.clone();
    [1, 2].into_iter().for_each(|seat| _ = game.play(seat, Move::Resign {}).unwrap());
    assert!(matches!(game.table().stage, Stage::Finished(_)));
    assert_eq!(game.room.game.view(None).table, *game.table());
    let mut replayed = earlier.view(None);
    earlier.disclose(&mut replayed);
    assert_eq!(replayed.table, earlier.table);
}
