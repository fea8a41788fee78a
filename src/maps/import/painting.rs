//! The shapes on a grid, where they can neither overlap nor leave cracks.

use std::collections::BTreeSet;

use geo::{Area, Coord};
use parlor_games::conquest::drawing::Point;

use super::{Pair, Shape, borders::pair, room::centre};
use crate::{Cell, Grid, WATER, beside};

/// In cells: the widest gap between outlines that is taken for careless drawing.
const WIDEST_CRACK: i32 = 3;
/// In the map's units: the radius to which the smallest are grown, at sea and inland.
const SMALLEST_ISLAND: i32 = 54;
const SMALLEST_INLAND: i32 = 24;
/// What an island keeps clear of others as it grows.
const CLEARANCE: i32 = 16;
/// In square units: the smallest offshore island, and the smallest lake, that are drawn.
const SPECK: i32 = 260;

pub fn paint(shapes: &[Shape], size: Point) -> Grid {
    let painted =
        (0..=u8::MAX).zip(shapes).flat_map(|(paint, shape)| shape.polygons.iter().map(move |part| (paint, part)));
    let mut parts: Vec<_> = painted.map(|(paint, part)| (part.unsigned_area(), paint, part)).collect();
    // An enclave then shows, even if its surroundings have no hole for it.
    parts.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut grid = Grid::of_water(size);
    parts.into_iter().for_each(|(_, paint, part)| grid.fill(part, paint));
    [[1, 0], [0, 1]].into_iter().for_each(|way| close_cracks(&mut grid, way));
    grid
}

fn close_cracks(grid: &mut Grid, [across, down]: Cell) {
    for cell @ [x, y] in grid.cells() {
        let ahead = |steps: i32| [x + steps * across, y + steps * down];
        if grid[cell] != WATER
            && grid.paint_at(ahead(1)) == WATER
            && let Some(far_side) = (2..=WIDEST_CRACK + 1).find(|&steps| grid.paint_at(ahead(steps)) != WATER)
        {
            (1..far_side).for_each(|steps| grid[ahead(steps)] = grid[cell]);
        }
    }
}

/// Leaves a grid on which every shape can be seen, and only neighbours touch.
pub fn make_plain(grid: &mut Grid, shapes: &[Shape], borders: &BTreeSet<Pair>) {
    let speck = (SPECK / grid.side.pow(2)) as usize;
    grid.drop_specks(|_| speck);
    let mut cells = [0; 256];
    grid.cells().for_each(|cell| cells[usize::from(grid[cell])] += 1);
    let is_stranger = |one: u8, other: u8| one != other && other != WATER && !borders.contains(&pair(one, other));
    for (paint, shape) in (0..=u8::MAX).zip(shapes) {
        let (Coord { x, y }, area) = (centre(shape), cells[usize::from(paint)] * grid.side.pow(2));
        let (middle, clearance) = ([x as i32, y as i32], CLEARANCE / grid.side);
        if area < 3 * SMALLEST_INLAND.pow(2) {
            let is_inland = area == 0 && grid.paint_under(middle) != WATER;
            let has_neighbours = borders.iter().any(|pair| pair.contains(&paint.into()));
            let radius = if is_inland || has_neighbours { SMALLEST_INLAND } else { 2 * grid.side };
            grid.around(middle, radius).for_each(|cell| grid[cell] = paint);
        }
        if area < 3 * SMALLEST_ISLAND.pow(2) {
            swell(grid, paint, middle, |grid, [x, y]| {
                let mut around = (-1..=1)
                    .flat_map(|across| (-1..=1).map(move |down| [x + across * clearance, y + down * clearance]));
                !around.any(|near| is_stranger(paint, grid.paint_at(near)))
            });
        }
    }
    for cell in grid.cells() {
        if grid[cell] != WATER && beside(cell)[..2].iter().any(|&next| is_stranger(grid[cell], grid.paint_at(next))) {
            grid[cell] = WATER;
        }
    }
}

/// Grows a small shape out over the water, in ever wider rims, so that it keeps some of its form.
fn swell(grid: &mut Grid, paint: u8, middle: Point, is_clear: impl Fn(&Grid, Cell) -> bool) {
    let mut edge: Vec<_> = grid.around(middle, 2 * SMALLEST_ISLAND).filter(|&cell| grid[cell] == paint).collect();
    let (wanted, mut cells) = ((3 * SMALLEST_ISLAND.pow(2) / grid.side.pow(2)) as usize, edge.len());
    edge.retain(|&cell| beside(cell).iter().any(|&next| grid.paint_at(next) == WATER));
    for radius in (grid.side..=SMALLEST_ISLAND).step_by(2 * grid.side as usize) {
        if cells >= wanted {
            return;
        }
        for &shore in edge.iter().step_by(3) {
            for cell in grid.around(grid.centre(shore), radius) {
                if grid[cell] == WATER && is_clear(grid, cell) {
                    grid[cell] = paint;
                    cells += 1;
                }
            }
        }
    }
}
