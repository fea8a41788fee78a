//! From cells to smooth outlines. Each border is traced once for both its sides, so smoothing opens no gap.

use geo::{Coord, LineString, Simplify};
use parlor_games::conquest::drawing::{Outline, Point, joined};

use crate::grid::{Cell, Grid, WATER, beside};

const SMOOTHING_PASSES: usize = 4;
/// How far, in cells, a simplified line may stray.
const TOLERANCE: f64 = 0.4;

/// The top left corner of a cell.
type Corner = Cell;

pub fn outlines(grid: &Grid, territories: usize) -> Vec<Outline> {
    let mut edges = vec![Vec::new(); territories];
    for ([left, right], corners) in borders(grid) {
        let points = smoothed(&corners, f64::from(grid.side));
        for &[from, to] in points.array_windows() {
            for (paint, edge) in [(right, (from, to)), (left, (to, from))] {
                edges.get_mut(usize::from(paint)).into_iter().for_each(|edges| edges.push(edge));
            }
        }
    }
    edges.into_iter().map(joined).collect()
}

/// The paints to the left and the right of a step from a corner, in one of the ways of [`beside`].
fn sides(grid: &Grid, [x, y]: Corner, way: usize) -> [u8; 2] {
    let clockwise = [[x, y - 1], [x, y], [x - 1, y], [x - 1, y - 1]];
    [way, (way + 1) % 4].map(|place| grid.paint_at(clockwise[place]))
}

fn ways(grid: &Grid, corner: Corner) -> impl Iterator<Item = usize> {
    (0..4).filter(move |&way| matches!(sides(grid, corner, way), [left, right] if left != right))
}

/// From junction to junction, and then the rings that meet none.
fn borders(grid: &Grid) -> Vec<([u8; 2], Vec<Corner>)> {
    let corners = (0..=grid.rows).flat_map(|y| (0..=grid.columns).map(move |x| [x, y]));
    let is_plain = |[x, y]: Corner| {
        [[x - 1, y], [x, y - 1], [x - 1, y - 1]].iter().all(|&cell| grid.paint_at(cell) == grid.paint_at([x, y]))
    };
    let is_junction = |corner| ways(grid, corner).count() > 2;
    let (junctions, others): (Vec<_>, Vec<_>) =
        corners.filter(|&corner| !is_plain(corner)).partition(|&corner| is_junction(corner));

    let mut taken = vec![0u8; ((grid.columns + 1) * (grid.rows + 1)) as usize];
    let mut take = |[x, y]: Corner, way: usize| {
        let ways = &mut taken[(y * (grid.columns + 1) + x) as usize];
        std::mem::replace(ways, *ways | 1 << way) & 1 << way == 0
    };
    let mut borders = Vec::new();
    for start in junctions.into_iter().chain(others) {
        for first in ways(grid, start) {
            let (mut corners, mut at, mut way) = (vec![start], start, Some(first));
            while let Some(ahead) = way.filter(|&ahead| take(at, ahead)) {
                let back = (ahead + 2) % 4;
                at = beside(at)[ahead];
                take(at, back);
                corners.push(at);
                way = ways(grid, at).find(|&way| way != back).filter(|_| !is_junction(at));
            }
            let paints = sides(grid, start, first);
            borders.extend((corners.len() > 1 && paints != [WATER; 2]).then_some((paints, corners)));
        }
    }
    borders
}

/// Its ends stay where they are.
fn smoothed(corners: &[Corner], side: f64) -> Vec<Point> {
    let mut line: Vec<_> = corners.iter().map(|&[x, y]| Coord { x: f64::from(x), y: f64::from(y) }).collect();
    for _ in 0..SMOOTHING_PASSES.min(corners.len() / 6) {
        let inner: Vec<_> =
            line.array_windows().map(|&[before, at, after]| (before + at * 2.0 + after) / 4.0).collect();
        line[1..corners.len() - 1].copy_from_slice(&inner);
    }
    let simplified = LineString(line).simplify(TOLERANCE);
    simplified.coords().map(|at| [at.x, at.y].map(|along| (along * side).round() as i32)).collect()
}
