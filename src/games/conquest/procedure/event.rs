use serde::{Deserialize, Serialize};

use super::{Attendance, Change, Clock, Procedure, Proposal, StandIn, position::Position};
use crate::{Audience, Millis, Seat, Standing, conquest::Event, room::Version};

/// An event of procedure. None of them comes of chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[rustfmt::skip]
pub enum ProcedureEvent {
    ClockSet { clock: Clock },
    TimeRanOut { seat: Seat },
    PlayerPresent { seat: Seat },
    StandInSeated { seat: Seat, until: StandIn },
    SeatTakenBack { seat: Seat },
    /// To another phone, by the host's link.
    SeatMoved { seat: Seat },
    Proposed { proposal: Proposal },
    Agreed { seat: Seat },
    /// By a player's refusal or move, or else by silence.
    ProposalDropped { seat: Option<Seat> },
    /// The move just made can be taken back, to just after this action.
    UndoOffered { action_index: Version },
    MoveUndone { seat: Seat, action_index: Version },
    GameRewound { seat: Seat, action_index: Version, bots_wait_until: Millis },
    /// Follows each of the last two, so that replaying the log never has to look back.
    /// No page needs it, and reading it takes much code.
    #[cfg_attr(feature = "browser", serde(skip_deserializing))]
    PositionRestored { #[serde(deserialize_with = "super::position::from_buffer")] position: Box<Position> },
    GameRestarted { seat: Seat },
    /// Comes before a restart or a rewind that counts as its player's rated loss.
    Forfeited { seat: Seat, standings: Vec<Standing> },
    /// `PlayerPresent` accepts.
    PlayerInvited { seat: Seat },
    /// Its player has gone, or did not accept.
    SeatGivenToBot { seat: Seat },
    /// A latecomer plays on in a bot's seat, or in that of a player who has resigned.
    SeatInherited { seat: Seat },
    LastYearCalled { seat: Seat },
    /// What the table has agreed to follows: a stand-in, a new clock or the last year.
    ProposalCarried { seat: Seat, change: Change },
}

impl ProcedureEvent {
    pub(in crate::conquest) fn audience(&self) -> Audience {
        match self {
            ProcedureEvent::PositionRestored { .. } => Audience::Nobody,
            _ => Audience::Everyone,
        }
    }

    /// Whether a viewer needs the whole state again after it.
    pub fn needs_resync(&self) -> bool {
        matches!(
            self,
            Self::MoveUndone { .. }
                | Self::GameRewound { .. }
                | Self::GameRestarted { .. }
                | Self::SeatMoved { .. }
                | Self::SeatInherited { .. }
                | Self::SeatGivenToBot { .. }
        )
    }

    #[deprecated = "renamed to `needs_resync`"]
    pub fn unsettles_views(&self) -> bool {
        self.needs_resync()
    }
}

impl Procedure {
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Ruling(ref procedural) => return self.apply_procedural(procedural),
            Event::SettingsChanged { .. } | Event::TeamsChanged { .. } => return,
            Event::GameStarted { players, action_index, .. } => {
                self.started_at = action_index;
                self.attendance.resize(players.into(), Attendance::default());
            }
            Event::BiddingStarted { .. } | Event::TurnStarted { .. } => {
                self.end_turns_stand_ins();
                self.begin_turn();
            }
            Event::SetupTurnStarted { .. }
            | Event::PlacingStarted
            | Event::BiddersRanked { .. }
            | Event::PlaceChosen { .. } => self.begin_turn(),
            Event::GameFinished { action_index, .. } => {
                self.end_turns_stand_ins();
                (self.proposal, self.last_finished) = (None, Some((self.started_at, action_index)));
            }
            _ => {}
        }
        self.bots_wait_until = None;
    }

    fn apply_procedural(&mut self, procedural: &ProcedureEvent) {
        match *procedural {
            ProcedureEvent::ClockSet { clock } => self.clock = clock,
            ProcedureEvent::TimeRanOut { seat } => self.attendance[seat].missed += 1,
            ProcedureEvent::PlayerPresent { seat } => self.attendance[seat].note_present(),
            ProcedureEvent::SeatTakenBack { seat } => {
                self.attendance[seat].note_present();
                self.attendance[seat].has_returned = true;
            }
            ProcedureEvent::PlayerInvited { seat } => {
                self.attendance[seat] = Attendance { invited: true, ..Attendance::default() }
            }
            ProcedureEvent::SeatGivenToBot { seat } => self.attendance[seat] = Attendance::default(),
            ProcedureEvent::SeatInherited { seat } => {
                (self.attendance[seat], self.altered) = (Attendance::default(), true)
            }
            ProcedureEvent::LastYearCalled { .. } => self.altered = true,
            ProcedureEvent::ProposalCarried { seat, .. } => {
                (self.proposal, self.attendance[seat].has_proposed) = (None, false)
            }
            ProcedureEvent::StandInSeated { seat, until } => self.attendance[seat].stand_in = Some(until),
            ProcedureEvent::Proposed { ref proposal } => {
                self.attendance[proposal.by].has_proposed = true;
                self.proposal = Some(proposal.clone());
            }
            ProcedureEvent::Agreed { seat } => {
                self.proposal.iter_mut().for_each(|open| open.waiting.retain(|&other| other != seat))
            }
            ProcedureEvent::ProposalDropped { .. } => self.proposal = None,
            ProcedureEvent::GameRewound { bots_wait_until, .. } => {
                self.end_turns_stand_ins();
                self.begin_turn();
                self.proposal = None;
                (self.rewound, self.bots_wait_until) = (true, Some(bots_wait_until));
            }
            ProcedureEvent::GameRestarted { .. } => {
                self.end_turns_stand_ins();
                (self.proposal, self.clock, self.rewound, self.altered) = (None, Clock::Off, false, false);
            }
            ProcedureEvent::SeatMoved { .. }
            | ProcedureEvent::Forfeited { .. }
            | ProcedureEvent::UndoOffered { .. }
            | ProcedureEvent::MoveUndone { .. }
            | ProcedureEvent::PositionRestored { .. } => {}
        }
    }

    fn begin_turn(&mut self) {
        self.clock = Clock::Off;
        for attendance in &mut self.attendance {
            (attendance.has_proposed, attendance.has_returned) = (false, false);
        }
    }

    fn end_turns_stand_ins(&mut self) {
        for attendance in &mut self.attendance {
            attendance.stand_in.take_if(|&mut until| until == StandIn::ThisTurn);
        }
    }
}

impl Attendance {
    fn note_present(&mut self) {
        (self.missed, self.stand_in, self.invited) = (0, None, false);
    }
}
