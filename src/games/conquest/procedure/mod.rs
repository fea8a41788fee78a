//! How a game is conducted, as against how it stands: the clock, who plays each seat, and going back.
//! A rewind restores the position, and leaves all this as it is.

mod absence;
mod clock;
mod consent;
mod event;
pub(super) mod position;
mod rematch;

pub use clock::Clock;
pub use consent::{ANSWER_WITHIN, Change, Proposal};
pub use event::ProcedureEvent;
use serde::{Deserialize, Serialize};

use super::{Conquest, Draft, Event, Move, Play, ProceduralMove, Refusal, Stage, Table, moves::Kind, phases, teams};
use crate::{
    BotTurn, Level, Millis, Parting, Seat, Summons, Trigger,
    room::{Room, Roster, Version},
};

/// The level of a bot that plays a human's seat.
pub const STAND_IN: Level = Level::Medium;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Procedure {
    /// The action that started this game. A room can hold several, one after another.
    pub started_at: Version,
    /// The first and last action of the latest game to have finished here.
    pub last_finished: Option<(Version, Version)>,
    pub clock: Clock,
    /// By seat. Empty in the lobby.
    pub attendance: Vec<Attendance>,
    pub proposal: Option<Proposal>,
    pub rewound: bool,
    /// It was cut short, or a latecomer has taken a seat.
    #[serde(default)]
    pub altered: bool,
    /// After a rewind the bots wait, so that a human can see where it led.
    pub bots_wait_until: Option<Millis>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attendance {
    /// Turns and bids in a row.
    pub missed: u32,
    pub stand_in: Option<StandIn>,
    /// The game was dealt without their word, and they have yet to give it.
    #[serde(default)]
    pub invited: bool,
    /// A proposal stops the clock and a return winds it up, so each is allowed once in a turn.
    #[serde(default)]
    pub has_proposed: bool,
    #[serde(default)]
    pub has_returned: bool,
}

/// How long a bot keeps a human's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StandIn {
    /// To the end of this turn, this picking or all of setup.
    ThisTurn,
    UntilBack,
}

impl Procedure {
    pub fn is_rated(&self, table: &Table) -> bool {
        let void = matches!(table.stage, Stage::Finished(_)) && !self.has_everyones_consent();
        table.settings.seed.is_none() && !table.settings.hints && !self.rewound && !self.altered && !void
    }

    pub fn is_invited(&self, seat: Seat) -> bool {
        self.attendance.get(seat.index()).is_some_and(|attendance| attendance.invited)
    }

    pub fn has_everyones_consent(&self) -> bool {
        !self.attendance.iter().any(|attendance| attendance.invited)
    }

    /// Those whose agreement a proposal needs: the humans who are playing for themselves.
    pub fn voters<Who>(&self, table: &Table, roster: &Roster<Who>) -> Vec<Seat> {
        humans_still_in(table, roster).filter(|&seat| self.stand_in(seat).is_none() && !self.is_invited(seat)).collect()
    }

    /// Whether a restart that this seat asked for now would count as its rated loss.
    pub fn restart_forfeits<Who>(&self, seat: Seat, table: &Table, roster: &Roster<Who>) -> bool {
        let at_stake = check_under_way(table).is_ok() && self.is_rated(table) && self.has_everyones_consent();
        at_stake && self.voters(table, roster).iter().all(|&voter| voter == seat)
    }

    /// The same for a rewind or an early end, which would otherwise rob the humans who cannot vote of their rated game.
    pub fn rewind_forfeits<Who>(&self, seat: Seat, table: &Table, roster: &Roster<Who>) -> bool {
        self.restart_forfeits(seat, table, roster) && humans_still_in(table, roster).any(|other| other != seat)
    }

    pub fn stand_in(&self, seat: Seat) -> Option<StandIn> {
        self.attendance.get(seat.index())?.stand_in
    }

    /// The bot that plays a seat now, if one does.
    pub fn bot_in<Who>(&self, seat: Seat, table: &Table, roster: &Roster<Who>) -> Option<Level> {
        roster.members[seat]
            .bot
            .or((self.stand_in(seat).is_some() || table.resigned.contains(&seat)).then_some(STAND_IN))
    }

