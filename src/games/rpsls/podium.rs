//! How a match ended, which nobody's coming or going can change.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Fate, Gesture, Mode, Rpsls};
use crate::{Seat, room::Roster};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Podium {
    pub mode: Mode,
    /// Everyone who took part, best first.
    pub placings: Vec<Placing>,
    pub awards: Vec<Award>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Placing {
    pub seat: Seat,
    /// Equals share one.
    pub rank: u32,
    pub wins: u32,
    pub losses: u32,
    pub right_calls: u32,
    /// Whether they were still there at the end.
    pub stayed: bool,
    /// How often they threw each gesture, from rock to spock.
    pub throws: [u32; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub title: Title,
    pub seat: Seat,
    /// How many times they did what it is for.
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Title {
    /// Beat a champion's throw most often.
    GiantKiller,
    /// Called the most rounds.
    Oracle,
    /// Made one gesture in the largest share of their throws: over half, and thrice at least.
    MostPredictable,
    /// Made the most different gestures, and four at least.
    WildCard,
}

impl Placing {
    pub fn thrown(&self) -> u32 {
        self.throws.iter().sum()
    }

    /// The gesture that they made most, and how often.
    pub fn favourite(&self) -> Option<(Gesture, u32)> {
        Gesture::all().zip(self.throws).filter(|&(_, count)| count > 0).min_by_key(|&(_, count)| Reverse(count))
    }
}

impl Podium {
    /// By how long they lasted in a knockout, then by wins. Then those who stayed come first, and then fewer losses.
    pub fn of<Who>(game: &Rpsls, roster: &Roster<Who>) -> Podium {
        let table = &game.table;
        let placing = |seat: Seat| {
            let (player, mut throws) = (table.players[seat], [0; 5]);
            throws_of(game, seat).flatten().for_each(|choice| throws[choice as usize] += 1);
            let (stayed, right_calls) = (!player.away && !roster.members[seat].left, table.entrant(seat).right_calls);
            Placing { seat, rank: 0, wins: player.wins, losses: player.losses, right_calls, stayed, throws }
        };
        let took_part = |one: &Placing| {
            roster.referee.is_some()
                || one.wins + one.losses + one.right_calls > 0
                || table.entrant(one.seat).fate != Fate::Late
        };
        let merit = |one: &Placing| (Reverse((table.lasted(one.seat), one.wins, one.stayed)), one.losses);
        let mut placings: Vec<_> = Seat::all(table.players.len()).map(placing).filter(took_part).collect();
        placings.sort_by_key(merit);
        let mut rank = 1;
        for equals in placings.chunk_by_mut(|one, other| merit(one) == merit(other)) {
            equals.iter_mut().for_each(|one| one.rank = rank);
            rank += equals.len() as u32;
        }
        Podium { mode: table.settings.mode, awards: awards(game, &placings), placings }
    }

    pub fn placing_of(&self, seat: Seat) -> Option<&Placing> {
        self.placings.iter().find(|placing| placing.seat == seat)
    }
}

/// Of equals, whoever came lower gets it. So does a player with no award yet, so that they go round.
fn awards(game: &Rpsls, placings: &[Placing]) -> Vec<Award> {
    let champion: Vec<_> = placings.first().into_iter().flat_map(|first| throws_of(game, first.seat)).collect();
    let claim = |title: Title, one: &Placing| match title {
        Title::GiantKiller => {
            let bouts = throws_of(game, one.seat).zip(&champion).filter_map(|(own, &theirs)| own.zip(theirs));
            let upsets = bouts.filter(|&(own, theirs)| own.beats(theirs)).count() as u32;
            (one.rank > 1 && upsets > 0).then_some((upsets, upsets))
        }
        Title::Oracle => (one.right_calls > 0).then_some((one.right_calls, one.right_calls)),
        Title::MostPredictable => {
            let (_, count) = one.favourite().filter(|&(_, count)| count >= 3 && 2 * count > one.thrown())?;
            Some((count * 1000 / one.thrown(), count))
        }
        Title::WildCard => {
            let kinds = one.throws.iter().filter(|&&count| count > 0).count() as u32;
            (kinds >= 4).then_some((kinds, kinds))
        }
    };
    let mut awards: Vec<Award> = Vec::new();
    for title in [Title::GiantKiller, Title::Oracle, Title::MostPredictable, Title::WildCard] {
        let claims = placings.iter().filter_map(|one| Some((one.seat, claim(title, one)?)));
        let best = claims.max_by_key(|&(seat, (merit, _))| (merit, awards.iter().all(|award| award.seat != seat)));
        awards.extend(best.map(|(seat, (_, count))| Award { title, seat, count }));
    }
    awards
}

fn throws_of(game: &Rpsls, seat: Seat) -> impl Iterator<Item = Option<Gesture>> {
    game.secrets.annals.iter().flat_map(move |annals| annals.throws_of(seat))
}
