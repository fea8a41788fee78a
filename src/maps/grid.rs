//! A map as cells, each painted with one territory. Cells leave no gaps and cannot overlap, whatever was painted.

use std::ops::{Index, IndexMut};

use geo::{Coord, LinesIter, Polygon};
use parlor_games::conquest::drawing::Point;

/// The paint of a cell that is nobody's.
pub const WATER: u8 = u8::MAX;
/// More cells than this along a side would add time, and nothing that shows.
const MOST_CELLS: i32 = 1800;

/// A column and a row.
pub type Cell = [i32; 2];

#[derive(Clone)]
pub struct Grid<T = u8> {
    pub columns: i32,
    pub rows: i32,
    /// A cell's side, in the map's units.
    pub side: i32,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn like<U: Copy>(&self, value: U) -> Grid<U> {
        Grid { columns: self.columns, rows: self.rows, side: self.side, values: vec![value; self.values.len()] }
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| [column, row]))
    }

    pub fn get(&self, cell @ [column, row]: Cell) -> Option<T> {
        ((0..self.columns).contains(&column) && (0..self.rows).contains(&row)).then(|| self[cell])
    }

    pub fn centre(&self, cell: Cell) -> Point {
        cell.map(|along| along * self.side + self.side / 2)
    }

    pub fn cell_at(&self, point: Point) -> Cell {
        point.map(|along| along.div_euclid(self.side))
    }
}

impl Grid {
    pub fn of_water([width, height]: Point) -> Grid {
        let side = (width.max(height) - 1) / MOST_CELLS + 1;
        let (columns, rows) = (width / side, height / side);
        Grid { columns, rows, side, values: vec![WATER; (columns * rows) as usize] }
    }

    pub fn paint_at(&self, cell: Cell) -> u8 {
        self.get(cell).unwrap_or(WATER)
    }

    pub fn paint_under(&self, point: Point) -> u8 {
        self.paint_at(self.cell_at(point))
    }

    /// Paints the cells whose centres the polygon holds, whichever way its rings wind.
    pub fn fill(&mut self, polygon: &Polygon, paint: u8) {
        let side = f64::from(self.side);
        let first_from = |along: f64, cells: i32| ((along / side - 0.5).ceil() as i32).clamp(0, cells);
        let mut crossings = Vec::new();
        for line in polygon.lines_iter() {
            let (Coord { x, y }, end) = (line.start, line.end);
            for row in first_from(y.min(end.y), self.rows)..first_from(y.max(end.y), self.rows) {
                let across = x + ((f64::from(row) + 0.5) * side - y) * (end.x - x) / (end.y - y);
                crossings.push((row, first_from(across, self.columns)));
            }
        }
        crossings.sort_unstable();
        for &[(row, from), (_, to)] in crossings.as_chunks().0 {
            let start = (row * self.columns) as usize;
            self.values[start + from as usize..start + to.max(from) as usize].fill(paint);
        }
    }

    /// The cells within some units of a point.
    pub fn around(&self, point: Point, radius: i32) -> impl Iterator<Item = Cell> + use<> {
        let ([column, row], reach) = (self.cell_at(point), radius / self.side);
        let columns = (column - reach).max(0)..(column + reach + 1).min(self.columns);
        let rows = (row - reach).max(0)..(row + reach + 1).min(self.rows);
        rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
            .filter(move |[x, y]| (x - column).pow(2) + (y - row).pow(2) <= reach.pow(2))
    }

    /// Each stretch of cells of one paint, water too.
    pub fn patches(&self) -> Vec<Vec<Cell>> {
        let (mut found, mut patches) = (self.like(false), Vec::new());
        for start in self.cells() {
            if std::mem::replace(&mut found[start], true) {
                continue;
            }
            let (mut patch, mut visited) = (vec![start], 0);
            while let Some(&cell) = patch.get(visited) {
                for next in beside(cell) {
                    if self.get(next) == Some(self[start]) && !std::mem::replace(&mut found[next], true) {
                        patch.push(next);
                    }
                }
                visited += 1;
            }
            patches.push(patch);
        }
        patches
    }

    /// How far each cell is from any of another paint, in the map's units.
    pub fn depths(&self) -> Grid<f32> {
        let (mut depths, side) = (self.like(f32::MAX), self.side as f32);
        let mut relax = |cell @ [x, y]: Cell, way: i32| {
            for (dx, dy, length) in [(way, 0, 1.0), (0, way, 1.0), (way, way, 1.4), (-way, way, 1.4)] {
                let other = [x + dx, y + dy];
                let beyond = if self.get(other) == Some(self[cell]) { depths[other] } else { 0.0 };
                depths[cell] = depths[cell].min(beyond + length * side);
            }
        };
        self.cells().for_each(|cell| relax(cell, -1));
        self.cells().rev().for_each(|cell| relax(cell, 1));
        depths
    }

    /// Gives each patch of fewer cells to the paint that surrounds most of it, unless that would wipe a territory out.
    pub fn drop_specks(&mut self, fewest: impl Fn(u8) -> usize) {
        let mut patches = self.patches();
        patches.sort_by_key(|patch| std::cmp::Reverse(patch.len()));
        let mut has_mainland = [false; 256];
        for patch in patches {
            let paint = self[patch[0]];
            if std::mem::replace(&mut has_mainland[usize::from(paint)], true) && patch.len() < fewest(paint) {
                let around = patch.iter().flat_map(|&cell| beside(cell)).map(|cell| self.paint_at(cell));
                let successor = commonest(around.filter(|&other| other != paint)).map_or(paint, |(paint, _)| paint);
                patch.into_iter().for_each(|cell| self[cell] = successor);
            }
        }
    }
}

pub fn beside([x, y]: Cell) -> [Cell; 4] {
    [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]
}

/// And how often it comes.
pub fn commonest(paints: impl Iterator<Item = u8>) -> Option<(u8, usize)> {
    let mut counts = [0; 256];
    paints.for_each(|paint| counts[usize::from(paint)] += 1);
    (0..=u8::MAX).zip(counts).filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count)
}

pub fn distance(one: Point, other: Point) -> f32 {
    let [across, down] = [0, 1].map(|axis| (one[axis] - other[axis]) as f32);
    (across * across + down * down).sqrt()
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, [column, row]: Cell) -> &T {
        &self.values[(row * self.columns + column) as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, [column, row]: Cell) -> &mut T {
        &mut self.values[(row * self.columns + column) as usize]
    }
}
