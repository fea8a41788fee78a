//! A map's geometry. Neighbours that touch share the points of their border exactly.

use std::{collections::BTreeSet, fmt::Write, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Map, RegionId, TerritoryId};

pub type Point = [i32; 2];
/// Closed loops, each with its inside on the right.
pub type Outline = Vec<Vec<Point>>;

/// The World's.
pub const WIDTH: i32 = 3600;
pub const HEIGHT: i32 = 2200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disc {
    pub centre: Point,
    pub radius: i32,
}

/// A border between territories that do not touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    pub between: [TerritoryId; 2],
    pub ends: [Point; 2],
    /// Whether it leaves by the map's left and right edges.
    pub wraps: bool,
}

pub fn edges(outline: &Outline) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().flat_map(|points| points.iter().copied().zip(points.iter().copied().cycle().skip(1)))
}

/// The loops that some edges make, once those that are there in both directions have cancelled out. So the edges of
/// several outlines give the outline of them all.
pub fn joined(all: impl IntoIterator<Item = (Point, Point)>) -> Outline {
    let mut edges = BTreeSet::new();
    for (from, to) in all {
        if from != to && !edges.remove(&(to, from)) {
            edges.insert((from, to));
        }
    }
    let mut loops = Vec::new();
    while let Some((start, mut at)) = edges.pop_first() {
        let mut points = vec![start];
        while let Some(&edge) = edges.range((at, [i32::MIN; 2])..=(at, [i32::MAX; 2])).next() {
            edges.remove(&edge);
            points.push(at);
            at = edge.1;
        }
        loops.push(points);
    }
    loops
}

/// The outline of some of the World's territories, taken together.
pub fn outline(territories: &[TerritoryId]) -> Outline {
    static OUTLINES: LazyLock<Vec<Outline>> =
        LazyLock::new(|| serde_json::from_str(include_str!("outlines.json")).expect("outlines.json is valid"));
    joined(territories.iter().flat_map(|territory| edges(&OUTLINES[territory.index()])))
}

#[deprecated = "answers only for the World: use `map[id].token`"]
pub fn token(territory: TerritoryId) -> Point {
    Map::world()[territory].token
}

#[deprecated = "answers only for the World: use `map[id].label`"]
pub fn label(region: RegionId) -> Point {
    Map::world()[region].label
}

#[deprecated = "answers only for the World: use `Map::lanes`"]
pub fn lanes() -> impl Iterator<Item = Lane> {
    Map::world().lanes().iter().copied()
}

/// The width and height of a region's label, which also holds its bonus and a player's progress.
pub fn label_extent(name: &str) -> Point {
    let ems = name.chars().map(|letter| if letter < '\u{1100}' { 1 } else { 2 }).sum::<i32>();
    [ems * 16 + 170, 56]
}

/// As an SVG path, in relative steps.
pub fn path(outline: &Outline) -> String {
    let mut path = String::new();
    for points in outline.iter().filter(|points| points.len() > 1) {
        let _ = write!(path, "M{} {}l", points[0][0], points[0][1]);
        for [[x, y], [next_x, next_y]] in points.array_windows() {
            let _ = write!(path, " {} {}", next_x - x, next_y - y);
        }
        path.push('z');
    }
    path.replace(" -", "-")
}
