//! A route for each border that the outlines do not show.

use parlor_games::conquest::{
    drawing::Point,
    map::{LaneEntry, MapFile},
};

use crate::grid::{Grid, WATER, distance};

/// How far inland a lane ends.
const INLAND: f32 = 9.0;
/// The harbours of a territory that are tried, and the pairs of them that are then looked at closely.
const HARBOURS: usize = 120;
const FINALISTS: usize = 400;
/// What a unit of distance costs, against 1 at sea: from a counter to its harbour, and over any land.
const OVERLAND: f32 = 0.45;
const TRESPASS: f32 = 4.0;

/// For pairs of places in the file.
pub fn between(
    pairs: &[[usize; 2]],
    file: &MapFile,
    grid: &Grid,
    depths: &Grid<f32>,
    may_wrap: bool,
) -> Vec<LaneEntry> {
    let harbours = harbours(file, grid, depths);
    let lane = |pair: &[usize; 2]| {
        let tokens = pair.map(|place| file.territories[place].token);
        let wraps = may_wrap && (tokens[0][0] - tokens[1][0]).abs() > file.size[0] / 2;
        let shift = if wraps { file.size[0] * (tokens[0][0] - tokens[1][0]).signum() } else { 0 };
        let ends = crossing(grid, tokens, pair.map(|place| &harbours[place][..]), shift);
        LaneEntry { between: pair.map(|place| file.territories[place].id.clone()), ends, wraps }
    };
    pairs.iter().map(lane).collect()
}

/// For each territory, its counter and some points just inside its edge.
pub fn harbours(file: &MapFile, grid: &Grid, depths: &Grid<f32>) -> Vec<Vec<Point>> {
    let mut shores = vec![Vec::new(); file.territories.len()];
    let band = INLAND..INLAND + 1.5 * grid.side as f32;
    for cell in grid.cells().filter(|&cell| grid[cell] != WATER && band.contains(&depths[cell])) {
        shores[usize::from(grid[cell])].push(grid.centre(cell));
    }
    let thinned = |(shore, token): (Vec<Point>, Point)| {
        shore.iter().copied().step_by(shore.len() / HARBOURS + 1).chain([token]).collect()
    };
    shores.into_iter().zip(file.territories.iter().map(|territory| territory.token)).map(thinned).collect()
}

/// `shift` takes the second territory round the back of the world.
fn crossing(grid: &Grid, tokens: [Point; 2], [ours, theirs]: [&[Point]; 2], shift: i32) -> [Point; 2] {
    let length = |[from, to]: [Point; 2]| {
        distance(from, [to[0] + shift, to[1]]) + OVERLAND * (distance(tokens[0], from) + distance(tokens[1], to))
    };
    let mut pairs: Vec<_> =
        ours.iter().flat_map(|&from| theirs.iter().map(move |&to| (length([from, to]), [from, to]))).collect();
    let finalists = FINALISTS.min(pairs.len());
    pairs.select_nth_unstable_by(finalists - 1, |one, other| one.0.total_cmp(&other.0));
    let cost = |&(length, ends): &(f32, [Point; 2])| {
        let on_land = along(ends).filter(|&point| shift == 0 && grid.paint_under(point) != WATER).count();
        (length + TRESPASS * distance(ends[0], ends[1]) * on_land as f32 / SAMPLES as f32) as i64
    };
    pairs[..finalists].iter().min_by_key(|pair| cost(pair)).map_or(tokens, |&(_, ends)| ends)
}

const SAMPLES: i32 = 24;

pub fn along([from, to]: [Point; 2]) -> impl Iterator<Item = Point> {
    (0..SAMPLES)
        .map(move |step| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * (2 * step + 1) / (2 * SAMPLES)))
}
