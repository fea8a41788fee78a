//! What a contest's games add up to.

use std::{fmt, time::Duration};

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Bout, Contest, Entrant};
use crate::conquest::YEARS;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub games: u32,
    /// In the order in which the entrants were listed, as is `thinking`.
    pub seats: Vec<Record>,
    pub thinking: Vec<Thinking>,
    /// Whoever sat there.
    pub by_seat: Vec<Share>,
    /// For each year, by place in that year's order of play.
    pub by_place: Vec<Vec<Share>>,
    pub illegal_moves: u32,
    pub stalls: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Record {
    pub bot: Entrant,
    #[serde(flatten)]
    pub share: Share,
}

/// A shared win counts for each of the winners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub wins: u32,
    pub games: u32,
}

/// The time taken over whole turns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Thinking {
    turns: u32,
    total: Duration,
    pub longest: Duration,
}

impl Summary {
    pub fn new(contest: &Contest) -> Summary {
        let seats = contest.entrants.len();
        Summary {
            games: 0,
            seats: contest.entrants.iter().map(|&bot| Record { bot, share: Share::default() }).collect(),
            thinking: vec![Thinking::default(); seats],
            by_seat: vec![Share::default(); seats],
            by_place: vec![vec![Share::default(); seats]; YEARS.into()],
            illegal_moves: 0,
            stalls: 0,
        }
    }

    pub fn add(&mut self, Bout { report, entrants, turns }: &Bout) {
        self.games += 1;
        self.illegal_moves += report.illegal_moves;
        self.stalls += u32::from(report.winners.is_empty());
        for (seat, (&entrant, turns)) in entrants.iter().zip(turns).enumerate() {
            let won = report.winners.iter().any(|winner| winner.index() == seat);
            self.seats[entrant].share.add(won);
            self.by_seat[seat].add(won);
            turns.iter().for_each(|&turn| self.thinking[entrant].add(turn));
        }
        for (places, order) in self.by_place.iter_mut().zip(&report.orders) {
            places.iter_mut().zip(order).for_each(|(place, seat)| place.add(report.winners.contains(seat)));
        }
    }
}

impl Share {
    pub fn rate(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }

    /// Wilson's score interval, at 95%.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        if self.games == 0 {
            return [0.0, 1.0];
        }
        let (wins, games) = (f64::from(self.wins), f64::from(self.games));
        let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        [-margin, margin].map(|offset| ((wins + Z * Z / 2.0 + offset) / (games + Z * Z)).clamp(0.0, 1.0))
    }

    fn add(&mut self, won: bool) {
        self.wins += u32::from(won);
        self.games += 1;
    }
}

impl Thinking {
    pub fn mean(self) -> Duration {
        self.total / self.turns.max(1)
    }

    fn add(&mut self, turn: Duration) {
        *self = Thinking { turns: self.turns + 1, total: self.total + turn, longest: self.longest.max(turn) };
    }
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

impl Serialize for Share {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json!({"wins": self.wins, "rate": self.rate(), "interval": self.interval()}).serialize(serializer)
    }
}

impl Serialize for Thinking {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json!({"meanTurnMs": millis(self.mean()), "longestTurnMs": millis(self.longest)}).serialize(serializer)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] = self.interval().map(|bound| 100.0 * bound);
        write!(f, "{:>5.1}% ({low:>4.1}-{high:>4.1})", 100.0 * self.rate())
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (Record { bot, share }, thinking) in self.seats.iter().zip(&self.thinking) {
            let (mean, longest) = (millis(thinking.mean()), millis(thinking.longest));
            let (bot, wins) = (bot.to_string(), share.wins);
            writeln!(f, "{bot:<18} {wins:>7} wins {share}  {mean:.2} ms a turn, {longest:.0} at most")?;
        }
        let row = |shares: &[Share]| shares.iter().map(Share::to_string).collect::<Vec<_>>().join(" ");
        writeln!(f, "\n{:<18} {}", "by seat", row(&self.by_seat))?;
        for (year, places) in (1..).zip(&self.by_place) {
            writeln!(f, "by place in year {year} {}", row(places))?;
        }
        write!(f, "\n{} games, {} illegal moves, {} stalls", self.games, self.illegal_moves, self.stalls)
    }
}
