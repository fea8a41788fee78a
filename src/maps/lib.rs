//! Draws Conquest's maps. Territories are painted on a [`Grid`], and everything else is read off it.

mod counters;
mod globe;
mod grid;
mod labels;
mod lanes;
mod picture;
mod tracing;

pub use globe::unbroken;
pub use grid::{Cell, Grid, WATER, commonest, distance};
use parlor_games::conquest::{Map, drawing::outline, map::MapFile};
pub use picture::picture;

/// Gives a map its outlines, counters, lanes and labels. The grid's paints are the territories' places in the file.
pub fn draw(file: &mut MapFile, grid: &Grid, wraps: bool) {
    let (outlines, depths) = (tracing::outlines(grid, file.territories.len()), grid.depths());
    let tokens = counters::place(grid, &depths, file.territories.len());
    for ((territory, outline), token) in file.territories.iter_mut().zip(outlines).zip(tokens) {
        (territory.outline, territory.token) = (outline, token);
    }
    file.lanes = lanes::missing(file, grid, &depths, wraps);
    labels::place(file, grid);
}

/// The World, with its outlines.
pub fn world() -> MapFile {
    let mut file = MapFile::from(Map::world().clone());
    for (territory, id) in file.territories.iter_mut().zip(Map::world().territories()) {
        territory.outline = outline(&[id]);
    }
    file
}
