use std::collections::BTreeSet;

use parlor::games::{
    Chance, Seed,
    tournament::{Bracket, ENTRANTS, Finish, Format, TABLE_SIZES},
};

fn play(bracket: &mut Bracket, mut result: impl FnMut(&mut Bracket, &[usize]) -> Vec<Finish>) {
    while !bracket.is_over() {
        assert!(bracket.rounds().len() <= 8, "{bracket:?}");
        for (number, present) in bracket.undecided() {
            let finishes = result(bracket, &present);
            bracket.record(number, &finishes);
        }
        bracket.advance();
    }
}

fn by_seeding(_: &mut Bracket, present: &[usize]) -> Vec<Finish> {
    present.iter().map(|&entrant| Finish::of(entrant, 1 + entrant as u32, 0, false)).collect()
}

#[test]
fn the_favourite_wins_every_size_and_the_top_two_meet_in_the_final() {
    for (entrants, size) in ENTRANTS.flat_map(|entrants| TABLE_SIZES.map(move |size| (entrants, size))) {
        let mut knockout = Bracket::new(Format::Knockout, size, entrants);
        play(&mut knockout, by_seeding);
        let [last] = &knockout.rounds().last().unwrap()[..] else { panic!("no final: {knockout:?}") };
        assert_eq!(knockout.champions(), [0]);
        assert!(last.entrants.contains(&1), "{knockout:?}");
        let mut league = Bracket::new(Format::League, size, entrants);
        play(&mut league, by_seeding);
        assert!(league.champions().contains(&0));
    }
}

#[test]
fn in_a_small_league_of_duels_everyone_meets_everyone_once() {
    for entrants in 4..=8 {
        let mut league = Bracket::new(Format::League, 2, entrants);
        play(&mut league, by_seeding);
        let tables = league.rounds().iter().flatten().map(|table| BTreeSet::from_iter(&table.entrants));
        let duels = Vec::from_iter(tables.filter(|table| table.len() == 2));
        assert_eq!([duels.len(), BTreeSet::from_iter(&duels).len()], [entrants * (entrants - 1) / 2; 2]);
        assert!(league.tallies().iter().map(|tally| tally.entrant).eq(0..entrants));
    }
}

#[test]
fn a_tie_goes_to_the_higher_score_and_then_the_higher_seeding_and_a_tied_final_is_shared() {
    let mut knockout = Bracket::new(Format::Knockout, 2, 4);
    play(&mut knockout, |bracket, present| {
        let is_first_round = bracket.rounds().len() == 1;
        present
            .iter()
            .map(|&entrant| Finish::of(entrant, 1, u32::from(is_first_round && entrant == 3), false))
            .collect()
    });
    assert_eq!(knockout.champions(), [1, 3]);
}

#[test]
fn random_tournaments_end_soundly_through_ties_no_shows_and_withdrawals() {
    for seed in 0..3000 {
        let mut chance = Seed::chosen(seed).chance("test");
        let format = chance.pick([Format::Knockout, Format::League]).unwrap();
        let (size, entrants, flakiness) =
            (chance.between(2, 8) as usize, chance.between(4, 64) as usize, chance.between(1, 12));
        let mut bracket = Bracket::new(format, size, entrants);
        play(&mut bracket, |bracket, present| {
            if chance.one_in(20) {
                bracket.withdraw(chance.below(entrants as u32) as usize);
            }
            *bracket = serde_json::from_str(&serde_json::to_string(bracket).unwrap()).unwrap();
            let finish = |chance: &mut Chance, entrant| {
                Finish::of(entrant, chance.between(1, 3), chance.below(3), chance.one_in(flakiness))
            };
            present.iter().map(|&entrant| finish(&mut chance, entrant)).collect()
        });
        let mut out = BTreeSet::new();
        for round in bracket.rounds() {
            let seated = Vec::from_iter(round.iter().flat_map(|table| &table.entrants));
            assert_eq!(seated.len(), BTreeSet::from_iter(&seated).len(), "seed {seed} seats someone twice");
            assert!(seated.iter().all(|entrant| !out.contains(*entrant)), "seed {seed} seats someone who is out");
            assert!(round.iter().all(|table| (1..=size).contains(&table.entrants.len())), "seed {seed}");
            let finishes = round.iter().flat_map(|table| table.result.as_ref().unwrap());
            out.extend(
                finishes.filter(|one| one.absent || format == Format::Knockout && !one.through).map(|one| one.entrant),
            );
        }
        let absent =
            bracket.rounds().iter().flatten().flat_map(|table| table.result.as_ref().unwrap()).filter(|one| one.absent);
        assert!(absent.into_iter().all(|one| !bracket.champions().contains(&one.entrant)), "seed {seed}");
        let anyone_left = (0..entrants).any(|entrant| !out.contains(&entrant) && !bracket.is_withdrawn(entrant));
        assert!(!anyone_left || !bracket.champions().is_empty(), "seed {seed} has no champion");
    }
}
