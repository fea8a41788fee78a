//! Rewinds and restarts, which need everyone's agreement.

use serde::{Deserialize, Serialize};

use super::{ProcedureEvent, StandIn, check_under_way, humans_still_in, position};
use crate::{
    Millis, Seat,
    conquest::{Draft, Event, MAX_NUKES, Refusal, Settings, Stage, phases},
    room::Version,
};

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
        }
    }
    if game.table.resigned.contains(&by) {
        return Err(Refusal::Resigned);
    }
    if game.procedure.proposal.is_some() {
        return Err(Refusal::ProposalOpen);
    }
    let waiting: Vec<_> = humans_still_in(&game.table, draft.roster()).filter(|&seat| seat != by).collect();
    if waiting.is_empty() {
        return carry_out(draft, by, change);
    }
    let proposal = Proposal { by, change, waiting, expires_at: draft.context.now + ANSWER_WITHIN };
    draft.emit(ProcedureEvent::Proposed { proposal }.into());
    Ok(())
}

/// Whoever proposed can withdraw by disagreeing.
pub fn answer(draft: &mut Draft, seat: Seat, agree: bool) -> Result<(), Refusal> {
    let Proposal { by, change, waiting, .. } = draft.game().procedure.proposal.clone().ok_or(Refusal::NoProposal)?;
    match agree {
        false if seat == by || waiting.contains(&seat) => drop_proposal(draft, Some(seat)),
        true if waiting == [seat] => carry_out(draft, by, change)?,
        true if waiting.contains(&seat) => draft.emit(ProcedureEvent::Agreed { seat }.into()),
        _ => return Err(Refusal::NotAsked),
    }
    Ok(())
}

pub fn drop_proposal(draft: &mut Draft, seat: Option<Seat>) {
    if draft.game().procedure.proposal.is_some() {
        draft.emit(ProcedureEvent::ProposalDropped { seat }.into());
    }
}

fn carry_out(draft: &mut Draft, seat: Seat, change: Change) -> Result<(), Refusal> {
    match change {
        Change::Rewind { action_index } => {
            let bots_wait_until = draft.context.now + REWIND_ON_SHOW;
            position::restore(draft, ProcedureEvent::GameRewound { seat, action_index, bots_wait_until })
        }
        Change::Restart { nuke_count } => restart(draft, seat, nuke_count),
    }
}

fn restart(draft: &mut Draft, by: Seat, nuke_count: u32) -> Result<(), Refusal> {
    let table = &draft.game().table;
    let has_gone = |&seat: &Seat| {
        seat != by
            && draft.roster().members[seat].bot.is_none()
            && (table.resigned.contains(&seat) || draft.roster().members[seat].left)
    };
    let gone: Vec<_> = table.seats().filter(has_gone).collect();
    let settings =
        Settings { nuke_count, seed: table.settings.seed.map(|seed| seed.wrapping_add(1)), ..table.settings.clone() };
    draft.emit(ProcedureEvent::GameRestarted { seat: by }.into());
    draft.emit(Event::SettingsChanged { settings });
    gone.into_iter()
        .for_each(|seat| draft.emit(ProcedureEvent::StandInSeated { seat, until: StandIn::UntilBack }.into()));
    if draft.game().procedure.stand_in(by).is_some() {
        draft.emit(ProcedureEvent::SeatTakenBack { seat: by }.into());
    }
    phases::deal::start(draft)
}
