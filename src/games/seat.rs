use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A player's place at the table, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(transparent)]
pub struct Seat(pub u16);

impl Seat {
    /// The seats of a table for `count` players, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..count).map(Seat::at)
    }

    pub fn at(index: usize) -> Seat {
        Seat(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl<T> Index<Seat> for Vec<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for Vec<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}
