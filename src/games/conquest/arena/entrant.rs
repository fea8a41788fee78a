//! A bot, perhaps with a habit forced on it, to see what the habit is worth.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};
use strum::VariantNames;

use crate::{
    Chance, Level, Seat,
    conquest::{
        Commander, Commanders, Move, Phase, Play, Rolls, Stage, Terrain, TerritoryId, Turn, View,
        bots::{self, Situation},
    },
};

/// Written `hard`, or with a habit `hard+rush`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub level: Level,
    pub habit: Option<Habit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    BidZero,
    BidAll,
    /// In years 1 and 2, hires the space and naval commanders and attacks the seas and the Moon before all else.
    Rush,
    /// Never hires this commander or buys from its deck.
    Without(Commander),
    /// Never buys a card, plays one or sets a trap.
    NoCards,
}

impl Entrant {
    pub fn choose(self, view: &View, seat: Seat, chance: &mut Chance) -> Option<Move> {
        let shunned = Commander::ALL.into_iter().filter(|&one| self.habit == Some(Habit::Without(one))).collect();
        let view = bots::guess(view, seat);
        let situation = Situation { shunned, ..Situation::new(&view, seat) };
        let dictated = self.habit.and_then(|habit| habit.dictate(&situation));
        dictated.or_else(|| bots::choose(&situation, self.level, chance)).map(Move::from)
    }
}

impl Habit {
    pub fn all() -> impl Iterator<Item = Habit> {
        [Habit::BidZero, Habit::BidAll, Habit::Rush, Habit::NoCards]
            .into_iter()
            .chain(Commander::ALL.map(Habit::Without))
    }

    fn dictate(self, situation: &Situation) -> Option<Play> {
        let table = situation.table;
        let is_bidding = table.stage == Stage::Bidding && table.picker().is_none();
        match self {
            Habit::BidZero if is_bidding => Some(Play::SubmitBid { bid_amount: 0, year: None }),
            Habit::BidAll if is_bidding => Some(Play::SubmitBid { bid_amount: situation.energy(), year: None }),
            Habit::NoCards
                if let Some(Turn { phase: phase @ (Phase::BuyCards | Phase::PlayCards), .. }) = table.turn() =>
            {
                Some(Play::EndPhase { phase })
            }
            Habit::Rush if table.year <= 2 => rush(situation),
            _ => None,
        }
    }
}

fn rush(situation: &Situation) -> Option<Play> {
    let Situation { table, board, seat, .. } = *situation;
    let off_land =
        |from, alive| situation.targets(from, alive).filter(|&to| situation.map[to].terrain != Terrain::Land);
    let port = |commander| {
        let alive = Commanders::from_iter([commander]);
        let ports = situation.held().filter(|&id| off_land(id, alive).next().is_some());
        ports.max_by_key(|&id| board[id].pieces())
    };
    let turn = table.turn()?;
    match turn.phase {
        Phase::Deploy => Some(Play::PlaceUnit {
            territory_id: port(Commander::Space).or_else(|| port(Commander::Naval))?,
            count: table.units_to_place(),
        }),
        Phase::Build => [Commander::Space, Commander::Naval]
            .into_iter()
            .filter(|&one| table.check_hire(seat, one).is_ok())
            .find_map(|one| Some(Play::PlaceCommander { commander_type: one, territory_id: port(one)? })),
        Phase::Invade => {
            let alive = board.commanders_of(seat);
            let force = |from: TerritoryId| board[from].force().all_but_one();
            let attacks = situation.held().flat_map(|from| off_land(from, alive).map(move |to| (from, to)));
            let likely = attacks.filter(|&(from, to)| board.chance_to_take(force(from), &[from, to]) > 0.7);
            match turn.advance {
                Some(open) if off_land(open.to_id, alive).next().is_some() => Some(Play::advance(force(open.from_id))),
                _ => likely
                    .min_by_key(|&(_, to)| board[to].pieces())
                    .map(|(from, to)| Play::attack(from, to, force(from), Rolls::All)),
            }
        }
        _ => None,
    }
}

impl fmt::Display for Habit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Habit::BidZero => f.write_str("bid-zero"),
            Habit::BidAll => f.write_str("bid-all"),
            Habit::Rush => f.write_str("rush"),
            Habit::NoCards => f.write_str("no-cards"),
            Habit::Without(commander) => write!(f, "no-{commander}"),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.level)?;
        self.habit.map_or(Ok(()), |habit| write!(f, "+{habit}"))
    }
}

impl Serialize for Entrant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Entrant, String> {
        let (level, habit) = text.split_once('+').map_or((text, None), |(level, habit)| (level, Some(habit.trim())));
        let level = level.trim().parse().map_err(|_| format!("the levels are: {}", Level::VARIANTS.join(", ")))?;
        let named = |name: &str| {
            Habit::all().find(|habit| habit.to_string().eq_ignore_ascii_case(name)).ok_or_else(|| {
                format!(
                    "the habits are: {}",
                    Habit::all().map(|habit| habit.to_string()).collect::<Vec<_>>().join(", ")
                )
            })
        };
        match habit.map(named).transpose()? {
            Some(Habit::Without(_)) if level == Level::Easy => Err("easy cannot shun a commander".into()),
            habit => Ok(Entrant { level, habit }),
        }
    }
}
