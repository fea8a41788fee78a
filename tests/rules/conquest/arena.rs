use std::{cell::Cell, time::Duration};

use parlor::games::{
    Seat,
    conquest::{
        Commander, Map, Move, Phase, Terrain, TurnOrder,
        arena::{self, Contest, Entrant, Share, Summary},
    },
};

#[test]
fn intervals_are_wilsons() {
    let percent = |wins, games| Share { wins, games }.interval().map(|bound| (bound * 1000.0).round() / 10.0);
    assert_eq!([percent(50, 100), percent(0, 10), percent(10, 10)], [[40.4, 59.6], [0.0, 27.8], [72.2, 100.0]]);
}

#[test]
fn seats_rotate_and_each_win_is_counted_by_entrant_seat_and_place() {
    let entrants = ["easy", "medium", "easy"].map(|entrant| entrant.parse().unwrap()).to_vec();
    let contest = Contest { entrants, turn_order: TurnOrder::HighestFirst, first_seed: 0 };
    let (mut summary, now) = (Summary::new(&contest), Cell::new(Duration::ZERO));
    for game in 0..12 {
        let bout = contest.play(game, || now.replace(now.get() + Duration::from_millis(1))).unwrap();
        assert_eq!(bout.entrants[0], game as usize % 3);
        summary.add(&bout);
    }
    let total = |shares: &[Share]| shares.iter().map(|share| share.wins).sum::<u32>();
    assert_eq!([total(&summary.by_seat), total(&summary.by_place[0])], [12, 12]);
    assert!(summary.seats[1].share.wins >= 9, "{summary}");
    assert!(summary.thinking.iter().all(|thinking| thinking.mean() >= Duration::from_millis(3)));
}

#[test]
fn an_illegal_move_is_counted_and_the_game_goes_on() {
    let report = arena::run(2, TurnOrder::HighestFirst, 0, |_, _, _| Some(Move::EndPhase { phase: Phase::Deploy }));
    assert!(report.is_ok_and(|report| report.illegal_moves > 10 && !report.winners.is_empty()));
}

/// What an entrant does after setup in a few games against mediums, with the year of each move.
fn moves_of(entrant: &str) -> Vec<(u8, Move)> {
    let [entrant, other]: [Entrant; 2] = [entrant, "medium"].map(|text| text.parse().unwrap());
    let mut moves = Vec::new();
    for seed in 0..6 {
        let report = arena::run(3, TurnOrder::Choose, seed, |view, seat, chance| {
            let chosen = if seat == Seat(0) { entrant } else { other }.choose(view, seat, chance);
            moves.extend(chosen.clone().filter(|_| seat == Seat(0)).map(|chosen| (view.table.year, chosen)));
            chosen
        });
        assert_eq!(report.unwrap().illegal_moves, 0);
    }
    moves.retain(|&(year, _)| year > 0);
    moves
}

#[test]
fn a_habit_changes_what_it_names() {
    let count = |entrant, test: &dyn Fn(u8, &Move) -> bool| {
        moves_of(entrant).iter().filter(|(year, chosen)| test(*year, chosen)).count()
    };
    let bids = |_, chosen: &Move| matches!(chosen, Move::SubmitBid { bid_amount: 1.., .. });
    assert!(count("medium", &bids) > 0 && count("medium+bid-zero", &bids) == 0);
    assert!(count("medium+bid-all", &bids) > count("medium", &bids));

    let naval = |_, chosen: &Move| matches!(chosen, Move::PlaceCommander { commander_type: Commander::Naval, .. });
    assert!(count("medium", &naval) > 0 && count("medium+no-naval", &naval) == 0);

    let cards =
        |_, chosen: &Move| matches!(chosen, Move::BuyCards { .. } | Move::PlayCard { .. } | Move::SetTrap { .. });
    assert!(count("medium", &cards) > 0 && count("medium+no-cards", &cards) == 0);

    let early_launches = |year, chosen: &Move| {
        year == 1
            && matches!(chosen, Move::AttackTerritory { to_id, .. } if Map::world()[*to_id].terrain == Terrain::Moon)
    };
    assert!(count("medium+rush", &early_launches) > count("medium", &early_launches));
}
