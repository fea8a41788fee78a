//! Who meets whom in a tournament, and who wins it. The games themselves are played in rooms.

use std::{cmp::Reverse, collections::BTreeSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

pub const ENTRANTS: RangeInclusive<usize> = 4..=64;
pub const TABLE_SIZES: RangeInclusive<usize> = 2..=8;
/// For beating everyone at a league's table, or for having none to play at.
pub const FULL_POINTS: u32 = 6;
const LEAGUE_ROUNDS: RangeInclusive<usize> = 3..=7;

/// An entrant's seeding, from 0 for the favourite.
pub type Entrant = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Knockout,
    League,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Bracket {
    format: Format,
    table_size: usize,
    entrants: usize,
    rounds: Vec<Vec<Fixture>>,
    withdrawn: BTreeSet<Entrant>,
    is_over: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub entrants: Vec<Entrant>,
    /// Best first.
    pub result: Option<Vec<Finish>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Finish {
    pub entrant: usize,
    /// From 1. Equals share one.
    pub rank: u32,
    pub score: u32,
    /// They were not there at the end, and are out of the tournament.
    pub absent: bool,
    /// In a knockout, whether they go on.
    pub through: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Tally {
    pub entrant: usize,
    pub points: u32,
    pub wins: u32,
}

impl Finish {
    pub fn of(entrant: Entrant, rank: u32, score: u32, absent: bool) -> Finish {
        Finish { entrant, rank, score, absent, through: false }
    }
}

impl Bracket {
    pub fn new(format: Format, table_size: usize, entrants: usize) -> Bracket {
        let mut bracket =
            Bracket { format, table_size, entrants, rounds: Vec::new(), withdrawn: BTreeSet::new(), is_over: false };
        bracket.advance();
        bracket
    }

    pub fn rounds(&self) -> &[Vec<Fixture>] {
        &self.rounds
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn is_withdrawn(&self, entrant: Entrant) -> bool {
        self.withdrawn.contains(&entrant)
    }

    pub fn withdraw(&mut self, entrant: Entrant) {
        self.withdrawn.insert(entrant);
    }

    /// The present round's tables that have no result, by number, each with those who can still sit at it.
    pub fn undecided(&self) -> Vec<(usize, Vec<Entrant>)> {
        let open = self.rounds.last().into_iter().flatten().enumerate().filter(|(_, table)| table.result.is_none());
        open.map(|(number, table)| (number, self.still_in(table.entrants.iter().copied()))).collect()
    }

    /// Takes the result of one of the present round's tables. Whoever it leaves out was absent. Between equals, the
    /// higher score goes through, and then the higher seeding.
    pub fn record(&mut self, number: usize, finishes: &[Finish]) {
        let Some(table) = self.rounds.last_mut().and_then(|round| round.get_mut(number)) else { return };
        let finish_of = |&entrant: &Entrant| {
            let played = finishes.iter().find(|finish| finish.entrant == entrant).copied();
            played.unwrap_or(Finish::of(entrant, u32::MAX, 0, true))
        };
        let mut given: Vec<_> = table.entrants.iter().map(finish_of).collect();
        given.sort_by_key(|finish| (finish.absent, finish.rank, Reverse(finish.score), finish.entrant));
        let places = if self.format == Format::Knockout { given.len().div_ceil(2) } else { 0 };
        let placed = |(place, finish): (usize, &Finish)| Finish {
            rank: 1 + given.iter().filter(|other| (other.absent, other.rank) < (finish.absent, finish.rank)).count()
                as u32,
            through: place < places && !finish.absent,
            ..*finish
        };
        table.result = Some(given.iter().enumerate().map(placed).collect());
        self.withdrawn.extend(given.iter().filter(|finish| finish.absent).map(|finish| finish.entrant));
    }

    /// Whether [`Bracket::advance`] would deal another round.
    pub fn has_another_round(&self) -> bool {
        let is_last = match self.format {
            Format::Knockout => self.rounds.last().is_some_and(|round| round.len() == 1),
            Format::League => self.rounds.len() >= self.league_rounds(),
        };
        !is_last && self.contenders().len() >= 2
    }

    /// Once every table has its result, deals the next round or ends the tournament.
    pub fn advance(&mut self) {
        if !self.has_another_round() {
            self.is_over = true;
            return;
        }
        let tables = match self.format {
            Format::Knockout => self.by_seeding(),
            Format::League if self.table_size == 2 => self.round_robin(),
            Format::League => self.by_fewest_meetings(),
        };
        self.rounds.push(tables.into_iter().map(|entrants| Fixture { entrants, result: None }).collect());
    }

    /// Enough for everyone to meet, within bounds.
    pub fn league_rounds(&self) -> usize {
        let seats = if self.table_size == 2 { self.entrants.next_multiple_of(2) } else { self.entrants };
        (seats - 1).div_ceil(self.table_size - 1).clamp(*LEAGUE_ROUNDS.start(), *LEAGUE_ROUNDS.end())
    }

    /// Best first. A table's points go by the share of it that one has beaten, with a tie as a half.
    pub fn tallies(&self) -> Vec<Tally> {
        let mut tallies: Vec<_> = (0..self.entrants).map(|entrant| Tally { entrant, points: 0, wins: 0 }).collect();
        for result in self.rounds.iter().flatten().filter_map(|table| table.result.as_ref()) {
            for finish in result.iter().filter(|finish| !finish.absent) {
                let others = result.iter().filter(|other| other.entrant != finish.entrant);
                let halves: u32 = others.map(|other| (other.rank.cmp(&finish.rank) as i32 + 1) as u32).sum();
                let most = 2 * (result.len() as u32 - 1);
                let tally = &mut tallies[finish.entrant];
                tally.points += (FULL_POINTS * halves + most / 2).checked_div(most).unwrap_or(FULL_POINTS);
                tally.wins += u32::from(finish.rank == 1);
            }
        }
        tallies.sort_by_key(|tally| (self.is_withdrawn(tally.entrant), Reverse((tally.points, tally.wins))));
        tallies
    }

    /// Nobody, until it is over or if everyone has gone.
    pub fn champions(&self) -> Vec<Entrant> {
        match (self.format, self.rounds.last().map(Vec::as_slice)) {
            _ if !self.is_over => Vec::new(),
            (Format::Knockout, Some([Fixture { result: Some(last), .. }])) => {
                last.iter().filter(|one| one.rank == 1 && !one.absent).map(|one| one.entrant).collect()
            }
            (Format::Knockout, _) => self.contenders(),
            (Format::League, _) => {
                let tallies = self.tallies();
                let best = tallies.chunk_by(|one, other| (one.points, one.wins) == (other.points, other.wins)).next();
                self.still_in(best.into_iter().flatten().map(|tally| tally.entrant))
            }
        }
    }

    fn still_in(&self, entrants: impl Iterator<Item = Entrant>) -> Vec<Entrant> {
        entrants.filter(|&entrant| !self.is_withdrawn(entrant)).collect()
    }

    fn contenders(&self) -> Vec<Entrant> {
        match self.rounds.last().filter(|_| self.format == Format::Knockout) {
            Some(round) => {
                let finishes = round.iter().filter_map(|table| table.result.as_ref()).flatten();
                self.still_in(finishes.filter(|finish| finish.through).map(|finish| finish.entrant))
            }
            None => self.still_in(0..self.entrants),
        }
    }

    fn tables_of(&self, entrant: Entrant) -> impl Iterator<Item = &Fixture> {
        self.rounds.iter().flatten().filter(move |table| table.entrants.contains(&entrant))
    }

    /// Dealt to and fro, so that the favourites meet last. Duels give them byes, to leave a power of two.
    fn by_seeding(&self) -> Vec<Vec<Entrant>> {
        let mut contenders = self.contenders();
        contenders.sort_unstable();
        let seats = if self.table_size == 2 { contenders.len().next_power_of_two() } else { contenders.len() };
        let mut tables = vec![Vec::new(); seats.div_ceil(self.table_size)];
        let to_and_fro = (0..tables.len()).chain((0..tables.len()).rev()).cycle();
        contenders.into_iter().zip(to_and_fro).for_each(|(entrant, table)| tables[table].push(entrant));
        tables
    }

    /// The circle method: one stays put, and the rest move round by a place.
    fn round_robin(&self) -> Vec<Vec<Entrant>> {
        let mut circle: Vec<_> = (0..self.entrants.next_multiple_of(2)).collect();
        circle[1..].rotate_right(self.rounds.len());
        let pairs = circle.iter().zip(circle.iter().rev()).take(circle.len() / 2);
        let present =
            |(&one, &other)| self.still_in([one, other].into_iter().filter(|&entrant| entrant < self.entrants));
        pairs.map(present).filter(|table| !table.is_empty()).collect()
    }

    fn by_fewest_meetings(&self) -> Vec<Vec<Entrant>> {
        let mut waiting = self.contenders();
        let mut tables = Vec::new();
        for to_come in (1..=waiting.len().div_ceil(self.table_size)).rev() {
            let (size, mut table) = (waiting.len().div_ceil(to_come), Vec::new());
            while table.len() < size {
                let meetings = |&place: &usize| {
                    let met = self.tables_of(waiting[place]).flat_map(|earlier| &earlier.entrants);
                    met.filter(|other| table.contains(*other)).count()
                };
                table.push(waiting.remove((0..waiting.len()).min_by_key(meetings).unwrap_or(0)));
            }
            tables.push(table);
        }
        tables
    }
}
