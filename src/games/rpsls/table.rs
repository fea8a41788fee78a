//! What everyone can see.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Event, Settings, Verdict};
use crate::{Millis, Seat, room::Roster};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub settings: Settings,
    /// Whether rounds begin by themselves.
    pub started: bool,
    pub phase: Phase,
    pub ends_at: Option<Millis>,
    /// Rises with every throwing phase, tiebreaks too.
    pub round: u32,
    pub tiebreak: u8,
    pub players: Vec<Player>,
    /// Present during the results.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Idle,
    Starting,
    Throwing,
    Results,
    Finished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub wins: u32,
    pub losses: u32,
    pub away: bool,
    pub part: Part,
    pub has_thrown: bool,
}

/// What a player has to do with the round under way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    #[default]
    Watching,
    Throwing,
    /// In the round, but not in its tiebreak.
    SittingOut,
}

impl Player {
    /// Whether there would be nothing to show for this player if they left.
    pub fn is_blank(&self) -> bool {
        (self.wins, self.losses, self.part) == (0, 0, Part::Watching)
    }
}

/// A line of the leaderboard. Equals share a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    pub rank: u32,
}

impl Table {
    pub fn seats_where(&self, test: impl Fn(&Player) -> bool) -> impl Iterator<Item = Seat> {
        Seat::all(self.players.len()).filter(move |&seat| test(&self.players[seat]))
    }

    /// Those who would be in a round that began now. Bots count only while a human does.
    pub fn present<Who: Clone>(&self, roster: &Roster<Who>) -> Vec<Seat> {
        let seats: Vec<_> =
            self.seats_where(|player| !player.away).filter(|&seat| !roster.members[seat].left).collect();
        if seats.iter().any(|&seat| roster.members[seat].bot.is_none()) { seats } else { Vec::new() }
    }

    /// By wins, and then by fewer losses.
    pub fn leaderboard<Who: Clone>(&self, roster: &Roster<Who>) -> Vec<Standing> {
        let merit = |&seat: &Seat| (Reverse(self.players[seat].wins), self.players[seat].losses);
        let shown = |&seat: &Seat| !(roster.members[seat].left && self.players[seat].is_blank());
        let mut seats: Vec<_> = Seat::all(self.players.len()).filter(shown).collect();
        seats.sort_by_key(merit);
        let mut standings = Vec::with_capacity(seats.len());
        for equals in seats.chunk_by(|one, other| merit(one) == merit(other)) {
            let rank = standings.len() as u32 + 1;
            standings.extend(equals.iter().map(|&seat| Standing { seat, rank }));
        }
        standings
    }

    pub(super) fn apply(&mut self, event: &Event) {
        match *event {
            Event::SettingsChanged { settings } => self.settings = settings,
            Event::MatchStarted => self.started = true,
            Event::RecordCleared { seat } => self.clear_record(seat),
            Event::PlayersAway { ref seats } => seats.iter().for_each(|&seat| self.players[seat].away = true),
            Event::PlayerReturned { seat } => self.players[seat].away = false,
            Event::CountdownStarted { ends_at } => self.enter(Phase::Starting, Some(ends_at)),
            Event::ThrowingStarted { round, tiebreak, ref seats, ends_at } => {
                for player in self.players.iter_mut().filter(|player| player.part == Part::Throwing) {
                    (player.part, player.has_thrown) = (Part::SittingOut, false);
                }
                seats.iter().for_each(|&seat| self.players[seat].part = Part::Throwing);
                (self.round, self.tiebreak) = (round, tiebreak);
                self.enter(Phase::Throwing, Some(ends_at));
            }
            Event::PlayerThrew { seat } => self.players[seat].has_thrown = true,
            Event::ThrowCancelled { seat } => self.players[seat].has_thrown = false,
            Event::ThrowsRevealed { ref verdict, ends_at } => {
                self.enter(Phase::Results, Some(ends_at));
                self.verdict = Some(verdict.clone());
            }
            Event::ScoresChanged { winner, ref losers } => {
                winner.into_iter().for_each(|seat| self.players[seat].wins += 1);
                losers.iter().for_each(|&seat| self.players[seat].losses += 1);
            }
            Event::RoundEnded => {
                self.players.iter_mut().for_each(|player| (player.part, player.has_thrown) = (Part::Watching, false));
                self.tiebreak = 0;
                self.enter(Phase::Idle, None);
            }
            Event::MatchFinished => {
                self.started = false;
                self.enter(Phase::Finished, None);
            }
            Event::ScoresReset => {
                self.players.iter_mut().for_each(|player| (player.wins, player.losses) = (0, 0));
                if self.phase == Phase::Finished {
                    self.enter(Phase::Idle, None);
                }
            }
            Event::RecordsDropped => self.players.clear(),
            Event::OwnThrow { .. }
            | Event::ThrowAbandoned { .. }
            | Event::AbsenceNoted { .. }
            | Event::BotSeated { .. } => {}
        }
    }

    fn enter(&mut self, phase: Phase, ends_at: Option<Millis>) {
        (self.phase, self.ends_at, self.verdict) = (phase, ends_at, None);
    }

    fn clear_record(&mut self, seat: Seat) {
        self.players.resize(self.players.len().max(seat.index() + 1), Player::default());
        self.players[seat] = Player::default();
        if let Some(verdict) = &mut self.verdict {
            verdict.top.retain(|&other| other != seat);
            verdict.throws.retain(|throw| throw.seat != seat);
        }
    }
}
