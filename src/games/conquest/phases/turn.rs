//! How turns, years and the game begin and end.

use super::{bidding, command};
use crate::{
    Seat,
    conquest::{Draft, Event, Fog, Income, Phase, ProcedureEvent, Table, YEARS},
};

impl Table {
    fn is_decided(&self) -> bool {
        self.count_sides(self.contenders()) < 2
    }

    /// The next phase in which this seat has anything to do, unless the turn is over.
    pub fn phase_after(&self, seat: Seat, ended: Phase) -> Option<Phase> {
        let is_worth_entering = |phase: &Phase| match phase {
            Phase::Build => self.can_hire_or_build(seat),
            Phase::BuyCards => self.can_buy_cards(seat),
            Phase::PlayCards => self.players[seat].cards.total() > 0,
            Phase::Deploy | Phase::Invade | Phase::Fortify => true,
        };
        Phase::ALL.into_iter().filter(|&phase| phase > ended).find(is_worth_entering)
    }
}

pub fn begin_year(draft: &mut Draft, turn_order: Vec<Seat>) {
    let first = turn_order[0];
    draft.emit(Event::YearStarted { year: draft.game().table.year, turn_order });
    begin(draft, first);
}

fn begin(draft: &mut Draft, seat: Seat) {
    let board = &draft.game().table.board;
    let income = board.income(seat);
    let bases: Vec<_> = board.bases_of(seat).collect();
    let head_start = draft.game().table.head_start_of(seat);
    draft.emit(Event::TurnStarted { seat, action_index: draft.index() });
    draft.emit(Event::EnergyCollected { seat, amount: income, from: Income::Territories });
    draft.emit(Event::UnitsGranted { seat, count: income });
    if head_start > 0 {
        draft.emit(Event::HeadStartGranted { seat, count: head_start });
    }
    for territory_id in bases {
        draft.emit(Event::BaseReinforced { territory_id });
    }
}

pub fn end_phase(draft: &mut Draft, seat: Seat, ended: Phase) {
    match draft.game().with_table_for(seat, |table| table.phase_after(seat, ended)) {
        Some(phase) => draft.emit(Event::PhaseStarted { phase }),
        None => end(draft, seat),
    }
}

fn end(draft: &mut Draft, seat: Seat) {
    command::pay_out(draft, seat);
    let table = &draft.game().table;
    if table.counts_by_turn() && !table.is_out(seat) {
        draft.emit(Event::PointsCounted { seat, points: table.board.score(seat) });
    }
    let table = &draft.game().table;
    let mut later = table.turn_order.iter().copied().skip_while(|&other| other != seat).skip(1);
    match later.find(|&other| !table.is_out(other)) {
        Some(next) => begin(draft, next),
        None if !table.is_last_year() => bidding::begin(draft),
        None => finish(draft),
    }
}

/// Puts out those of `suspects` who have no pieces, which may end the turn or the game.
pub fn eliminate_if_beaten(draft: &mut Draft, suspects: impl IntoIterator<Item = Seat>) {
    let outlasted = draft.game().table.eliminated.len() as u32;
    for seat in suspects {
        let table = &draft.game().table;
        if !table.is_out(seat) && table.board.pieces_of(seat) == 0 {
            draft.emit(Event::PlayerEliminated { seat, outlasted });
            draft.emit(Event::OwnCardsLost { seat });
        }
    }
    let table = &draft.game().table;
    if table.is_decided() {
        finish(draft);
    } else if let Some(fallen) = table.on_turn().filter(|&seat| table.is_out(seat)) {
        end(draft, fallen);
    }
}

impl Table {
    pub fn can_end_early(&self) -> bool {
        (1..YEARS).contains(&self.year) && self.ends_early.is_none()
    }
}

/// Where points are banked, those who have had their turn bank theirs now.
pub fn call_last_year(draft: &mut Draft, by: Seat) {
    draft.emit(ProcedureEvent::LastYearCalled { seat: by }.into());
    let table = &draft.game().table;
    let Some(turn) = table.turn().filter(|_| table.counts_by_turn()) else { return };
    let done =
        table.turn_order.iter().copied().take_while(|&seat| seat != turn.seat).filter(|&seat| !table.is_out(seat));
    for (seat, points) in Vec::from_iter(done.map(|seat| (seat, table.board.score(seat)))) {
        draft.emit(Event::PointsCounted { seat, points });
    }
}

pub fn resign(draft: &mut Draft, seat: Seat) {
    draft.emit(Event::PlayerResigned { seat });
    if draft.game().table.is_decided() {
        finish(draft);
    }
}

fn finish(draft: &mut Draft) {
    if draft.game().table.settings.fog != Fog::Off {
        draft.emit(Event::FogLifted);
    }
    let game = draft.game();
    let prestige_of = |seat| game.table.prestige_in(seat, game.secrets.hand(seat));
    draft.emit(Event::PrestigeRevealed { cards: game.table.seats().flat_map(prestige_of).collect() });
    let game = draft.game();
    draft.emit(Event::GameFinished {
        standings: game.table.standings(),
        seed: game.secrets.seed.clone(),
        action_index: draft.index(),
    });
}
