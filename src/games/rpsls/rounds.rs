//! The steps that the clock takes.

use super::{Draft, Event, Mode, Outcome, Part, Phase, Podium, Rpsls, Verdict, knockout};
use crate::{Millis, Seat, room::Room};

pub const COUNTDOWN: Millis = 3000;
pub const RESULTS: Millis = 3000;
/// Longer, since everyone looks for who is out.
pub const KNOCKOUT_RESULTS: Millis = 5000;

/// The phase's own deadline, or an earlier one once no throw can come or go.
pub fn deadline(Room { game, roster, changed_at, .. }: &Room<Rpsls>) -> Option<Millis> {
    let ends_at = game.table.ends_at?;
    let mut yet_to_throw = game.table.seats_where(|player| player.part == Part::Throwing && !player.has_thrown);
    let all_in = game.table.phase == Phase::Throwing && yet_to_throw.all(|seat| roster.members[seat].left);
    Some(if all_in { game.secrets.last_window_shuts().unwrap_or(*changed_at).min(ends_at) } else { ends_at })
}

pub fn begin_if_ready(draft: &mut Draft) {
    let (table, roster) = (&draft.game().table, draft.roster());
    if table.phase != Phase::Idle || !table.started || roster.paused || roster.moved_to.is_some() {
        return;
    }
    if has_players(draft) {
        draft.emit(Event::CountdownStarted { ends_at: draft.context.now + COUNTDOWN });
    } else if roster.referee.is_some() {
        finish(draft);
    }
}

/// The last player left in a knockout has still to be crowned.
fn has_players(draft: &Draft) -> bool {
    let table = &draft.game().table;
    table.present(draft.roster()).len() >= if table.bracket.is_some() { 1 } else { 2 }
}

pub fn end_phase(draft: &mut Draft) {
    let table = &draft.game().table;
    match (table.phase, &table.verdict) {
        (Phase::Starting, _) if !has_players(draft) => draft.emit(Event::RoundEnded),
        (Phase::Starting, _) => begin_round(draft),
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

/// Ends any round that is under way, with no result.
pub fn abandon(draft: &mut Draft) {
    if draft.game().table.phase == Phase::Throwing {
        reveal(draft, Verdict::of(Vec::new(), 0));
    }
    if draft.game().table.ends_at.is_some() {
        draft.emit(Event::RoundEnded);
    }
}

/// A match in which nobody has scored has no podium.
pub fn finish(draft: &mut Draft) {
    let podium = Podium::of(draft.game(), draft.roster());
    draft.emit(Event::MatchFinished);
    draft.emit(if podium.placings.is_empty() { Event::ScoresReset } else { Event::MatchJudged { podium } });
}

fn begin_round(draft: &mut Draft) {
    let table = &draft.game().table;
    let seats = match (table.settings.mode, table.present(draft.roster())) {
        (Mode::Points, present) => present,
        (Mode::Knockout, present) => knockout::line_up(draft, present),
    };
    if seats.is_empty() {
        abandon(draft);
        finish(draft);
    } else {
        start_throwing(draft, seats, 0);
    }
}

fn start_throwing(draft: &mut Draft, seats: Vec<Seat>, tiebreak: u8) {
    let table = &draft.game().table;
    let ends_at = draft.context.now + table.settings.throwing_time(tiebreak);
    draft.emit(Event::ThrowingStarted { round: table.round + 1, tiebreak, seats, ends_at });
}

fn settle(draft: &mut Draft) {
    let first_throw = draft.game().table.tiebreak == 0;
    let (verdict, consequences) = knockout::judge(draft.game()).unwrap_or_else(|| judge_for_points(draft.game()));
    reveal(draft, verdict);
    consequences.into_iter().for_each(|event| draft.emit(event));
    if first_throw {
        note_absence(draft);
    }
}

fn judge_for_points(Rpsls { table, secrets }: &Rpsls) -> (Verdict, Vec<Event>) {
    let verdict = Verdict::of(secrets.throws(), table.tiebreak);
    let scores = (!matches!(verdict.outcome, Outcome::Tie | Outcome::Void)).then(|| Event::ScoresChanged {
        winner: verdict.top.first().copied().filter(|_| verdict.outcome == Outcome::Win),
        losers: table
            .seats_where(|player| player.part != Part::Watching)
            .filter(|&seat| !verdict.is_on_top(seat))
            .collect(),
    });
    (verdict, scores.into_iter().collect())
}

fn reveal(draft: &mut Draft, verdict: Verdict) {
    let shown_for = if draft.game().table.bracket.is_some() { KNOCKOUT_RESULTS } else { RESULTS };
    draft.emit(Event::ThrowsRevealed { verdict, ends_at: draft.context.now + shown_for });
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
    if table.goal().is_some_and(|goal| table.players.iter().any(|player| player.wins >= goal)) {
        finish(draft);
    }
}
