//! Where each territory's counter stands.

use parlor_games::conquest::drawing::Point;

use crate::grid::{Grid, distance};

/// With this much room round it, a counter gains nothing from more, and makes for the middle.
const ROOM: f32 = 62.0;
/// It stands this far above the middle, since its name hangs below it.
const LIFT: i32 = 14;
/// The room that it gives up to be one unit nearer the middle.
const PULL: f32 = 0.15;

/// Nearer than this, two counters' names and emblems overlap. It gives up so much room for each unit further apart.
const APART: f32 = 175.0;
const PUSH: f32 = 0.6;

/// The smallest choose first, and the rest keep away from them.
pub fn place(grid: &Grid, depths: &Grid<f32>, territories: usize) -> Vec<Point> {
    let (mut best, mut patches) = (vec![(f32::MIN, [0, 0]); territories], grid.patches());
    patches.retain(|patch| usize::from(grid[patch[0]]) < territories);
    patches.sort_by_key(Vec::len);
    let mut crowding = grid.like(0.0f32);
    let mut largest = vec![0; territories];
    patches.iter().enumerate().for_each(|(rank, patch)| largest[usize::from(grid[patch[0]])] = rank);
    for (rank, patch) in patches.iter().enumerate() {
        let paint = usize::from(grid[patch[0]]);
        let best = &mut best[paint];
        let mean =
            |axis: usize| (patch.iter().map(|cell| i64::from(cell[axis])).sum::<i64>() / patch.len() as i64) as i32;
        let [x, y] = grid.centre([mean(0), mean(1)]);
        let deepest = patch.iter().map(|&cell| depths[cell]).fold(0.0, f32::max);
        let size = (patch.len() as f32).sqrt() * grid.side as f32;
        for &cell in patch.iter().filter(|&&cell| depths[cell] >= deepest.min(ROOM) / 2.0) {
            let merit = size + depths[cell].min(ROOM)
                - PULL * distance(grid.centre(cell), [x, y - LIFT])
                - PUSH * crowding[cell];
            if merit > best.0 {
                *best = (merit, grid.centre(cell));
            }
        }
        if largest[paint] == rank {
            for cell in grid.around(best.1, APART as i32) {
                crowding[cell] = crowding[cell].max(APART - distance(grid.centre(cell), best.1));
            }
        }
    }
    best.into_iter().map(|(_, token)| token).collect()
}
