#![expect(deprecated, reason = "the functions that know only the World must go on answering for it")]

use parlor::games::conquest::{
    Commander::*,
    Holding, Move, Phase, Rolls,
    dice::Pool,
    odds::{conquest_chance, outcomes},
};

use super::{Game, force, id};

fn pool(sides: &[u8]) -> Pool {
    Pool { count: sides.len() as u32, eights: sides.iter().filter(|&&sides| sides == 8).count() as u32 }
}

#[test]
fn one_roll_matches_the_table_in_the_rules() {
    let table: [(&[u8], &[u8], [u32; 3]); 8] = [
        (&[6], &[6], [15, 21, 0]),
        (&[6, 6], &[6], [125, 91, 0]),
        (&[6, 6, 6], &[6], [855, 441, 0]),
        (&[6], &[6, 6], [55, 161, 0]),
        (&[6, 6], &[6, 6], [295, 420, 581]),
        (&[6, 6, 6], &[6, 6], [2890, 2611, 2275]),
        (&[6, 6, 6], &[8, 8], [2890, 4771, 6163]),
        (&[8, 6, 6], &[8, 6], [5005, 4759, 4060]),
    ];
    for (attacker, defender, expected) in table {
        assert_eq!(outcomes(pool(attacker), pool(defender)), expected, "{attacker:?} against {defender:?}");
    }
}

#[test]
fn the_chance_of_conquest_matches_the_figures_in_the_rules() {
    let figures = [
        (3, 3, false, 470),
        (5, 5, false, 506),
        (10, 10, false, 568),
        (10, 5, false, 916),
        (4, 7, false, 181),
        (5, 5, true, 209),
        (10, 10, true, 149),
    ];
    for (attackers, units, space_base, per_mille) in figures {
        let target = Holding { units, space_base, ..Holding::default() };
        let chance = conquest_chance(force(attackers, &[]), id("alaska"), id("alberta"), &target);
        assert_eq!((chance * 1000.0).round() as u32, per_mille, "{attackers} against {units}");
    }
}

#[test]
fn the_chance_shown_is_the_rate_at_which_real_battles_are_won() {
    const BATTLES: u32 = 3000;
    // The naval commander dies before the nuclear one, which stops the attack.
    let attackers = force(2, &[Land, Naval, Nuclear]);
    let mut shown = 0.0;
    let wins = (0..BATTLES).filter(|&seed| {
        let mut game = Game::arranged(Phase::Invade, seed.into());
        game.put(0, "brazil", 3, &[Land, Naval, Nuclear]);
        game.put(1, "trindade", 4, &[Diplomat]);
        shown = conquest_chance(attackers, id("brazil"), id("trindade"), &game.at("trindade"));
        game.play(0, Move::attack(id("brazil"), id("trindade"), attackers, Rolls::All)).unwrap();
        game.turn().conquests == 1
    });
    let rate = wins.count() as f64 / f64::from(BATTLES);
    let standard_error = (shown * (1.0 - shown) / f64::from(BATTLES)).sqrt();
    assert!((rate - shown).abs() < 3.0 * standard_error, "{rate} were won, but {shown} was shown");
}

#[test]
fn commanders_turn_dice_into_d8s_where_the_table_says() {
    let routes = [
        ("alaska", "alberta"),
        ("brazil", "trindade"),
        ("trindade", "ascension"),
        ("brazil", "tycho"),
        ("tycho", "schickard"),
    ];
    let table = [
        (Land, [1, 1, 0, 1, 0]),
        (Naval, [0, 1, 1, 0, 0]),
        (Space, [0, 0, 0, 1, 1]),
        (Nuclear, [1; 5]),
        (Diplomat, [0; 5]),
    ];
    for (commander, eights) in table {
        assert_eq!(routes.map(|(from, to)| Pool::attacking(force(5, &[commander]), id(from), id(to)).eights), eights);
        assert_eq!(Pool::defending(force(5, &[commander]), false), pool(&[8, 6]));
    }
    assert_eq!(Pool::defending(force(5, &[]), true), pool(&[8, 8]));
    assert_eq!(Pool::defending(force(0, &[Land, Naval, Space]), false), pool(&[8, 8]));
}

#[test]
fn units_die_first_and_then_commanders_in_order() {
    let all = force(1, &[Nuclear, Space, Naval, Land, Diplomat]);
    let order = [Diplomat, Land, Naval, Space, Nuclear];
    for dead in 0..=5 {
        assert_eq!(all.casualties(1 + dead as u32), force(1, &order[..dead]));
    }
}

#[test]
fn a_route_is_taken_as_often_as_its_odds_say() {
    const GAMES: u64 = 3000;
    let route = ["alaska", "alberta", "ontario", "quebec"].map(id);
    let (mut shown, mut taken) = (0.0, 0);
    for seed in 0..GAMES {
        let mut game = Game::arranged(Phase::Invade, seed);
        game.put(0, "alaska", 8, &[Land]);
        game.put(1, "alberta", 3, &[]);
        game.put(1, "quebec", 2, &[Diplomat]);
        shown = game.table().board.chance_to_take(game.at("alaska").force().all_but_one(), &route);
        for &[from, to] in route.array_windows() {
            let all = |game: &Game| game.table().board[from].force().all_but_one();
            if game.play(0, Move::attack(from, to, all(&game), Rolls::All)).is_ok() && game.turn().advance.is_some() {
                game.play(0, Move::advance(all(&game))).unwrap();
            }
        }
        taken += u32::from(game.at("quebec").owner == game.at("alaska").owner);
    }
    assert!((0.2..0.8).contains(&shown) && (f64::from(taken) / GAMES as f64 - shown).abs() < 0.03, "{taken}, {shown}");
}
