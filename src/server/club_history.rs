//! What a club's results add up to.

use std::{cmp::Reverse, collections::BTreeMap};

use parlor_protocol::clubs::{ClubGame, Rivalry, Season, SeasonLine};

use crate::store::ClubResultRow;

const GAMES_LISTED: usize = 30;
const RIVALRIES_LISTED: usize = 30;

fn by_game(results: &[ClubResultRow]) -> impl Iterator<Item = &[ClubResultRow]> {
    results.chunk_by(|one, other| (&one.room, one.version) == (&other.room, other.version))
}

/// The present one first, even if nothing has been played in it.
pub fn seasons(results: &[ClubResultRow], present: u32) -> Vec<Season> {
    let mut seasons = BTreeMap::from([(present, BTreeMap::<u32, SeasonLine>::new())]);
    for &ClubResultRow { season, regular, rank, points, .. } in results {
        let line = seasons.entry(season).or_default().entry(regular).or_default();
        *line = SeasonLine {
            regular,
            points: line.points + points,
            won: line.won + u32::from(rank == 1),
            played: line.played + 1,
        };
    }
    let season = |(number, lines): (u32, BTreeMap<_, _>)| {
        let mut standings: Vec<SeasonLine> = lines.into_values().collect();
        standings.sort_by_key(|line| Reverse((line.points, line.won)));
        Season { number, standings }
    };
    seasons.into_iter().rev().map(season).collect()
}

/// The viewer's own first, and then the most often played.
pub fn rivalries(results: &[ClubResultRow], viewer: u32) -> Vec<Rivalry> {
    let mut wins = BTreeMap::<[u32; 2], u32>::new();
    for game in by_game(results) {
        for (winner, loser) in game.iter().flat_map(|one| game.iter().map(move |other| (one, other))) {
            *wins.entry([winner.regular, loser.regular]).or_default() += u32::from(winner.rank < loser.rank);
        }
    }
    let led = wins.iter().filter_map(|(&[one, other], &won)| {
        let lost = wins.get(&[other, one]).copied().unwrap_or(0);
        (won > 0 && (won, other) > (lost, one)).then_some(Rivalry { regulars: [one, other], wins: [won, lost] })
    });
    let mut rivalries: Vec<_> = led.collect();
    rivalries.sort_by_key(|rivalry| Reverse((rivalry.regulars.contains(&viewer), rivalry.wins[0] + rivalry.wins[1])));
    rivalries.truncate(RIVALRIES_LISTED);
    rivalries
}

pub fn games(results: &[ClubResultRow]) -> Vec<ClubGame> {
    let game = |rows: &[ClubResultRow]| ClubGame {
        game: rows[0].game.clone(),
        at: rows[0].at,
        ranks: rows.iter().map(|row| (row.regular, row.rank)).collect(),
    };
    by_game(results).take(GAMES_LISTED).map(game).collect()
}
