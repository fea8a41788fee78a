//! The rounds of a knockout.

use std::cmp::Reverse;

use super::{Call, Draft, Event, Fate, Outcome, Part, Phase, Refusal, Rpsls, Verdict};
use crate::Seat;

/// Drops those who have gone, and answers with who throws. With nobody, the knockout is over.
pub fn line_up(draft: &mut Draft, present: Vec<Seat>) -> Vec<Seat> {
    let Some(bracket) = &draft.game().table.bracket else {
        draft.emit(Event::KnockoutStarted { seats: present.clone() });
        return present;
    };
    let (here, gone): (Vec<_>, Vec<_>) =
        bracket.field().into_iter().partition(|seat| present.binary_search(seat).is_ok());
    if !here.is_empty() && !gone.is_empty() {
        draft.emit(Event::KnockedOut { seats: gone });
    }
    draft.game().table.bracket.iter().filter(|_| here.len() > 1).flat_map(|bracket| bracket.throwers()).collect()
}

/// The verdict on this round's throws, and what follows from it.
pub fn judge(Rpsls { table, secrets }: &Rpsls) -> Option<(Verdict, Vec<Event>)> {
    let bracket = table.bracket.as_ref()?;
    let mut verdict = Verdict { outcome: Outcome::Level, top: Vec::new(), throws: secrets.throws() };
    let beaten = verdict.beaten_by_each();
    // Whoever did not throw is below all who did.
    let merit = |&seat: &Seat| Reverse(verdict.choice_of(seat).map(|choice| beaten[choice as usize]));
    let mut seats: Vec<_> = table.seats_where(|player| player.part == Part::Throwing).collect();
    seats.sort_by_key(merit);
    let levels: Vec<_> = seats.chunk_by(|one, other| merit(one) == merit(other)).collect();
    let [&[winner, ..], _, ..] = levels[..] else {
        let outcome = if verdict.throws.is_empty() { Outcome::Void } else { Outcome::Level };
        return Some((Verdict { outcome, ..verdict }, Vec::new()));
    };
    let places = 2_usize.saturating_sub(bracket.seats_where(|entrant| entrant.fate == Fate::Through).len());
    let (outcome, kept, result) = match (bracket.finalists(), nearest_to_half(&levels, places)) {
        (Some(_), _) => (Outcome::Win, 1, Event::ScoresChanged { winner: Some(winner), losers: seats[1..].to_vec() }),
        (None, Some(kept)) => (Outcome::Cut, kept, Event::KnockedOut { seats: seats[kept..].to_vec() }),
        (None, None) => (Outcome::Bye, 1, Event::FinalReached { seat: winner }),
    };
    (verdict.outcome, verdict.top) = (outcome, seats[..kept].to_vec());
    verdict.top.sort_unstable();
    let right = bracket.seats_where(|entrant| entrant.call.is_some_and(|call| verdict.bears_out(call)));
    Some((verdict, vec![result, Event::CallsScored { seats: right }]))
}

/// How many stay in. Equals stay or go together, and at least `places` stay.
fn nearest_to_half(levels: &[&[Seat]], places: usize) -> Option<usize> {
    let above = |level: usize| levels[..level].iter().map(|level| level.len()).sum::<usize>();
    let everyone = above(levels.len());
    (1..levels.len()).rev().map(above).filter(|&kept| kept >= places).min_by_key(|kept| (2 * kept).abs_diff(everyone))
}

pub fn call(draft: &mut Draft, seat: Seat, call: Call) -> Result<(), Refusal> {
    let table = &draft.game().table;
    let bracket = table.bracket.as_ref().filter(|_| matches!(table.phase, Phase::Starting | Phase::Throwing));
    let bracket = bracket.ok_or(Refusal::NotCalling)?;
    let throwers = bracket.throwers();
    if throwers.contains(&seat) {
        return Err(Refusal::StillIn);
    } else if matches!(call, Call::Seat(backed) if !throwers.contains(&backed)) {
        return Err(Refusal::BadCall);
    } else if bracket.entrants[seat].call != Some(call) {
        draft.emit(Event::Called { seat, call });
    }
    Ok(())
}
