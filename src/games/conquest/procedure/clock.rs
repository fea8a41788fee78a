use serde::{Deserialize, Serialize};

use super::{ProcedureEvent, Proposal, is_suspended};
use crate::{Millis, conquest::Draft};

/// Whatever begins a turn, a bidding or a pick turns it off, and [`regulate`] winds it up again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "state", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Clock {
    #[default]
    Off,
    Running {
        deadline: Millis,
    },
    Stopped {
        time_left_ms: Millis,
    },
}

impl Clock {
    pub fn deadline(self) -> Option<Millis> {
        match self {
            Clock::Running { deadline } => Some(deadline),
            _ => None,
        }
    }
}

/// The clock runs while the game waits for a human, and keeps what is left while play is suspended.
pub fn regulate(draft: &mut Draft) {
    let (game, now) = (draft.game(), draft.context.now);
    let awaits_a_human = || game.table.awaited().into_iter().any(|seat| game.bot_in(seat, draft.roster()).is_none());
    let left =
        game.table.settings.turn_seconds.filter(|_| awaits_a_human()).map(|seconds| match game.procedure.clock {
            Clock::Off => Millis::from(seconds) * 1000,
            Clock::Running { deadline } => deadline - now,
            Clock::Stopped { time_left_ms } => time_left_ms,
        });
    let clock = match left {
        None => Clock::Off,
        Some(time_left_ms) if is_suspended(draft.room()) => Clock::Stopped { time_left_ms },
        Some(left) => Clock::Running { deadline: now + left },
    };
    if clock != game.procedure.clock {
        draft.emit(ProcedureEvent::ClockSet { clock }.into());
    }
}

pub fn give_back_downtime(draft: &mut Draft) {
    let (procedure, downtime) = (&draft.game().procedure, draft.context.downtime);
    let procedural = match (procedure.proposal.clone(), procedure.clock) {
        _ if downtime == 0 => return,
        (Some(open), _) => {
            ProcedureEvent::Proposed { proposal: Proposal { expires_at: open.expires_at + downtime, ..open } }
        }
        (None, Clock::Running { deadline }) => {
            ProcedureEvent::ClockSet { clock: Clock::Running { deadline: deadline + downtime } }
        }
        (None, _) => return,
    };
    draft.emit(procedural.into());
}
