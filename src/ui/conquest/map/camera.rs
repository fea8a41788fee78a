//! Which part of the map is on screen.

use std::time::Duration;

use leptos::{html::Div, prelude::*};
use parlor_games::conquest::drawing::Point;

use super::frame::{FOOTROOM, Frame, HEADROOM, MARGIN, Shot};

/// Pixels for each unit of the map at which counters are a finger's width apart.
pub const PLAYING_SCALE: f64 = 0.62;
/// Below this they are too close to tap.
pub const TAPPABLE_SCALE: f64 = 0.42;
const GLIDE_MILLIS: f64 = 350.0;
/// How long a drag must rest before the map is drawn afresh.
const REST: Duration = Duration::from_millis(150);
/// A picture shrunk further than this has too many of its pixels on screen for a phone's memory.
const MOST_SHRINKAGE: f64 = 2.5;

#[derive(Clone, Copy)]
pub struct Camera {
    pub element: NodeRef<Div>,
    shot: RwSignal<Shot>,
    /// The shot that the map was last drawn for. Drawing takes longer than a frame, so a moving
    /// camera only slides and stretches that picture.
    pub drawn: RwSignal<Shot>,
    /// Whether other players' moves shift the camera.
    pub following: RwSignal<bool>,
    /// Where a glide is going. Any other movement clears it.
    destination: StoredValue<Option<Shot>>,
    /// The scale to come back to after a survey.
    interrupted: StoredValue<Option<f64>>,
}

impl Camera {
    pub fn new([x, y]: Point) -> Camera {
        let shot = Shot { x: x.into(), y: y.into(), scale: PLAYING_SCALE };
        Camera {
            element: NodeRef::new(),
            shot: RwSignal::new(shot),
            drawn: RwSignal::new(shot),
            following: RwSignal::new(true),
            destination: StoredValue::new(None),
            interrupted: StoredValue::new(None),
        }
    }

    pub fn is_far(self) -> bool {
        self.shot.get().scale < TAPPABLE_SCALE
    }

    /// The CSS transform that takes the picture from where it was drawn to where the camera is.
    pub fn slippage(self) -> String {
        let (shot, drawn) = (self.shot.get(), self.drawn.get());
        let [x, y] = [drawn.x - shot.x, drawn.y - shot.y].map(|units| units * shot.scale);
        format!("translate({x}px, {y}px) scale({})", shot.scale / drawn.scale)
    }

    /// Shows the whole map at once if the screen is large enough to play like that.
    pub fn settle(self) {
        let whole = self.frame().whole_map();
        self.jump(if whole.scale >= TAPPABLE_SCALE { whole } else { self.shot.get_untracked() });
    }

    pub fn fit(self) {
        self.interrupted.set_value(None);
        self.glide(self.frame().whole_map());
    }

    pub fn zoom(self, factor: f64) {
        self.interrupted.set_value(None);
        let shot = self.heading();
        self.glide(Shot { scale: shot.scale * factor, ..shot });
    }

    /// Scales about a point of the screen, and moves what was under it to another.
    pub fn drag(self, from: [f64; 2], to: [f64; 2], factor: f64) {
        let frame @ Frame { middle, .. } = self.frame();
        self.interrupted.set_value(None);
        let old = self.shot.get_untracked();
        let scale = frame.bounded(Shot { scale: old.scale * factor, ..old }).scale;
        let shift = |axis: usize| (from[axis] - middle[axis]) / old.scale - (to[axis] - middle[axis]) / scale;
        let shot = frame.bounded(Shot { x: old.x + shift(0), y: old.y + shift(1), scale });
        self.destination.set_value(None);
        self.pass_through(shot);
        let draw_if_resting = move || {
            if self.shot.try_get_untracked() == Some(shot) {
                self.draw(shot);
            }
        };
        set_timeout(draw_if_resting, REST);
    }

