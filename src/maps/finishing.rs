//! A map in our own format, checked, and given whatever of its drawing it lacks.

use geo::{LineString, Polygon};
use parlor_games::conquest::{
    drawing::{Outline, Point, edges},
    map::{Flaw, MOST_LANES, MapFile},
};

use crate::{
    Measure, Refusal, counters,
    grid::{Grid, distance},
    labels, lanes,
};

/// These bound the work of drawing a map, and the size of its picture.
const MOST_POINTS: usize = 150_000;
pub const LONGEST_OUTLINES: usize = 3_000_000;

/// Answers with the map as it is stored, its territories numbered from `t0`.
///
/// # Errors
/// If it is unplayable, or too intricate to draw.
pub fn finish(file: MapFile) -> Result<MapFile, Refusal> {
    let mut file = numbered(file)?;
    let routes = file.routes();
    if routes.len() > MOST_LANES {
        return Err(Flaw::TooManyLanes(routes.len()).into());
    }
    let grid = painted(&file);
    let depths = grid.depths();
    let best = counters::place(&grid, &depths, file.territories.len());
    for (place, (territory, best)) in file.territories.iter_mut().zip(best).enumerate() {
        let is_inside = |token: Point| usize::from(grid.paint_under(token)) == place;
        let token = [territory.token, best].into_iter().find(|&token| token != Point::default() && is_inside(token));
        territory.token = token.ok_or_else(|| Flaw::NoOutline(territory.name.clone()))?;
    }
    let drawn = |&pair: &[usize; 2]| file.lane_between(pair).cloned();
    let missing: Vec<_> = routes.iter().copied().filter(|pair| drawn(pair).is_none()).collect();
    file.lanes =
        routes.iter().filter_map(drawn).chain(lanes::between(&missing, &file, &grid, &depths, false)).collect();
    labels::place(&mut file, &grid);
    Ok(file)
}

/// Checks it, and numbers its territories.
pub fn numbered(file: MapFile) -> Result<MapFile, Refusal> {
    let all_edges = || file.territories.iter().flat_map(|territory| edges(&territory.outline));
    Refusal::if_over(MOST_POINTS, all_edges().count(), Measure::Points)?;
    let map = file.check()?;
    Refusal::if_over(
        LONGEST_OUTLINES,
        all_edges().map(|(from, to)| distance(from, to) as usize).sum(),
        Measure::Length,
    )?;
    Ok(MapFile::drawn(&map, file.territories.into_iter().map(|territory| territory.outline)))
}

fn painted(file: &MapFile) -> Grid {
    let ring = |points: &Vec<Point>| -> LineString { points.iter().map(|point| point.map(f64::from)).collect() };
    // Filling goes by crossings, so it does not matter which loops are holes.
    let polygon = |outline: &Outline| Polygon::new(LineString::empty(), outline.iter().map(ring).collect());
    let mut grid = Grid::of_water(file.size);
    (0..=u8::MAX).zip(&file.territories).for_each(|(paint, territory)| grid.fill(&polygon(&territory.outline), paint));
    grid
}
