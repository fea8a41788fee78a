//! Units that the player has tapped onto the map, which show before the server has answered.

use leptos::prelude::*;
use parlor_actions::conquest::place_unit;
use parlor_games::{
    Seat,
    conquest::{Board, Table, TerritoryId},
};

use crate::room::Live;

#[derive(Clone, Copy)]
pub struct Placing {
    live: Live,
    /// The units that a territory will have. As totals, they stay right when only some of the taps have been answered.
    expected: RwSignal<Vec<(TerritoryId, u32)>>,
}

impl Placing {
    pub fn new(live: Live) -> Placing {
        let expected = RwSignal::new(Vec::new());
        Effect::new(move || {
            if !live.is_pending() {
                expected.maybe_update(|expected| !std::mem::take(expected).is_empty());
            }
        });
        Placing { live, expected }
    }

    pub fn added_to(self, board: &Board) -> Board {
        let mut board = board.clone();
        for &(id, units) in &*self.expected.read() {
            board[id].units = board[id].units.max(units);
        }
        board
    }

    /// Places as much of the handful as earlier taps have left.
    pub fn place(self, table: &Table, seat: Seat, id: TerritoryId, handful: u32) {
        let shown = self.added_to(&table.board);
        let under_way: u32 = table.map().territories().map(|id| shown[id].units - table.board[id].units).sum();
        let count = handful.min(table.allowance_of(seat).saturating_sub(under_way));
        if count > 0 {
            self.live.send_at_once(|room| place_unit(room, id, count));
            self.expected.write().push((id, shown[id].units + count));
        }
    }
}
