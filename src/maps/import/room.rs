//! Scaling the shapes to the map's units, and swelling the crowded places so that each counter has room.

use std::f64::consts::PI;

use geo::{Area, Centroid, Coord, LineString, LinesIter, MapCoordsInPlace, Rect};
use parlor_games::conquest::drawing::Point;

use super::{
    Shape,
    framing::{bounds, largest, length, median, polygons, union},
};
use crate::{Measure, Refusal, finishing::LONGEST_OUTLINES};

/// In the map's units: from a counter to the next, usually and at least, and the radius of a shape that shows round one.
const USUAL_SPACING: f64 = 250.0;
const LEAST_SPACING: f64 = 200.0;
const LEAST_RADIUS: f64 = 68.0;
const SHORTEST_SIDE: f64 = 1100.0;
const LONGEST_SIDE: f64 = 5200.0;
const LONGEST_SWOLLEN_SIDE: f64 = 6800.0;
/// Water round the land, where labels can stand.
const MARGIN: f64 = 120.0;
/// Lines are kept in steps of about these lengths, so that neighbours' bend alike.
const SHORTEST_STEP: f64 = 1.0;
const LONGEST_STEP: f64 = 12.0;

/// Each round swells a place by this much at most.
const SWELLING: f64 = 1.45;
const ROUNDS: usize = 4;
const MESH: usize = 150;

/// Answers with the map's size.
pub fn lay_out(shapes: &mut [Shape]) -> Result<Point, Refusal> {
    let centres = Vec::from_iter(shapes.iter().map(centre));
    let spacing = median((0..centres.len()).map(|place| nearest(&centres, place)));
    fit(shapes, |side| (side * USUAL_SPACING / spacing).clamp(SHORTEST_SIDE, LONGEST_SIDE));
    rewrite_rings(shapes, thinned);
    let lines = polygons(shapes).flat_map(|polygon| polygon.lines_iter().map(|line| length(line.delta())));
    Refusal::if_over(LONGEST_OUTLINES, lines.sum::<f64>() as usize, Measure::Length)?;
    rewrite_rings(shapes, in_short_steps);
    let mesh = Mesh::making_room(shapes);
    polygons(shapes).for_each(|polygon| polygon.map_coords_in_place(|at| mesh.carry(at)));
    Ok(fit(shapes, |side| side.min(LONGEST_SWOLLEN_SIDE)))
}

pub fn centre(shape: &Shape) -> Coord {
    let (mainland, frame) = (largest(shape), bounds(largest(shape)));
    let is_within = |at: &Coord| union(frame, Rect::new(*at, *at)) == frame && at.x.is_finite() && at.y.is_finite();
    // A ring that crosses itself can have its centroid anywhere.
    mainland.centroid().map(Coord::from).filter(is_within).unwrap_or(frame.center())
}

pub fn area(shape: &Shape) -> f64 {
    shape.polygons.iter().map(Area::unsigned_area).sum()
}

fn nearest(centres: &[Coord], place: usize) -> f64 {
    let others = centres.iter().enumerate().filter(|&(other, _)| other != place);
    others.map(|(_, &other)| length(other - centres[place])).fold(f64::MAX, f64::min)
}

fn extent(shapes: &[Shape]) -> Rect {
    let parts = shapes.iter().flat_map(|shape| &shape.polygons).map(bounds);
    parts.reduce(union).unwrap_or(Rect::new(Coord::zero(), Coord::zero()))
}

/// Gives the longer side a new length, inside the margin. Answers with the size of it all.
fn fit(shapes: &mut [Shape], new_length: impl Fn(f64) -> f64) -> Point {
    let frame = extent(shapes);
    let side = frame.width().max(frame.height()).max(1e-200);
    let (scale, margin) = (new_length(side) / side, Coord { x: MARGIN, y: MARGIN });
    polygons(shapes).for_each(|polygon| polygon.map_coords_in_place(|at| (at - frame.min()) * scale + margin));
    [frame.width(), frame.height()].map(|side| (side * scale + 2.0 * MARGIN) as i32)
}

