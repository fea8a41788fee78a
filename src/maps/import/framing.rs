//! Flattening the globe, and leaving out what lies too far off to share a frame with the rest.

use geo::{Area, BoundingRect, Coord, CoordsIter, MapCoordsInPlace, Polygon, Rect, Translate};
use parlor_games::{conquest::map::TERRITORIES, phrase};

use super::{Notes, Shape, note};
use crate::{
    Refusal,
    globe::{nearest_turn, unbroken},
};

/// Mercator's has no place for the poles.
const HIGHEST_LATITUDE: f64 = 82.0;
/// Parts of the frame's diagonal: the gaps beyond which a whole shape is far off, and a small part of one.
const FAR_SHAPE: f64 = 0.75;
const FAR_PART: f64 = 0.15;
/// A part is small if its shape's mainland is this many times its size.
const SMALL_PART: f64 = 4.0;

/// Leaves coordinates that run to the right and downwards.
pub fn project(shapes: &mut Vec<Shape>, notes: &mut Notes) -> Result<(), Refusal> {
    let mut coords = shapes.iter().flat_map(|shape| &shape.polygons).flat_map(CoordsIter::coords_iter);
    if coords.all(|Coord { x, y }| x.abs() <= 360.0 && y.abs() <= 90.001) {
        flatten(shapes);
    } else {
        polygons(shapes).for_each(|polygon| polygon.map_coords_in_place(|Coord { x, y }| Coord { x, y: -y }));
    }
    let centres: Vec<_> = shapes.iter().map(|shape| bounds(largest(shape)).center()).collect();
    let middle = Coord { x: median(centres.iter().map(|at| at.x)), y: median(centres.iter().map(|at| at.y)) };
    let spread = median(centres.iter().map(|&at| length(at - middle))).max(f64::MIN_POSITIVE);
    let mainlands: Vec<_> = shapes.iter().map(|shape| mainland(shape, middle, spread)).collect();
    let (frame, is_near) = frame(mainlands.iter().map(|&(bounds, _)| bounds).collect(), middle);
    if !diagonal(frame).is_normal() {
        return Err(Refusal::Undrawable(format!("[{:e}, {:e}]", middle.x, middle.y)));
    }

    let (mut trimmed, mut far) = (Vec::new(), Vec::new());
    for (shape, (&(home, area), is_near)) in shapes.iter_mut().zip(mainlands.iter().zip(is_near)) {
        let (parts, limit) = (shape.polygons.len(), FAR_PART * diagonal(frame));
        shape.polygons.retain(|part| {
            let from = if SMALL_PART * part.unsigned_area() < area { home } else { frame };
            is_near && gap(bounds(part), from) <= limit
        });
        match shape.polygons.len() {
            0 => far.push(shape.name.as_str()),
            kept if kept < parts => trimmed.push(shape.name.as_str()),
            _ => {}
        }
    }
    note(notes, "Left out, as they lie far from the rest", far, |names| phrase!("map-note-far", names = names));
    note(notes, "Far-off parts were left out of", trimmed, |names| phrase!("map-note-trimmed", names = names));
    shapes.retain(|shape| !shape.polygons.is_empty());
    Ok(())
}

/// By Mercator's projection, which web maps have made familiar, cut along the meridian that is furthest from any shape.
fn flatten(shapes: &mut [Shape]) {
    polygons(shapes).for_each(|polygon| *polygon = unbroken(polygon));
    let mut longitudes: Vec<_> =
        shapes.iter().map(|shape| nearest_turn(bounds(largest(shape)).center().x, 0.0)).collect();
    longitudes.sort_by(f64::total_cmp);
    longitudes.extend(longitudes.first().map(|westmost| westmost + 360.0));
    let widest = longitudes.array_windows().max_by(|[a, b], [c, d]| (b - a).total_cmp(&(d - c)));
    let middle = widest.map_or(0.0, |&[west, east]| nearest_turn(west.midpoint(east) + 180.0, 0.0));
    for polygon in polygons(shapes) {
        let longitude = bounds(polygon).center().x;
        polygon.translate_mut((nearest_turn(longitude, middle) - longitude).round(), 0.0);
        polygon.map_coords_in_place(|Coord { x, y }| Coord {
            x,
            y: -y.clamp(-HIGHEST_LATITUDE, HIGHEST_LATITUDE).to_radians().tan().asinh().to_degrees(),
        });
    }
}

/// The bounds and area of its largest part, unless that is far off and another is not, as with Greenland and Denmark.
fn mainland(shape: &Shape, middle: Coord, spread: f64) -> (Rect, f64) {
    let parts = shape.polygons.iter().map(|part| (bounds(part), part.unsigned_area()));
    let claim =
        |&(bounds, area): &(Rect, f64)| area / (1.0 + (length(bounds.center() - middle) / spread / 2.0).powi(8));
    parts.max_by(|one, other| claim(one).total_cmp(&claim(other))).unwrap_or((Rect::new(middle, middle), 0.0))
}

/// Grows outwards from the middle for as long as the next is near. Answers too with which it took in.
fn frame(mainlands: Vec<Rect>, middle: Coord) -> (Rect, Vec<bool>) {
    let mut frame = Rect::new(middle, middle);
    let mut order = Vec::from_iter(0..mainlands.len());
    order.sort_by(|&one, &other| gap(mainlands[one], frame).total_cmp(&gap(mainlands[other], frame)));
    let (mut is_near, surely_near) = (vec![false; order.len()], (order.len() * 3 / 4).max(*TERRITORIES.start()));
    for (rank, place) in order.into_iter().enumerate() {
        if rank < surely_near || gap(mainlands[place], frame) <= FAR_SHAPE * diagonal(frame) {
            (frame, is_near[place]) = (union(frame, mainlands[place]), true);
        }
    }
    (frame, is_near)
}

pub fn polygons(shapes: &mut [Shape]) -> impl Iterator<Item = &mut Polygon> {
    shapes.iter_mut().flat_map(|shape| &mut shape.polygons)
}

pub fn largest(shape: &Shape) -> &Polygon {
    let sized = shape.polygons.iter().map(|part| (part.unsigned_area(), part));
    sized.max_by(|one, other| one.0.total_cmp(&other.0)).expect("a shape has a polygon").1
}

pub fn bounds(polygon: &Polygon) -> Rect {
    polygon.bounding_rect().unwrap_or(Rect::new(Coord::zero(), Coord::zero()))
}

pub fn union(one: Rect, other: Rect) -> Rect {
    let least = Coord { x: one.min().x.min(other.min().x), y: one.min().y.min(other.min().y) };
    Rect::new(least, Coord { x: one.max().x.max(other.max().x), y: one.max().y.max(other.max().y) })
}

fn gap(one: Rect, other: Rect) -> f64 {
    let both = union(one, other);
    (both.width() - one.width() - other.width())
        .max(0.0)
        .hypot((both.height() - one.height() - other.height()).max(0.0))
}

fn diagonal(frame: Rect) -> f64 {
    frame.width().hypot(frame.height())
}

pub fn length(Coord { x, y }: Coord) -> f64 {
    (x * x + y * y).sqrt()
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}
