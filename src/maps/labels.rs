//! Where each region's name is written: on open water beside it, if there is any.

use parlor_games::conquest::{
    drawing::{Point, label_extent},
    map::MapFile,
};

use crate::{
    grid::{Grid, WATER, distance},
    lanes::along,
};

/// The map is searched in about this many steps across.
const STEPS: i32 = 120;
/// The steps nearest to a region that are tried.
const TRIED: usize = 1200;
/// Half the width and height of a counter with its name.
const COUNTER: Point = [75, 72];
/// How far below the counter their middle is.
const SAG: i32 = 26;

/// What each costs, in units of distance from the region.
const OVER_OWN_LAND: f32 = 110.0;
const NEARER_ANOTHER: f32 = 380.0;
const OVER_OTHER_LAND: f32 = 500.0;
const OVER_A_LANE: f32 = 25.0;
const OVER_WRITING: f32 = 900.0;

/// Places those that have no place yet.
pub fn place(file: &mut MapFile, grid: &Grid) {
    let [width, height] = file.size;
    let step = (width.max(height) / STEPS).max(1) as usize;
    let mut writing: Vec<_> =
        file.territories.iter().map(|one| ([one.token[0], one.token[1] + SAG], COUNTER)).collect();
    let lanes: Vec<_> =
        file.lanes.iter().filter(|lane| !lane.wraps).flat_map(|lane| along(lane.ends).step_by(3)).collect();
    let half = |name: &str| label_extent(name).map(|length| length / 2 + 10);
    let (placed, waiting): (Vec<_>, Vec<_>) =
        file.regions.iter_mut().partition(|region| region.label != Point::default());
    writing.extend(placed.iter().map(|region| (region.label, half(&region.name))));
    for region in waiting {
        let is_member = |paint: u8| file.territories.get(usize::from(paint)).is_some_and(|one| one.region == region.id);
        let members: Vec<_> = (0..=u8::MAX).map(is_member).collect();
        let tokens: Vec<_> =
            file.territories.iter().filter(|one| one.region == region.id).map(|one| one.token).collect();
        let middle =
            [0, 1].map(|axis| tokens.iter().map(|token| token[axis]).sum::<i32>() / tokens.len().max(1) as i32);
        let half @ [wide, high] = half(&region.name);

        let remoteness = |at: Point| {
            tokens.iter().map(|&token| distance(at, token)).fold(f32::MAX, f32::min) + 0.25 * distance(at, middle)
        };
        let clutter = |at @ [x, y]: Point| {
            let covers = |point: Point, margin: Point| {
                (0..2).all(|axis| (point[axis] - at[axis]).abs() < half[axis] + margin[axis])
            };
            let samples =
                (-5..=5).flat_map(|across| (-1..=1).map(move |down| [x + across * wide / 5, y + down * high]));
            let ground = samples.map(|point| match grid.paint_under(point) {
                WATER => 0.0,
                paint if members[usize::from(paint)] => OVER_OWN_LAND / 12.0,
                _ => OVER_OTHER_LAND / 12.0,
            });
            let nearest = file.territories.iter().min_by_key(|one| distance(one.token, at) as u32);
            ground.sum::<f32>()
                + if nearest.is_some_and(|one| one.region != region.id) { NEARER_ANOTHER } else { 0.0 }
                + OVER_A_LANE * lanes.iter().filter(|&&point| covers(point, [0, 0])).count() as f32
                + OVER_WRITING * writing.iter().filter(|&&(point, margin)| covers(point, margin)).count() as f32
        };
        let steps =
            (high..height - high).step_by(step).flat_map(|y| (wide..width - wide).step_by(step).map(move |x| [x, y]));
        let mut nearest: Vec<_> = steps.map(|at| (remoteness(at), at)).collect();
        nearest.sort_by(|one, other| one.0.total_cmp(&other.0));
        let mut best = (f32::MAX, middle);
        for (cost, at) in nearest.into_iter().take(TRIED) {
            if cost < best.0
                && let cost = cost + clutter(at)
                && cost < best.0
            {
                best = (cost, at);
            }
        }
        region.label = best.1;
        writing.push((region.label, half));
    }
}
