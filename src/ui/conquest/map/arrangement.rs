//! Where the Moon hangs, and how large the pieces are drawn.

use parlor_games::conquest::{
    Map,
    drawing::{Disc, Point},
};

/// Pixels for each unit of the map at which counters are a finger's width apart.
pub const PLAYING_SCALE: f64 = 0.33;
/// Below this they are too close to tap.
pub const TAPPABLE_SCALE: f64 = 0.235;
/// Pixels for each unit of a counter at [`PLAYING_SCALE`].
pub const PLAYING_SIZE: f64 = 0.74;

/// Parts of Earth's width: the Moon's radius under it, and the space above and below the Moon.
const MOON_UNDER: f64 = 0.31;
const SPACE: f64 = 0.075;

/// A point of the map as it is arranged.
pub type Spot = [f64; 2];

#[derive(Clone, Copy, PartialEq)]
pub struct Arrangement {
    pub earth: Spot,
    /// As the map has it, if it is to be shown under Earth instead.
    moved_moon: Option<Disc>,
}

impl Arrangement {
    pub fn of(map: &Map, is_tall: bool) -> Arrangement {
        Arrangement { earth: map.size().map(f64::from), moved_moon: map.moon().filter(|_| is_tall) }
    }

    pub fn has_moon_under(self) -> bool {
        self.moved_moon.is_some()
    }

    pub fn size(self) -> Spot {
        let [width, height] = self.earth;
        [width, height + self.moved_moon.map_or(0.0, |_| 2.0 * (MOON_UNDER + SPACE) * width)]
    }

    pub fn magnification(self, is_lunar: bool) -> f64 {
        self.moved_moon.filter(|_| is_lunar).map_or(1.0, |moon| MOON_UNDER * self.earth[0] / f64::from(moon.radius))
    }

    pub fn place(self, point: Point, is_lunar: bool) -> Spot {
        let Some(moon) = self.moved_moon.filter(|_| is_lunar) else { return point.map(f64::from) };
        let [width, height] = self.earth;
        let centre = [width / 2.0, height + (MOON_UNDER + SPACE) * width];
        [0, 1].map(|axis| centre[axis] + f64::from(point[axis] - moon.centre[axis]) * self.magnification(true))
    }

    /// The SVG transform for outlines.
    pub fn transform(self, is_lunar: bool) -> String {
        pinned(self.place([0, 0], is_lunar), self.magnification(is_lunar))
    }
}

/// Pixels for each unit of a counter. It changes more slowly than the scale, so that counters can be read from afar
/// and do not fill the screen close to. On a screen large enough for the whole map, they grow with the screen.
pub fn piece_size(scale: f64, whole_map: f64) -> f64 {
    let nearness = scale / PLAYING_SCALE;
    let tempered = if nearness < 1.0 { nearness.sqrt().min(0.17 + nearness) } else { nearness.sqrt().sqrt() };
    PLAYING_SIZE * tempered.max(whole_map / PLAYING_SCALE)
}

pub fn pinned([x, y]: Spot, size: f64) -> String {
    format!("translate({} {}) scale({})", x as i32, y as i32, (size * 100.0).round() / 100.0)
}