    /// Whether a latecomer may ask for this seat.
    pub fn offers_seat<Who>(seat: Seat, table: &Table, roster: &Roster<Who>) -> bool {
        let is_unmanned = || roster.members[seat].bot.is_some() || table.resigned.contains(&seat);
        check_under_way(table).is_ok() && table.survivors().any(|other| other == seat) && is_unmanned()
    }

    /// Whether the game waits because every human who is still in it has a stand-in. A referee waits for nobody.
    pub fn is_deserted<Who>(&self, table: &Table, roster: &Roster<Who>) -> bool {
        let mut humans = humans_still_in(table, roster).peekable();
        roster.referee.is_none()
            && humans.peek().is_some()
            && humans.all(|seat| self.stand_in(seat) == Some(StandIn::UntilBack))
    }
}

fn humans_still_in<Who>(table: &Table, roster: &Roster<Who>) -> impl Iterator<Item = Seat> {
    table.contenders().filter(|&seat| roster.members[seat].bot.is_none())
}

impl Table {
    pub fn parting(&self) -> Parting {
        match check_under_way(self) {
            Ok(()) if self.settings.has_slow_clock() => Parting::GoesOn,
            Ok(()) => Parting::Waits,
            Err(_) => Parting::Ends,
        }
    }
}

impl Conquest {
    pub(super) fn bot_in<Who>(&self, seat: Seat, roster: &Roster<Who>) -> Option<Level> {
        self.procedure.bot_in(seat, &self.table, roster)
    }
}

pub fn play(draft: &mut Draft, seat: Seat, chosen: Move) -> Result<(), Refusal> {
    match chosen.into_kind() {
        Kind::Play(play) => make_move(draft, seat, play)?,
        Kind::ProceduralMove(procedural) => conduct(draft, seat, procedural)?,
    }
    follow_up(draft);
    Ok(())
}

fn conduct(draft: &mut Draft, seat: Seat, chosen: ProceduralMove) -> Result<(), Refusal> {
    let game = draft.game();
    let is_invited = |seat| game.procedure.is_invited(seat) && check_under_way(&game.table).is_ok();
    match chosen {
        ProceduralMove::Answer { agree } if is_invited(seat) => rematch::answer(draft, seat, agree),
        // Two players often ask for a rematch at the same moment.
        ProceduralMove::TakeBackSeat {} | ProceduralMove::RestartGameWithNuking { .. } if is_invited(seat) => {
            rematch::answer(draft, seat, true)
        }
        ProceduralMove::Resign {} if is_invited(seat) => rematch::answer(draft, seat, false),
        ProceduralMove::HandToBot { seat: invited } if is_invited(invited) => rematch::answer(draft, invited, false),
        ProceduralMove::Undo {} => position::undo(draft, seat),
        ProceduralMove::RewindToAction { action_index } => {
            consent::propose(draft, seat, Change::Rewind { action_index })
        }
        ProceduralMove::RestartGameWithNuking { nuke_count } => {
            let nuke_count = nuke_count.unwrap_or(draft.game().table.settings.nuke_count);
            consent::propose(draft, seat, Change::Restart { nuke_count })
        }
        ProceduralMove::ProposeStandIn { seat: absent } => {
            consent::propose(draft, seat, Change::StandIn { seat: absent })
        }
        ProceduralMove::ProposeClock { turn_seconds } => consent::propose(draft, seat, Change::Clock { turn_seconds }),
        ProceduralMove::ProposeLastYear {} => consent::propose(draft, seat, Change::LastYear),
        ProceduralMove::Answer { agree } => consent::answer(draft, seat, agree),
        ProceduralMove::Resign {} => absence::resign(draft, seat),
        ProceduralMove::HandToBot { seat: absent } => absence::hand_to_bot(draft, seat, absent),
        ProceduralMove::TakeBackSeat {} => absence::take_back(draft, seat),
        ProceduralMove::SetTeam { seat: member, team } => teams::set(draft, seat, member, team),
        ProceduralMove::HumansAgainstBots { level } => teams::set_humans_against_bots(draft, seat, level),
    }
}

