//! Sharing ground out among seeds.

use geo::{Geometry, Polygon};
use parlor::{
    games::conquest::drawing::Point,
    maps::{Cell, Grid, WATER},
};

/// Each with its paint.
pub type Seeds = Vec<(u8, Point)>;

pub fn polygons(geometry: Geometry) -> Vec<Polygon> {
    match geometry {
        Geometry::MultiPolygon(polygons) => polygons.0,
        other => other.try_into().into_iter().collect(),
    }
}

/// The paint of the seed nearest to a cell, give or take.
pub fn nearest(grid: &Grid, cell: Cell, seeds: &Seeds, waviness: f32) -> u8 {
    let point = wobbled(grid.centre(cell), waviness);
    seeds.iter().min_by_key(|(_, [x, y])| (x - point[0]).pow(2) + (y - point[1]).pow(2)).map_or(WATER, |seed| seed.0)
}

/// Smooth noise, so that borders wander.
pub fn wobbled(point: Point, waviness: f32) -> Point {
    let [x, y] = point.map(|along| along as f32);
    let wave = |a: f32, b: f32| {
        11.0 * (b / 43.0 + (a / 97.0).sin() * 2.0).sin()
            + 4.5 * (b / 15.0 + a / 29.0).sin()
            + 1.5 * (b / 6.1 - a / 9.3).sin()
    };
    [x + waviness * wave(x, y), y + waviness * wave(y + 500.0, x)].map(|along| along.round() as i32)
}
