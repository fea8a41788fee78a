//! A projection stretched by hand, so that crowded places get room and empty ocean gives it up.

use geo::{Coord, Distance, Euclidean};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Projection {
    /// Degrees, ascending, each with where it falls on the map.
    meridians: Vec<[f64; 2]>,
    parallels: Vec<[f64; 2]>,
    lenses: Vec<Lens>,
}

/// Swells and shifts what lies round a longitude and latitude, fading out over `radius` units.
#[derive(Deserialize)]
struct Lens {
    at: [f64; 2],
    radius: f64,
    #[serde(default)]
    swell: f64,
    #[serde(default)]
    shift: [f64; 2],
}

impl Projection {
    pub fn project(&self, degrees: Coord) -> Coord {
        let point = self.stretch(degrees);
        self.lenses.iter().fold(point, |moved, lens| {
            let centre = self.stretch(lens.at.into());
            let strength = (-(Euclidean.distance(point, centre) / lens.radius).powi(2)).exp();
            moved + ((point - centre) * lens.swell + lens.shift.into()) * strength
        })
    }

    fn stretch(&self, Coord { x, y }: Coord) -> Coord {
        Coord { x: between(&self.meridians, x), y: between(&self.parallels, y) }
    }
}

fn between(knots: &[[f64; 2]], degrees: f64) -> f64 {
    let above = knots.partition_point(|knot| knot[0] < degrees).clamp(1, knots.len() - 1);
    let ([low, from], [high, to]) = (knots[above - 1], knots[above]);
    from + (to - from) * (degrees - low) / (high - low)
}