fn make_move(draft: &mut Draft, seat: Seat, chosen: Play) -> Result<(), Refusal> {
    let by_hand = !draft.context.by_bot && draft.roster().members[seat].bot.is_none();
    if by_hand {
        absence::check_own_seat(draft.game(), seat)?;
    }
    draft.game().check(seat, &chosen)?;
    phases::play(draft, seat, chosen);
    if by_hand && draft.emitted().next().is_some() {
        position::offer_undo(draft);
        absence::note_presence(draft, seat);
        consent::drop_proposal(draft, Some(seat));
    }
    Ok(())
}

/// What follows from any change at all.
pub fn follow_up(draft: &mut Draft) {
    if !is_held(draft.room()) {
        phases::setup::place_for_absentees(draft);
    }
    clock::regulate(draft);
}

pub fn react(draft: &mut Draft, trigger: Trigger) {
    match trigger {
        Trigger::DeadlinePassed if draft.game().procedure.proposal.is_some() => consent::drop_proposal(draft, None),
        Trigger::DeadlinePassed => absence::time_out(draft),
        Trigger::Reloaded => clock::give_back_downtime(draft),
        Trigger::TakenOver(seat) if draft.game().table.stage != Stage::Lobby => {
            draft.emit(ProcedureEvent::SeatMoved { seat }.into())
        }
        Trigger::Inherited(seat) => {
            draft.emit(ProcedureEvent::SeatInherited { seat }.into());
            consent::add_voter(draft, seat);
        }
        Trigger::Paused | Trigger::Resumed => {}
        _ => return,
    }
    follow_up(draft);
}

pub fn summons(Conquest { table, procedure, .. }: &Conquest, seat: Seat, is_awaited: bool) -> Option<Summons> {
    match procedure.stand_in(seat) {
        Some(StandIn::UntilBack) if check_under_way(table).is_ok() && !table.is_out(seat) => Some(Summons::Return),
        stand_in if stand_in.is_some() || !is_awaited => None,
        _ if procedure.proposal.is_some() => Some(Summons::Proposal),
        _ if procedure.is_invited(seat) => Some(Summons::Rematch),
        _ if table.stage == Stage::Bidding && table.picker().is_none() => Some(Summons::Bid),
        _ => Some(Summons::Turn),
    }
}

pub fn deadline(procedure: &Procedure) -> Option<Millis> {
    procedure.proposal.as_ref().map(|proposal| proposal.expires_at).or(procedure.clock.deadline())
}

pub fn next_bot(room: &Room<Conquest>) -> Option<BotTurn> {
    let Room { game, roster, changed_at, .. } = room;
    let paced = changed_at + game.table.settings.bot_pace.delay(&game.table.stage);
    let due = paced.max(game.procedure.bots_wait_until.unwrap_or(paced));
    let turn = game
        .table
        .awaited()
        .into_iter()
        .find_map(|seat| Some(BotTurn { seat, level: game.bot_in(seat, roster)?, due }));
    turn.filter(|_| !is_suspended(room))
}

/// Whether neither the bots nor the clock may run.
pub(super) fn is_suspended(Room { game, roster, .. }: &Room<Conquest>) -> bool {
    roster.paused || game.procedure.proposal.is_some() || game.procedure.is_deserted(&game.table, roster)
}

/// Whether a rewound position is still on show, untouched.
fn is_held(room: &Room<Conquest>) -> bool {
    room.game.procedure.bots_wait_until.is_some()
}

fn check_under_way(table: &Table) -> Result<(), Refusal> {
    match table.stage {
        Stage::Lobby => Err(Refusal::NotStarted),
        Stage::Finished(_) => Err(Refusal::GameOver),
        _ => Ok(()),
    }
}

impl From<ProcedureEvent> for Event {
    fn from(procedural: ProcedureEvent) -> Event {
        Event::Ruling(procedural)
    }
}
