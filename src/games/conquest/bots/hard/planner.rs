//! A beam search over the rest of the turn: chains of attacks, and the fortifying move that follows them.

use super::{
    appraisal::Appraiser,
    line::{Line, Options},
    position::Position,
};
use crate::conquest::{
    Area, TerritoryId,
    bots::situation::{best, best_by},
};

/// How many attacks in a row may fail to improve on the best line before the search gives up.
const PATIENCE: u32 = 2;

/// How hard to think. Nothing else limits it, so a seeded game repeats on any machine.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The lines kept at each depth, and the choices that get a second, closer look.
    pub width: usize,
    /// For one move, the positions that may be appraised before every search is cut short.
    pub positions: u32,
}

impl Effort {
    pub const FULL: Effort = Effort { width: 4, positions: 20_000 };
    pub const EXPERT: Effort = Effort { width: 4, positions: 16_000 };
    pub const TUNING: Effort = Effort { width: 1, positions: 4_000 };
}

#[derive(Clone, Copy)]
pub struct Transfer {
    pub from: TerritoryId,
    pub to: TerritoryId,
    pub count: u32,
    /// Whether the commanders go.
    pub led: bool,
}

pub struct Planner<'a> {
    pub appraiser: Appraiser<'a>,
    pub options: Options,
    pub effort: Effort,
    /// The position as it really is.
    pub now: Position,
}

impl<'a> Planner<'a> {
    pub fn new(appraiser: Appraiser<'a>, effort: Effort) -> Self {
        Planner { options: Options::new(&appraiser), now: Position::of(appraiser.situation), appraiser, effort }
    }

    /// The best line for the whole turn. It has no attack if none is worth making.
    pub fn plan(&self, position: Position) -> Line {
        let sources = position.held;
        self.conclude(self.search(position, sources, self.effort.width))
    }

    /// The best of a search's lines, once the last few have been credited with a fortifying move.
    fn conclude(&self, mut finalists: Vec<Line>) -> Line {
        if self.effort.width > 1 && !self.appraiser.situation.has_last_word() {
            finalists.drain(..finalists.len().saturating_sub(3));
            for line in &mut finalists {
                let stacks = line.position.held.iter();
                let largest = best_by(stacks, |id| line.position.pieces(id)).map_or(Area::NOWHERE, Area::of);
                let transfer = self.transfer(&line.position, line.standing, largest | line.front);
                line.value += transfer.map_or(0.0, |(_, gain)| gain);
            }
        }
        let top = best_by(0..finalists.len(), |index| finalists[index].value).unwrap_or(0);
        finalists.swap_remove(top)
    }

    /// A quick value for a position in which only the pieces in one territory attack.
    pub fn sortie(&self, position: Position, from: TerritoryId) -> f32 {
        self.search(position, Area::of(from), 1).last().map_or(0.0, |line| line.value)
    }

    /// The same for a few territories, with more care.
    pub fn foray(&self, position: Position, from: Area) -> f32 {
        self.conclude(self.search(position, from, self.effort.width.div_ceil(2))).value
    }

    /// Of some positions, each with a quick rating, the one from which the best turn can be planned.
    pub fn choose<T>(&self, mut candidates: Vec<(T, Position, f32)>) -> Option<T> {
        candidates.sort_by(|one, other| other.2.total_cmp(&one.2));
        candidates.truncate(self.effort.width);
        if candidates.len() == 1 {
            return candidates.pop().map(|(choice, ..)| choice);
        }
        let planned = candidates.into_iter().map(|(choice, position, _)| (choice, self.plan(position).value));
        best(planned).map(|(choice, _)| choice)
    }

    /// Ever longer and better lines, starting with the one that attacks nothing.
    fn search(&self, position: Position, sources: Area, width: usize) -> Vec<Line> {
        let bystanders = position.held - sources;
        let mut beam = vec![Line::begin(&self.appraiser, position)];
        let (mut records, mut record, mut fruitless) = (beam.clone(), beam[0].value, 0);
        let mut longer = Vec::new();
        while fruitless <= PATIENCE && !beam.is_empty() {
            for line in &beam {
                self.extend(line, bystanders, &mut longer);
            }
            beam = narrow(&longer, width);
            longer.clear();
            fruitless += 1;
            if let Some(leader) = beam.first().filter(|leader| leader.value > record) {
                (record, fruitless) = (leader.value, 0);
                records.push(leader.clone());
            }
            if self.appraiser.work_done() >= self.effort.positions {
                break;
            }
        }
        records
    }

    /// A line turns to its other stacks only when the one that is on the move has nothing to gain.
    fn extend(&self, line: &Line, bystanders: Area, longer: &mut Vec<Line>) {
        let start = longer.len();
        line.front.iter().for_each(|from| line.extend(&self.appraiser, &self.options, from, longer));
        if longer[start..].iter().all(|next| next.value <= line.value) {
            let others = line.position.held - line.front - bystanders;
            let stacks = others.iter().filter(|&from| line.position.pieces(from) > 1.5 || line.first.is_none());
            stacks.for_each(|from| line.extend(&self.appraiser, &self.options, from, longer));
        }
    }

    /// The best fortifying move from one of `sources`, and what it adds to `standing`, the position's value.
    pub fn transfer(&self, position: &Position, standing: f32, sources: Area) -> Option<(Transfer, f32)> {
        let transfers = sources.iter().flat_map(|from| {
            let (spare, leaders) = ((position.pieces(from) - 1.0) as u32, position.commanders(from).count());
            let units = (spare + 1).saturating_sub(leaders.max(1));
            let mut sizes = vec![(spare, true), (spare / 2, true), (units, false), (units / 2, false)];
            sizes.truncate(if leaders > 0 { 4 } else { 2 });
            sizes.retain(|&(count, _)| count > 0);
            let destinations = if sizes.is_empty() {
                Area::NOWHERE
            } else {
                position.destinations(&self.appraiser.atlas, self.appraiser.allied, from)
            };
            sizes
                .into_iter()
                .flat_map(move |(count, led)| destinations.iter().map(move |to| Transfer { from, to, count, led }))
        });
        let gain = |Transfer { from, to, count, led }| {
            self.appraiser.value(&position.with(|next| next.march(from, to, count as f32, led))) - standing
        };
        best(transfers.map(|transfer| (transfer, gain(transfer)))).filter(|&(_, gain)| gain > 0.001)
    }
}

/// The best few lines that differ, best first.
fn narrow(lines: &[Line], width: usize) -> Vec<Line> {
    let mut ranked: Vec<_> = lines.iter().collect();
    ranked.sort_by(|one, other| other.value.total_cmp(&one.value));
    let mut kept: Vec<Line> = Vec::with_capacity(width);
    for line in ranked {
        if kept.len() < width && !kept.iter().any(|better| better.transposes(line)) {
            kept.push(line.clone());
        }
    }
    kept
}