fn rewrite_rings(shapes: &mut [Shape], rewrite: fn(&mut LineString)) {
    for polygon in polygons(shapes) {
        polygon.exterior_mut(rewrite);
        polygon.interiors_mut(|rings| rings.iter_mut().for_each(rewrite));
    }
}

fn thinned(ring: &mut LineString) {
    ring.0.dedup_by(|next, kept| length(*next - *kept) < SHORTEST_STEP);
}

fn in_short_steps(ring: &mut LineString) {
    let steps = ring.lines().flat_map(|line| {
        let count = (length(line.delta()) / LONGEST_STEP) as u32 + 1;
        (0..count).map(move |step| line.start + line.delta() * (f64::from(step) / f64::from(count)))
    });
    ring.0 = steps.chain(ring.0.last().copied()).collect();
}

/// Swells what is within about `radius`, and pushes the rest outwards. It folds nothing over, so borders stay as they are.
struct Lens {
    centre: Coord,
    radius: f64,
    /// The area that it adds, over π.
    gain: f64,
}

impl Lens {
    fn widening(centre: Coord, radius: f64, wanted: f64) -> Option<Lens> {
        let swelling = (wanted / radius).min(SWELLING);

        (swelling > 1.03 && radius > 1.0).then_some(Lens {
            centre,
            radius,
            gain: (swelling.powi(2) - 1.0) * radius.powi(2),
        })
    }

    fn reach(&self, at: Coord) -> f64 {
        (at.x - self.centre.x).powi(2) + (at.y - self.centre.y).powi(2) + self.radius.powi(2)
    }

    fn carry(&self, at: Coord) -> Coord {
        self.centre + (at - self.centre) * (1.0 + self.gain / self.reach(at)).sqrt()
    }

    /// By how much an area there grows.
    fn growth(&self, at: Coord) -> f64 {
        1.0 + self.gain * (self.radius / self.reach(at)).powi(2)
    }
}

/// Where many lenses take the knots of a net, so that each of the shapes' many points is moved only once.
struct Mesh {
    origin: Coord,
    step: f64,
    knots: Vec<Coord>,
}

impl Mesh {
    fn making_room(shapes: &[Shape]) -> Mesh {
        let frame = extent(shapes);
        let (origin, step) = (frame.min(), frame.width().max(frame.height()).max(1.0) / (MESH - 1) as f64);
        let knot = |index: usize| origin + Coord { x: (index % MESH) as f64, y: (index / MESH) as f64 } * step;
        let mut knots = Vec::from_iter((0..MESH * MESH).map(knot));
        let (mut centres, mut areas): (Vec<_>, Vec<_>) =
            shapes.iter().map(|shape| (centre(shape), area(shape))).unzip();
        for place in (0..ROUNDS).flat_map(|_| 0..shapes.len()) {
            let for_size = Lens::widening(centres[place], (areas[place] / PI).sqrt(), LEAST_RADIUS);
            let for_spacing = Lens::widening(centres[place], nearest(&centres, place) / 1.4, LEAST_SPACING / 1.4);
            for lens in for_size.into_iter().chain(for_spacing) {
                areas.iter_mut().zip(&centres).for_each(|(area, &at)| *area *= lens.growth(at));
                centres.iter_mut().chain(&mut knots).for_each(|at| *at = lens.carry(*at));
            }
        }
        Mesh { origin, step, knots }
    }

    fn carry(&self, at: Coord) -> Coord {
        let Coord { x, y } = (at - self.origin) / self.step;
        let [column, row] = [x, y].map(|along| (along as usize).min(MESH - 2));
        let (across, down) = (x - column as f64, y - row as f64);
        let on = |row: usize| {
            self.knots[row * MESH + column] * (1.0 - across) + self.knots[row * MESH + column + 1] * across
        };
        on(row) * (1.0 - down) + on(row + 1) * down
    }
}
