//! A sound club player, who goes by rules of thumb. It is the yardstick for hard, so it does not change.

pub(super) mod cards;
mod judgement;
mod spending;
mod war;

use judgement::Judgement;

use super::{
    opening::{self, Taste},
    situation::Situation,
};
use crate::{
    Chance,
    conquest::{Phase, Play, Stage},
};
pub(super) use spending::pick_place;

const TASTE: Taste = Taste { region: 30.0, coast: 1.0, prey: 0.6, rival: 0.05, crowding: 0.15 };

pub fn choose(situation: &Situation, chance: &mut Chance) -> Option<Play> {
    let table = situation.table;
    let turn = match table.stage {
        Stage::Setup(_) | Stage::Placing { .. } => return opening::place(situation, &TASTE),
        Stage::Bidding if table.picker().is_some() => return pick_place(situation),
        Stage::Bidding => return Some(spending::bid(situation, chance)),
        Stage::Playing(turn) => turn,
        Stage::Lobby | Stage::Finished(_) => return None,
    };
    let judgement = Judgement::of(situation);
    match turn.phase {
        Phase::Deploy => war::deploy(&judgement),
        Phase::Build => spending::hire(&judgement).or_else(|| spending::build(&judgement)),
        Phase::BuyCards => spending::buy(situation),
        Phase::PlayCards => cards::play(situation, |face| cards::aim(situation, face)),
        Phase::Invade => {
            turn.advance.and_then(|open| war::advance(&judgement, open)).or_else(|| war::attack(&judgement))
        }
        Phase::Fortify => war::fortify(&judgement),
    }
}
