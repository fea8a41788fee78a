//! The expert's sense of who is winning, learned from played games.

pub mod learning;
mod network;
mod survey;

use std::sync::LazyLock;

pub use network::Network;
use survey::Survey;

use super::{
    atlas::Atlas,
    position::{Position, SEATS},
};
use crate::{
    Seat,
    conquest::{View, bots::Situation},
};

static LEARNED: LazyLock<Network> =
    LazyLock::new(|| serde_json::from_str(include_str!("../weights/judge.json")).expect("the weights are valid"));

/// A view of the bidding as it would be once these bids, the highest first, had been paid.
pub fn after_bids(view: &View, bids: &[(Seat, u32)]) -> View {
    let mut view = view.clone();
    view.table.turn_order = bids.iter().map(|&(seat, _)| seat).collect();
    bids.iter().for_each(|&(seat, amount)| view.table.players[seat].energy -= amount);
    view
}

pub struct Judge {
    survey: Survey,
    /// For each seat of the survey, its side and its part in that.
    sides: Vec<(usize, f32)>,
    own_side: usize,
}

impl Judge {
    pub fn new(situation: &Situation) -> Judge {
        let table = situation.table;
        let part = |seat| 1.0 / table.survivors().filter(|&other| table.are_on_one_side(seat, other)).count() as f32;
        Judge {
            survey: Survey::of(situation),
            sides: table.survivors().map(|seat| (table.side_of(seat), part(seat))).collect(),
            own_side: table.side_of(situation.seat),
        }
    }

    /// The logarithm of the bot's odds of winning, if its turn ended here.
    pub fn verdict(&self, atlas: &Atlas, position: &Position) -> f32 {
        let mut ratings = [None; SEATS];
        let passes = LEARNED.rate(self.survey.period, &self.survey.measure(atlas, position));
        for (&(side, part), pass) in self.sides.iter().zip(passes) {
            *ratings[side].get_or_insert(0.0) += part * pass.rating;
        }
        let own = ratings[self.own_side].take().unwrap_or(0.0);
        let best = ratings.into_iter().flatten().reduce(f32::max).unwrap_or(own);
        own - best - ratings.into_iter().flatten().map(|rating| (rating - best).exp()).sum::<f32>().max(1.0).ln()
    }
}
