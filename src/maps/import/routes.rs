//! Joining islands: first by the shortest routes that make the map whole, then by any more that a sailor would expect.

use geo::{Intersects, Line};
use parlor_games::conquest::{drawing::Point, map::MapFile};

use super::Pair;
use crate::{
    Grid, WATER, distance,
    lanes::{along, harbours},
};

/// Of a territory's harbours, every so many are measured.
const HARBOUR_STEP: usize = 4;
/// A further route must spare this many steps, unless it frees a dead end.
const DETOUR: usize = 4;
/// It may be so many times the length of the first route of either island, and so many units more.
const STRETCH: f32 = 1.25;
const SLACK: f32 = 170.0;

#[derive(Clone, Copy)]
struct Route {
    pair: Pair,
    ends: [Point; 2],
    length: f32,
}

pub fn join(file: &mut MapFile, grid: &Grid, depths: &Grid<f32>) {
    let mut graph = Graph((0..file.territories.len()).map(|place| file.neighbours_of(place)).collect());
    let islands =
        Vec::from_iter((0..graph.0.len()).map(|place| graph.steps_from(place).iter().position(Option::is_some)));
    let candidates = shortest_first(&harbours(file, grid, depths), |[one, other]| islands[one] != islands[other]);

    let (mut laid, mut realms) = (Vec::<Route>::new(), islands.clone());
    for route @ Route { pair: [one, other], .. } in candidates.iter().copied() {
        let (kept, joined) = (realms[one], realms[other]);
        if kept != joined {
            realms.iter_mut().filter(|realm| **realm == joined).for_each(|realm| *realm = kept);
            graph.link(route.pair);
            laid.push(route);
        }
    }
    let first_route =
        |place: usize| laid.iter().find(|route| route.pair.iter().any(|&end| islands[end] == islands[place]));
    let limits = Vec::from_iter(
        (0..islands.len()).map(|place| first_route(place).map_or(0.0, |route| STRETCH * route.length + SLACK)),
    );
    for route @ Route { pair: [one, other], .. } in candidates {
        let is_dead_end = |place: usize| graph.0[place].len() < 2;
        let spared = if is_dead_end(one) || is_dead_end(other) { 2 } else { DETOUR };
        if route.length <= limits[one].max(limits[other])
            && route.is_over_water(grid)
            && !laid.iter().any(|earlier| earlier.crosses(route))
            && graph.steps_from(one)[other].is_some_and(|steps| steps >= spared)
        {
            graph.link(route.pair);
            laid.push(route);
        }
    }
    laid.into_iter().for_each(|route| file.add_route(route.pair));
}

fn shortest_first(harbours: &[Vec<Point>], is_wanted: impl Fn(Pair) -> bool) -> Vec<Route> {
    let some = |place: usize| harbours[place].iter().copied().step_by(HARBOUR_STEP);
    let shortest = |pair @ [one, other]: Pair| {
        let ways = some(one).flat_map(|from| some(other).map(move |to| [from, to]));
        let ends = ways.min_by_key(|[from, to]| (from[0] - to[0]).pow(2) + (from[1] - to[1]).pow(2))?;
        Some(Route { pair, ends, length: distance(ends[0], ends[1]) })
    };
    let pairs = (0..harbours.len()).flat_map(|other| (0..other).map(move |one| [one, other]));
    let mut routes: Vec<_> = pairs.filter(|&pair| is_wanted(pair)).filter_map(shortest).collect();
    routes.sort_by(|one, other| one.length.total_cmp(&other.length));
    routes
}

impl Route {
    fn is_over_water(self, grid: &Grid) -> bool {
        let mut paints = along(self.ends).map(|point| grid.paint_under(point));
        paints.all(|paint| paint == WATER || self.pair.contains(&paint.into()))
    }

    fn crosses(self, other: Route) -> bool {
        let line = |route: Route| Line::new(route.ends[0].map(f64::from), route.ends[1].map(f64::from));
        !self.pair.iter().any(|end| other.pair.contains(end)) && line(self).intersects(&line(other))
    }
}

/// Each place's neighbours.
struct Graph(Vec<Vec<usize>>);

impl Graph {
    fn link(&mut self, [one, other]: Pair) {
        self.0[one].push(other);
        self.0[other].push(one);
    }

    /// To each place, if any way leads there.
    fn steps_from(&self, start: usize) -> Vec<Option<usize>> {
        let (mut steps, mut waiting) = (vec![None; self.0.len()], std::collections::VecDeque::from([(start, 0)]));
        while let Some((place, taken)) = waiting.pop_front() {
            if steps[place].is_none() {
                steps[place] = Some(taken);
                waiting.extend(self.0[place].iter().map(|&next| (next, taken + 1)));
            }
        }
        steps
    }
}
