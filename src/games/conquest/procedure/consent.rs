//! The changes to a game that need the table's agreement.

use serde::{Deserialize, Serialize};

use super::{Clock, ProcedureEvent, absence, check_under_way, position, rematch};
use crate::{
    Millis, Seat,
    conquest::{Conquest, Draft, Event, MAX_NUKES, Refusal, Settings, Stage, phases},
    room::{Nearness, Version},
};

/// With a slow clock, it is the time for a turn.
pub const ANSWER_WITHIN: Millis = 60_000;
const REWIND_ON_SHOW: Millis = 5000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Proposal {
    pub by: Seat,
    pub change: Change,
    /// Those who have yet to agree.
    pub waiting: Vec<Seat>,
    pub expires_at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Change {
    Rewind { action_index: Version },
    Restart { nuke_count: u32 },
    StandIn { seat: Seat },
    Clock { turn_seconds: Option<u32> },
    LastYear,
}

pub fn propose(draft: &mut Draft, by: Seat, change: Change) -> Result<(), Refusal> {
    let (game, latest) = (draft.game(), draft.room().version);
    match change {
        Change::Restart { nuke_count } if nuke_count > MAX_NUKES => return Err(Refusal::TooManyNukes),
        Change::Restart { .. } if matches!(game.table.stage, Stage::Finished(_)) => {
            return carry_out(draft, by, change);
        }
        Change::Restart { .. } => check_under_way(&game.table)?,
        Change::Rewind { action_index } if action_index > latest => return Err(Refusal::NoSuchAction(latest)),
        Change::Rewind { action_index } => {
            check_under_way(&game.table)?;
            if action_index < game.procedure.started_at {
                return Err(Refusal::BeforeTheStart(game.procedure.started_at));
            }
            draft.recalled().ok_or(Refusal::NoSuchAction(latest))?;
        }
        Change::StandIn { seat } => absence::check_human_in(draft, seat)?,
        Change::Clock { turn_seconds } => {
            check_under_way(&game.table)?;
            Settings::check_clock(turn_seconds)?;
        }
        Change::LastYear => {
            check_under_way(&game.table)?;
            game.table.can_end_early().then_some(()).ok_or(Refusal::NoYearToCut)?;
        }
    }
    if game.table.resigned.contains(&by) {
        return Err(Refusal::Resigned);
    }
    if game.procedure.proposal.is_some() {
        return Err(Refusal::ProposalOpen);
    }
    if game.procedure.is_invited(by) {
        return Err(Refusal::NotAccepted);
    }
    let waiting = to_be_asked(draft, by, change);
    if waiting.is_empty() {
        return carry_out(draft, by, change);
    }
    if game.procedure.attendance[by].has_proposed {
        return Err(Refusal::AlreadyProposed);
    }
    let slow_turn = game.table.settings.turn_seconds.filter(|_| game.table.settings.has_slow_clock());
    let expires_at = draft.context.now + slow_turn.map_or(ANSWER_WITHIN, |seconds| Millis::from(seconds) * 1000);
    let proposal = Proposal { by, change, waiting, expires_at };
    draft.emit(ProcedureEvent::Proposed { proposal }.into());
    Ok(())
}

/// For a stand-in in a live game, those who have gone are not asked, or two of them would protect each other. Its
/// own player is asked only if nobody else is, and they could be there.
fn to_be_asked(draft: &Draft, by: Seat, change: Change) -> Vec<Seat> {
    let (Conquest { table, procedure, .. }, roster) = (draft.game(), draft.roster());
    let mut asked = procedure.voters(table, roster);
    asked.retain(|&seat| seat != by);
    if let Change::StandIn { seat: absent } = change {
        let has_gone = |seat: Seat| draft.context.nearness_of(roster.members[seat].player) == Nearness::Gone;
        asked.retain(|&seat| !(table.settings.has_live_clock() && has_gone(seat)));
        if asked != [absent] {
            asked.retain(|&seat| seat != absent);
        }
    }
    asked
}

/// Whoever proposed can withdraw by disagreeing, and whoever would lose their seat can object.
pub fn answer(draft: &mut Draft, seat: Seat, agree: bool) -> Result<(), Refusal> {
    let Proposal { by, change, waiting, .. } = draft.game().procedure.proposal.clone().ok_or(Refusal::NoProposal)?;
    match agree {
        false if seat == by || waiting.contains(&seat) || change == (Change::StandIn { seat }) => {
            drop_proposal(draft, Some(seat))
        }
        true if waiting == [seat] => carry_out(draft, by, change)?,
        true if waiting.contains(&seat) => draft.emit(ProcedureEvent::Agreed { seat }.into()),
        _ => return Err(Refusal::NotAsked),
    }
    Ok(())
}

/// A player who is back in their seat has a say in what is being proposed.
pub fn add_voter(draft: &mut Draft, seat: Seat) {
    let game = draft.game();
    if let Some(mut proposal) =
        game.procedure.proposal.clone().filter(|open| open.by != seat && !game.table.is_out(seat))
    {
        proposal.waiting.push(seat);
        draft.emit(ProcedureEvent::Proposed { proposal }.into());
    }
}

/// A stand-in has no vote, so the rest decide.
pub fn remove_voter(draft: &mut Draft, seat: Seat) -> Result<(), Refusal> {
    let Some(mut proposal) = draft.game().procedure.proposal.clone().filter(|open| open.waiting.contains(&seat)) else {
        return Ok(());
    };
    proposal.waiting.retain(|&other| other != seat);
    if !proposal.waiting.is_empty() {
        draft.emit(ProcedureEvent::Proposed { proposal }.into());
    } else if forfeits(draft, proposal.by, proposal.change) {
        // Its proposer was not told of that, and must ask again.
        drop_proposal(draft, None);
    } else {
        carry_out(draft, proposal.by, proposal.change)?;
    }
    Ok(())
}

pub fn drop_proposal(draft: &mut Draft, seat: Option<Seat>) {
    if draft.game().procedure.proposal.is_some() {
        draft.emit(ProcedureEvent::ProposalDropped { seat }.into());
    }
}

fn forfeits(draft: &Draft, seat: Seat, change: Change) -> bool {
    let Conquest { table, procedure, .. } = draft.game();
    match change {
        Change::Rewind { .. } | Change::LastYear => procedure.rewind_forfeits(seat, table, draft.roster()),
        Change::StandIn { .. } | Change::Clock { .. } => false,
        Change::Restart { .. } => procedure.restart_forfeits(seat, table, draft.roster()),
    }
}

/// The result is as if the player had resigned and the game had ended there.
fn forfeit(draft: &mut Draft, seat: Seat) {
    let mut table = draft.game().table.clone();
    table.resigned.extend((!table.is_out(seat)).then_some(seat));
    draft.emit(ProcedureEvent::Forfeited { seat, standings: table.standings() }.into());
}

fn carry_out(draft: &mut Draft, seat: Seat, change: Change) -> Result<(), Refusal> {
    if forfeits(draft, seat, change) {
        forfeit(draft, seat);
    }
    if !matches!(change, Change::Rewind { .. } | Change::Restart { .. }) {
        draft.emit(ProcedureEvent::ProposalCarried { seat, change }.into());
    }
    match change {
        Change::Rewind { action_index } => {
            let bots_wait_until = draft.context.now + REWIND_ON_SHOW;
            position::restore(draft, ProcedureEvent::GameRewound { seat, action_index, bots_wait_until })?
        }
        Change::Restart { nuke_count } => rematch::restart(draft, seat, nuke_count)?,
        Change::StandIn { seat: absent } => absence::seat_stand_in(draft, absent),
        Change::Clock { turn_seconds } => {
            let settings = Settings { turn_seconds, ..draft.game().table.settings.clone() };
            draft.emit(Event::SettingsChanged { settings });
            draft.emit(ProcedureEvent::ClockSet { clock: Clock::Off }.into());
        }
        Change::LastYear => phases::turn::call_last_year(draft, seat),
    }
    Ok(())
}
