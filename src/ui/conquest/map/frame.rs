//! The part of the screen that the map has, and the shots that fit it.

use leptos::prelude::document;
use parlor_games::conquest::drawing::{HEIGHT, WIDTH};
use web_sys::HtmlDivElement;

const CLOSEST_SCALE: f64 = 2.0;
/// Map units to leave round a counter, for its name and emblems.
pub const MARGIN: f64 = 85.0;
/// Pixels at the top of the frame that the dice or a card may cover.
pub const HEADROOM: f64 = 70.0;
/// And at the bottom, for the two rows of buttons.
pub const FOOTROOM: f64 = 80.0;

/// The point of the map at the middle of the frame, and how large it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub x: f64,
    pub y: f64,
    pub scale: f64,
}

/// In pixels.
#[derive(Clone, Copy)]
pub struct Frame {
    pub middle: [f64; 2],
    pub width: f64,
    pub height: f64,
    pub headroom: f64,
}

impl Frame {
    pub fn of(element: Option<&HtmlDivElement>) -> Frame {
        let bounds = element.map(|element| element.get_bounding_client_rect());
        let [x, y, width, height] = bounds.map(|at| [at.x(), at.y(), at.width(), at.height()]).unwrap_or_default();
        let (width, height) = (width.max(1.0), height.max(1.0));
        // The guide stays on screen, and pushes the dice and the cards down.
        let guide = document().query_selector(".guide").ok().flatten().map_or(0, |guide| guide.client_height());
        let headroom = (HEADROOM + f64::from(guide)).min(height / 3.0);
        Frame { middle: [x + width / 2.0, y + height / 2.0], width, height, headroom }
    }

    pub fn whole_map(self) -> Shot {
        let [width, height] = [WIDTH, HEIGHT].map(f64::from);
        Shot { x: width / 2.0, y: height / 2.0, scale: (self.width / width).min(self.height / height) }
    }

    /// The nearest shot that does not lose the map off the screen.
    pub fn bounded(self, shot: Shot) -> Shot {
        let scale = shot.scale.min(CLOSEST_SCALE).max(self.whole_map().scale);
        let keep = |at: f64, extent: i32, span: f64, [before, after]: [f64; 2]| {
            let (middle, overflow) = (f64::from(extent) / 2.0, (f64::from(extent) - span / scale) / 2.0);
            let play = if overflow > 1.0 { overflow + MARGIN.min(overflow) } else { 0.0 };
            at.clamp(middle - play - play.min(before / scale), middle + play + play.min(after / scale))
        };
        Shot {
            x: keep(shot.x, WIDTH, self.width, [0.0; 2]),
            y: keep(shot.y, HEIGHT, self.height, [self.headroom, FOOTROOM]),
            scale,
        }
    }
}
