//! Where each territory's counter stands.

use parlor_games::conquest::drawing::Point;

use crate::grid::{Grid, distance};

/// With this much room round it, a counter gains nothing from more, and makes for the middle.
const ROOM: f32 = 62.0;
/// It stands this far above the middle, since its name hangs below it.
const LIFT: i32 = 14;
/// The room that it gives up to be one unit nearer the middle.
const PULL: f32 = 0.15;

pub fn place(grid: &Grid, depths: &Grid<f32>, territories: usize) -> Vec<Point> {
    let mut best = vec![(f32::MIN, [0, 0]); territories];
    for patch in grid.patches() {
        let Some(best) = best.get_mut(usize::from(grid[patch[0]])) else { continue };
        let mean =
            |axis: usize| (patch.iter().map(|cell| i64::from(cell[axis])).sum::<i64>() / patch.len() as i64) as i32;
        let [x, y] = grid.centre([mean(0), mean(1)]);
        let deepest = patch.iter().map(|&cell| depths[cell]).fold(0.0, f32::max);
        let size = (patch.len() as f32).sqrt() * grid.side as f32;
        for &cell in patch.iter().filter(|&&cell| depths[cell] >= deepest.min(ROOM) / 2.0) {
            let merit = size + depths[cell].min(ROOM) - PULL * distance(grid.centre(cell), [x, y - LIFT]);
            if merit > best.0 {
                *best = (merit, grid.centre(cell));
            }
        }
    }
    best.into_iter().map(|(_, token)| token).collect()
}
