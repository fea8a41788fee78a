//! What everyone can see.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Bracket, Entrant, Event, FINAL_WINS, Fate, Mode, Podium, Settings, Verdict};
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
    /// From a knockout's first round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bracket: Option<Bracket>,
    /// Once a match has finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub podium: Option<Podium>,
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

    /// The wins that end the match.
    pub fn goal(&self) -> Option<u32> {
        if self.settings.mode == Mode::Knockout { Some(FINAL_WINS) } else { self.settings.first_to }
    }

    /// Those whom one more win would make champion, unless that is everyone from the start.
    pub fn at_match_point(&self) -> Vec<Seat> {
        let is_won = |goal| self.players.iter().any(|player| player.wins >= goal);
        let goal = self.goal().filter(|&goal| goal > 1 && !is_won(goal));
        self.seats_where(|player| Some(player.wins + 1) == goal).collect()
    }

    pub fn entrant(&self, seat: Seat) -> Entrant {
        self.bracket.as_ref().and_then(|bracket| bracket.entrants.get(seat.index())).copied().unwrap_or_default()
    }

    /// The same for all who are still in a knockout, and for everyone in a match for points.
    pub(super) fn lasted(&self, seat: Seat) -> Fate {
        self.entrant(seat).fate.min(Fate::In)
    }

    /// Whether there is anything to show for a seat, even if its player has left.
    pub(super) fn has_record(&self, seat: Seat) -> bool {
        !self.players[seat].is_blank()
            || self.entrant(seat).fate != Fate::Late
            || self.podium.as_ref().is_some_and(|podium| podium.placing_of(seat).is_some())
    }

    /// By how long they have lasted in a knockout, by wins, and then by fewer losses.
    pub fn leaderboard<Who: Clone>(&self, roster: &Roster<Who>) -> Vec<Standing> {
        let merit = |&seat: &Seat| (Reverse((self.lasted(seat), self.players[seat].wins)), self.players[seat].losses);
        let shown = |&seat: &Seat| !roster.members[seat].left || self.has_record(seat);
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
        self.bracket.iter_mut().for_each(|bracket| bracket.apply(event));
        match *event {
            Event::KnockoutStarted { ref seats } => self.bracket = Some(Bracket::of(seats, self.players.len())),
            Event::MatchJudged { ref podium } => self.podium = Some(podium.clone()),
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
                self.bracket = None;
                if self.phase == Phase::Finished {
                    self.enter(Phase::Idle, None);
                }
            }
            Event::RecordsDropped => (self.players, self.bracket) = (Vec::new(), None),
            Event::OwnThrow { .. }
            | Event::ThrowAbandoned { .. }
            | Event::AbsenceNoted { .. }
            | Event::BotSeated { .. }
            | Event::AnnalsOpened
            | Event::KnockedOut { .. }
            | Event::FinalReached { .. }
            | Event::Called { .. }
            | Event::CallsScored { .. } => {}
        }
    }

    fn enter(&mut self, phase: Phase, ends_at: Option<Millis>) {
        (self.phase, self.ends_at, self.verdict, self.podium) = (phase, ends_at, None, None);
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