    /// Moves as little as it can to have the points on screen. If they cannot all be there at a
    /// size fit to tap, the earlier ones win.
    pub fn reveal(self, points: &[Point]) {
        let Frame { width, height, headroom, .. } = self.frame();
        for count in (1..=points.len()).rev() {
            let [(left, right), (top, bottom)] = extent(&points[..count]);
            let fitting = (width / (right - left)).min((height - headroom - FOOTROOM) / (bottom - top));
            if fitting >= TAPPABLE_SCALE || count == 1 {
                let current = self.resume();
                let scale = current.scale.min(fitting.max(TAPPABLE_SCALE));
                let within = |at: f64, low: f64, high: f64, span: f64| {
                    at.max(high - span / scale / 2.0).min(low + span / scale / 2.0)
                };
                return self.glide(Shot {
                    x: within(current.x, left, right, width),
                    y: within(current.y, top - headroom / scale, bottom + FOOTROOM / scale, height),
                    scale,
                });
            }
        }
    }

    /// Centres on all the points, from as far out as that takes, until the next move needs the camera.
    pub fn survey(self, points: &[Point]) {
        let (Frame { width, height, .. }, [(left, right), (top, bottom)]) = (self.frame(), extent(points));
        let before = self.resume().scale;
        self.interrupted.set_value(Some(before));
        let fitting = (width / (right - left)).min((height - 2.0 * HEADROOM) / (bottom - top));
        self.glide(Shot { x: left.midpoint(right), y: top.midpoint(bottom), scale: before.min(fitting) });
    }

    fn resume(self) -> Shot {
        let heading = self.heading();
        Shot { scale: self.interrupted.write_value().take().unwrap_or(heading.scale), ..heading }
    }

    /// Centres on a point, close enough to play.
    pub fn approach(self, [x, y]: Point) {
        let scale = self.resume().scale;
        self.glide(Shot {
            x: x.into(),
            y: y.into(),
            scale: if scale < TAPPABLE_SCALE { PLAYING_SCALE } else { scale },
        });
    }

    fn heading(self) -> Shot {
        self.destination.get_value().unwrap_or_else(|| self.shot.get_untracked())
    }

    fn frame(self) -> Frame {
        Frame::of(self.element.get_untracked().as_ref())
    }

    fn jump(self, shot: Shot) {
        self.destination.set_value(None);
        let shot = self.frame().bounded(shot);
        self.shot.set(shot);
        self.draw(shot);
    }

    fn pass_through(self, shot: Shot) {
        self.shot.set(shot);
        if self.drawn.get_untracked().scale > shot.scale * MOST_SHRINKAGE {
            self.draw(shot);
        }
    }

    fn draw(self, shot: Shot) {
        self.drawn.maybe_update(|drawn| std::mem::replace(drawn, shot) != shot);
    }

    fn glide(self, to: Shot) {
        let calm = window()
            .match_media("(prefers-reduced-motion: reduce)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches());
        let to = self.frame().bounded(to);
        if calm {
            self.jump(to);
        } else if to != self.heading() {
            self.destination.set_value(Some(to));
            self.glide_on(self.shot.get_untracked(), to, now());
        }
    }

    fn glide_on(self, from: Shot, to: Shot, started: f64) {
        request_animation_frame(move || {
            if self.destination.try_get_value().flatten() != Some(to) {
                return;
            }
            let progress = (now() - started) / GLIDE_MILLIS;
            if progress >= 1.0 {
                return self.jump(to);
            }
            let between = |from: f64, to: f64| to + (from - to) * (1.0 - progress).powi(3);
            self.pass_through(Shot {
                x: between(from.x, to.x),
                y: between(from.y, to.y),
                scale: between(from.scale, to.scale),
            });
            self.glide_on(from, to, started);
        });
    }
}

/// From left to right and from top to bottom, with a margin.
fn extent(points: &[Point]) -> [(f64, f64); 2] {
    [0, 1].map(|axis| {
        let along = points.iter().map(|point| f64::from(point[axis]));
        (along.clone().fold(f64::MAX, f64::min) - MARGIN, along.fold(f64::MIN, f64::max) + MARGIN)
    })
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}
