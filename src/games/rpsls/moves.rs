//! What a player can do.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Call, Draft, Event, Gesture, Part, Phase, Refusal, Rpsls, knockout, rounds};
use crate::{Millis, Seat};

pub const CANCEL_WINDOW: Millis = 3000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Move {
    Throw {
        choice: Gesture,
        round: Option<u32>,
    },
    CancelThrow {},
    ResetScores {},
    /// For a player who is out of a knockout: the gesture, or else the player, that will win this round.
    Call {
        choice: Option<Gesture>,
        seat: Option<Seat>,
    },
    EndMatch {},
}

pub fn play(draft: &mut Draft, seat: Seat, chosen: Move) -> Result<(), Refusal> {
    match chosen {
        // A script has no button to come back with.
        Move::Throw { .. } if draft.game().table.players[seat].away => draft.emit(Event::PlayerReturned { seat }),
        Move::Throw { choice, round } => throw(draft, seat, choice, round)?,
        Move::CancelThrow {} => cancel(draft, seat)?,
        Move::Call { choice: Some(choice), seat: None } => knockout::call(draft, seat, Call::Choice(choice))?,
        Move::Call { choice: None, seat: Some(backed) } => knockout::call(draft, seat, Call::Seat(backed))?,
        Move::Call { .. } => return Err(Refusal::BadCall),
        _ if draft.roster().host != Some(seat) => return Err(Refusal::NotHost),
        Move::ResetScores {} => {
            if draft.game().table.bracket.is_some() {
                rounds::abandon(draft);
            }
            draft.emit(Event::ScoresReset);
        }
        Move::EndMatch {} if draft.game().table.started => {
            rounds::abandon(draft);
            rounds::finish(draft);
        }
        Move::EndMatch {} => return Err(Refusal::NotStarted),
    }
    Ok(())
}

fn throw(draft: &mut Draft, seat: Seat, choice: Gesture, round: Option<u32>) -> Result<(), Refusal> {
    let Rpsls { table, secrets } = draft.game();
    if round.is_some_and(|round| round != table.round) {
        return Err(Refusal::WrongRound(table.round));
    }
    let player = table.players[seat];
    match player.part {
        _ if table.phase != Phase::Throwing => Err(Refusal::NotThrowing),
        Part::Watching => Err(Refusal::NotInRound),
        Part::SittingOut => Err(Refusal::SittingOut),
        Part::Throwing if secrets.own_throw(seat).is_some_and(|own| own.choice == choice) => Ok(()),
        Part::Throwing if player.has_thrown => Err(Refusal::AlreadyThrown),
        Part::Throwing => {
            draft.emit(Event::PlayerThrew { seat });
            draft.emit(Event::OwnThrow { seat, choice, thrown_at: draft.context.now });
            Ok(())
        }
    }
}

fn cancel(draft: &mut Draft, seat: Seat) -> Result<(), Refusal> {
    let Rpsls { table, secrets } = draft.game();
    if !table.players[seat].has_thrown {
        return Err(Refusal::NothingToCancel);
    }
    if secrets.own_throw(seat).is_none_or(|own| draft.context.now >= own.cancel_until()) {
        return Err(Refusal::TooLateToCancel);
    }
    draft.emit(Event::ThrowCancelled { seat });
    Ok(())
}
