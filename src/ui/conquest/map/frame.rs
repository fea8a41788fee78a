//! The part of the screen that the map has, and the shots that fit it.

use web_sys::Element;

use super::arrangement::Spot;

const CLOSEST_SCALE: f64 = 1.0;
/// Pixels by which the map may be pulled in from the frame's edge.
const PLAY: f64 = 70.0;

/// The point of the map at the middle of the frame, and how large it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub x: f64,
    pub y: f64,
    pub scale: f64,
}

/// In pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub middle: [f64; 2],
    pub width: f64,
    pub height: f64,
    /// How much of its right side, or else of its foot, the dock is taken to cover.
    pub covered: [f64; 2],
}

impl Frame {
    /// What the server draws for.
    pub const PHONE: Frame = Frame { middle: [180.0, 344.0], width: 360.0, height: 592.0, covered: [0.0, 140.0] };

    pub fn of(map: &Element, dock: Option<&Element>) -> Frame {
        let at = map.get_bounding_client_rect();
        let (width, height) = (at.width().max(1.0), at.height().max(1.0));
        let dock = dock.map(Element::get_bounding_client_rect).filter(|dock| dock.left() < at.right() - 1.0);
        let covered = dock.map_or([0.0, 0.0], |dock| match dock.left() > at.left() + 1.0 {
            true => [at.right() - dock.left(), 0.0],
            false => [0.0, (at.bottom() - dock.top()).clamp(0.0, 0.8 * height)],
        });
        Frame { middle: [at.x() + width / 2.0, at.y() + height / 2.0], width, height, covered }
    }

    pub fn visible(self) -> [f64; 2] {
        [self.width - self.covered[0], self.height - self.covered[1]]
    }

    /// The shot that has a point in the middle of what is visible.
    pub fn centred_on(self, [x, y]: Spot, scale: f64) -> Shot {
        Shot { x: x + self.covered[0] / 2.0 / scale, y: y + self.covered[1] / 2.0 / scale, scale }
    }

    /// The inverse of [`Frame::centred_on`].
    pub fn centre_of(self, shot: Shot) -> Spot {
        [shot.x - self.covered[0] / 2.0 / shot.scale, shot.y - self.covered[1] / 2.0 / shot.scale]
    }

    pub fn whole(self, size: Spot) -> Shot {
        let [width, height] = self.visible();
        self.centred_on(size.map(|side| side / 2.0), (width / size[0]).min(height / size[1]))
    }

    /// The nearest shot that does not lose a map of this size off the screen.
    pub fn bounded(self, shot: Shot, size: Spot) -> Shot {
        let scale = shot.scale.min(CLOSEST_SCALE).max(self.whole(size).scale);
        let (centre, visible) = (self.centre_of(Shot { scale, ..shot }), self.visible());
        let kept = [0, 1].map(|axis| {
            let overflow = ((size[axis] - visible[axis] / scale) / 2.0).max(0.0);
            let play = overflow + overflow.min(PLAY / scale);
            centre[axis].clamp(size[axis] / 2.0 - play, size[axis] / 2.0 + play)
        });
        self.centred_on(kept, scale)
    }
}
