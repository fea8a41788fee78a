//! Setup, for every level but easy. It runs on the room's own task, so it looks no further than next door.

use serde::{Deserialize, Serialize};

use super::situation::{Situation, best_by};
use crate::conquest::{Commander, Play, SetupPhase, Terrain, TerritoryId};

/// What draws a bot's first units to a territory.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Taste {
    /// A region's bonus, over the pieces that stand in the way of it.
    pub region: f32,
    /// Each sea next door, if lightly held.
    pub coast: f32,
    /// Each lightly held land next door.
    pub prey: f32,
    /// Against each piece in the largest enemy stack next door.
    pub rival: f32,
    /// Against each own piece already there.
    pub crowding: f32,
}

pub fn place(situation: &Situation, taste: &Taste) -> Option<Play> {
    let (board, setup) = (situation.board, situation.table.setup_of(situation.seat)?);
    let stronghold = || best_by(situation.held(), |id| board[id].pieces() as f32);
    Some(match setup.phase {
        SetupPhase::Units => Play::PlaceUnit {
            territory_id: best_by(situation.held(), |id| appeal(situation, id, taste))?,
            count: setup.allowance.min(situation.table.handful()),
        },
        SetupPhase::LandCommander => {
            Play::PlaceCommander { territory_id: stronghold()?, commander_type: Commander::Land }
        }
        SetupPhase::DiplomatCommander => {
            Play::PlaceCommander { territory_id: stronghold()?, commander_type: Commander::Diplomat }
        }
        SetupPhase::SpaceBase => Play::PlaceSpaceBase { territory_id: stronghold()? },
    })
}

fn appeal(situation: &Situation, id: TerritoryId, taste: &Taste) -> f32 {
    let board = situation.board;
    if !situation.table.is_frontier(id) {
        return f32::MIN;
    }
    let foreign = board.habitable(situation.map[id].region).filter(|&other| !board[other].is_held_by(situation.seat));
    let resistance: u32 = foreign.map(|other| board[other].pieces() + 1).sum();
    let lightness = |terrain| -> f32 {
        let next_door = situation.table.foreign_neighbours(id).filter(|&other| situation.map[other].terrain == terrain);
        next_door.map(|other| 1.0 / (1 + board[other].pieces()) as f32).sum()
    };
    let rival = situation.menaces(id).map(|other| board[other].pieces()).max().unwrap_or(0);
    taste.region * (situation.map.region_of(id).bonus as f32).sqrt() / (resistance + 4) as f32
        + taste.coast * lightness(Terrain::Sea)
        + taste.prey * lightness(Terrain::Land)
        - taste.rival * rival as f32
        - taste.crowding * board[id].pieces() as f32
}
