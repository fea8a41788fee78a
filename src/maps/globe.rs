//! Longitudes and latitudes.

use geo::{LineString, Polygon};

/// With no ring jumping across the date line, so that its longitudes may pass 180.
pub fn unbroken(polygon: &Polygon) -> Polygon {
    let anchor = polygon.exterior().0.first().map_or(0.0, |first| first.x);
    let continued = |ring: &LineString| -> LineString {
        let steps = ring.coords().scan(anchor, |before, at| {
            *before = nearest_turn(at.x, *before);
            Some((*before, at.y))
        });
        steps.collect()
    };
    Polygon::new(continued(polygon.exterior()), polygon.interiors().iter().map(continued).collect())
}

/// The same meridian, named by the longitude that is nearest to another.
pub fn nearest_turn(longitude: f64, to: f64) -> f64 {
    longitude - 360.0 * ((longitude - to) / 360.0).round()
}
