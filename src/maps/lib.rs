//! Draws Conquest's maps, and imports them. Territories are painted on a [`Grid`], and everything else is read off it.

mod counters;
mod finishing;
mod globe;
mod grid;
mod import;
mod labels;
mod lanes;
mod picture;
mod refusal;
mod tracing;

pub use finishing::finish;
pub use globe::unbroken;
pub use grid::{Cell, Grid, WATER, beside, commonest, distance};
pub use import::{Imported, Options, import};
use parlor_games::conquest::map::MapFile;
pub use picture::picture;
pub use refusal::{Measure, Refusal};
pub use tracing::outlines;

/// Gives a map its outlines, counters, lanes and labels. The grid's paints are the territories' places in the file.
pub fn draw(file: &mut MapFile, grid: &Grid, wraps: bool) {
    let depths = trace(file, grid);
    annotate(file, grid, &depths, wraps);
}

/// Gives a map whose borders and regions are settled its lanes and labels.
fn annotate(file: &mut MapFile, grid: &Grid, depths: &Grid<f32>, wraps: bool) {
    file.lanes = lanes::between(&file.routes(), file, grid, depths, wraps);
    labels::place(file, grid);
}

/// Gives a map its outlines and counters, and answers with the grid's depths.
fn trace(file: &mut MapFile, grid: &Grid) -> Grid<f32> {
    let (outlines, depths) = (outlines(grid, file.territories.len()), grid.depths());
    let tokens = counters::place(grid, &depths, file.territories.len());
    for ((territory, outline), token) in file.territories.iter_mut().zip(outlines).zip(tokens) {
        (territory.outline, territory.token) = (outline, token);
    }
    depths
}
