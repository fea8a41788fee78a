//! The steps that the clock takes.

use super::{Draft, Event, Outcome, Part, Phase, Rpsls, Verdict};
use crate::{Millis, Seat, room::Room};

pub const COUNTDOWN: Millis = 3000;
pub const RESULTS: Millis = 3000;

/// The phase's own deadline, or an earlier one once no throw can come or go.
pub fn deadline(Room { game, roster, changed_at, .. }: &Room<Rpsls>) -> Option<Millis> {
    let ends_at = game.table.ends_at?;
    let mut yet_to_throw = game.table.seats_where(|player| player.part == Part::Throwing && !player.has_thrown);
    let all_in = game.table.phase == Phase::Throwing && yet_to_throw.all(|seat| roster.members[seat].left);
    Some(if all_in { game.secrets.last_window_shuts().unwrap_or(*changed_at).min(ends_at) } else { ends_at })
}

pub fn begin_if_ready(draft: &mut Draft) {
    let table = &draft.game().table;
    if table.phase == Phase::Idle && table.started && !draft.roster().paused && table.present(draft.roster()).len() >= 2
    {
        draft.emit(Event::CountdownStarted { ends_at: draft.context.now + COUNTDOWN });
    }
}

pub fn end_phase(draft: &mut Draft) {
    let table = &draft.game().table;
    match (table.phase, &table.verdict) {
        (Phase::Starting, _) => match table.present(draft.roster()) {
            seats if seats.len() >= 2 => start_throwing(draft, seats, 0),
            _ => draft.emit(Event::RoundEnded),
        },
        (Phase::Throwing, _) => settle(draft),
        (_, Some(Verdict { outcome: Outcome::Tie, top, .. })) => {
            let (seats, tiebreak) = (top.clone(), table.tiebreak + 1);
            start_throwing(draft, seats, tiebreak);
        }
        _ => end_round(draft),
    }
}

/// A round whose deadline passed while the server was down is void, and counts as nobody's absence.
pub fn recover(draft: &mut Draft) {
    let table = &draft.game().table;
    if table.ends_at.is_none_or(|ends_at| draft.context.now < ends_at) {
        return;
    }
    let tied = table.verdict.as_ref().is_some_and(|verdict| verdict.outcome == Outcome::Tie);
    if table.phase == Phase::Throwing || tied {
        reveal(draft, Verdict::of(Vec::new(), 0));
    } else {
        end_round(draft);
    }
}

fn start_throwing(draft: &mut Draft, seats: Vec<Seat>, tiebreak: u8) {
    let table = &draft.game().table;
    let ends_at = draft.context.now + table.settings.throwing_time(tiebreak);
    draft.emit(Event::ThrowingStarted { round: table.round + 1, tiebreak, seats, ends_at });
}

fn settle(draft: &mut Draft) {
    let Rpsls { table, secrets } = draft.game();
    let verdict = Verdict::of(secrets.throws(), table.tiebreak);
    let scores = (!matches!(verdict.outcome, Outcome::Tie | Outcome::Void)).then(|| Event::ScoresChanged {
        winner: verdict.top.first().copied().filter(|_| verdict.outcome == Outcome::Win),
        losers: table
            .seats_where(|player| player.part != Part::Watching)
            .filter(|&seat| !verdict.is_on_top(seat))
            .collect(),
    });
    let first_throw = table.tiebreak == 0;
    reveal(draft, verdict);
    scores.into_iter().for_each(|scores| draft.emit(scores));
    if first_throw {
        note_absence(draft);
    }
}

fn reveal(draft: &mut Draft, verdict: Verdict) {
    draft.emit(Event::ThrowsRevealed { verdict, ends_at: draft.context.now + RESULTS });
}

fn note_absence(draft: &mut Draft) {
    let Rpsls { table, secrets } = draft.game();
    let absent = table.seats_where(|player| player.part == Part::Throwing && !player.has_thrown);
    let (twice, once): (Vec<_>, _) = absent.partition(|&seat| secrets.missed_last_round(seat));
    draft.emit(Event::AbsenceNoted { seats: once });
    if !twice.is_empty() {
        draft.emit(Event::PlayersAway { seats: twice });
    }
}

fn end_round(draft: &mut Draft) {
    draft.emit(Event::RoundEnded);
    let table = &draft.game().table;
    if table.settings.first_to.is_some_and(|goal| table.players.iter().any(|player| player.wins >= goal)) {
        draft.emit(Event::MatchFinished);
    }
}
