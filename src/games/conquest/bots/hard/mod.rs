//! Plans the rest of its turn before every move, by searching attacks over a tuned appraisal.

mod appraisal;
mod atlas;
mod bidding;
mod cards;
mod counting;
mod dealing;
mod insight;
pub mod judge;
mod line;
mod planner;
mod position;
mod replies;
mod spending;
mod threats;
mod war;
mod weights;

use appraisal::Appraiser;
use planner::Planner;

use super::{Situation, medium, opening};
use crate::{
    Chance,
    conquest::{Phase, Play, Stage},
};
pub use planner::Effort;
pub use weights::Weights;

pub fn choose(situation: &Situation, weights: &Weights, effort: Effort, chance: &mut Chance) -> Option<Play> {
    let turn = match situation.table.stage {
        Stage::Setup(_) | Stage::Placing { .. } => return opening::place(situation, &weights.opening),
        Stage::Bidding if situation.table.picker().is_some() => return medium::pick_place(situation),
        Stage::Bidding => {
            return Some(Play::SubmitBid { bid_amount: bidding::bid(situation, weights, chance), year: None });
        }
        Stage::Playing(turn) => turn,
        Stage::Lobby | Stage::Finished(_) => return None,
    };
    let planner = &Planner::new(Appraiser::new(situation, weights), effort);
    match turn.phase {
        Phase::Deploy => war::deploy(planner),
        Phase::Build => spending::build(planner),
        Phase::BuyCards => spending::buy(situation, weights),
        Phase::PlayCards => medium::cards::play(situation, |face| cards::aim(planner, face)),
        Phase::Invade => turn.advance.and_then(|open| war::advance(planner, open)).or_else(|| war::attack(planner)),
        Phase::Fortify => war::fortify(planner),
    }
}
