//! Which part of the map is on screen.

use std::time::Duration;

use leptos::{html::Div, prelude::*};
use parlor_games::conquest::{Map, Terrain, TerritoryId};

use super::{
    arrangement::{Arrangement, PLAYING_SCALE, Spot, TAPPABLE_SCALE, piece_size, pinned},
    frame::{Frame, Shot},
};
use crate::room::{now, preference, wants_no_motion};

const GLIDE_MILLIS: f64 = 350.0;
/// How long a drag must rest before the map is drawn afresh.
const REST: Duration = Duration::from_millis(150);
/// A picture shrunk further than this has too many of its pixels on screen for a phone's memory.
const MOST_SHRINKAGE: f64 = 2.5;
/// Pixels to leave beside a counter for its name, and above and below it for that and the dice.
const MARGIN: [f64; 2] = [52.0, 72.0];

const LUNAR_SIZE: f64 = 0.88;
const LIKELY: usize = 3;

/// How the pieces on Earth, or those on the Moon, are drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    /// The map's units for each of a counter's.
    pub size: f64,
    pub is_far: bool,
}

#[derive(Clone, Copy)]
pub struct Camera {
    pub map: StoredValue<Map>,
    pub element: NodeRef<Div>,
    pub dock: NodeRef<Div>,
    frame: RwSignal<Frame>,
    pub arrangement: Memo<Arrangement>,
    /// For Earth, and for the Moon.
    lenses: [Memo<Lens>; 2],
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
    /// When a finger last moved the map, if it has yet to be drawn afresh.
    dragged_at: StoredValue<Option<f64>>,
}

impl Camera {
    pub fn new(map: Map, on: Option<TerritoryId>) -> Camera {
        let (frame, tall) = (RwSignal::new(Frame::PHONE), Arrangement::of(&map, true));
        let close_to = |id: TerritoryId| {
            let is_lunar = map[id].terrain == Terrain::Moon;
            Frame::PHONE.centred_on(tall.place(map[id].token, is_lunar), PLAYING_SCALE / tall.magnification(is_lunar))
        };
        let shot = on.map_or(Frame::PHONE.whole(tall.size()), close_to);
        let (map, drawn) = (StoredValue::new(map), RwSignal::new(shot));
        let arrangement = Memo::new(move |_| frame.with(|at| Arrangement::of(&map.read_value(), at.height > at.width)));
        let lens = |is_lunar| {
            Memo::new(move |_| {
                let (scale, arranged) = (drawn.read().scale, arrangement.get());
                let (apparent, whole) =
                    (scale * arranged.magnification(is_lunar), frame.read().whole(arranged.size()).scale);
                let crowding = if is_lunar { LUNAR_SIZE } else { 1.0 };
                Lens {
                    size: crowding * piece_size(apparent, whole.min(scale)) / scale,
                    is_far: apparent < TAPPABLE_SCALE,
                }
            })
        };
        Camera {
            map,
            element: NodeRef::new(),
            dock: NodeRef::new(),
            frame,
            arrangement,
            lenses: [false, true].map(lens),
            shot: RwSignal::new(shot),
            drawn,
            following: preference("following".to_owned(), true),
            destination: StoredValue::new(None),
            interrupted: StoredValue::new(None),
            dragged_at: StoredValue::new(None),
        }
    }

    pub fn is_lunar(self, id: TerritoryId) -> bool {
        self.map.read_value()[id].terrain == Terrain::Moon
    }

    pub fn lens(self, is_lunar: bool) -> Lens {
        self.lenses[usize::from(is_lunar)].get()
    }

    /// Where a territory's counter is.
    pub fn spot(self, id: TerritoryId) -> Spot {
        let token = self.map.read_value()[id].token;
        self.arrangement.get().place(token, self.is_lunar(id))
    }

    /// The SVG transform for what stands on a territory.
    pub fn pin(self, id: TerritoryId) -> String {
        pinned(self.spot(id), self.lens(self.is_lunar(id)).size)
    }

    /// The point of the map under one of the screen.
    pub fn under(self, point: [f64; 2]) -> Spot {
        let (shot, middle) = (self.shot.get_untracked(), self.frame.get_untracked().middle);
        [shot.x + (point[0] - middle[0]) / shot.scale, shot.y + (point[1] - middle[1]) / shot.scale]
    }

    pub fn is_too_far_to_tap(self, id: TerritoryId) -> bool {
        self.shot.get_untracked().scale < self.scale_for(id, TAPPABLE_SCALE)
    }

    /// The CSS transform that takes the picture from where it was drawn to where the camera is.
    pub fn slippage(self) -> String {
        let (shot, drawn) = (self.shot.get(), self.drawn.get());
        let [x, y] = [drawn.x - shot.x, drawn.y - shot.y].map(|units| units * shot.scale);
        format!("translate({x}px, {y}px) scale({})", shot.scale / drawn.scale)
    }

    /// A map that was all on screen stays so.
    pub fn reframe(self, frame: Frame) {
        let (before, was_fitted) = (self.frame.get_untracked(), self.is_fitted(self.heading()));
        self.frame.set(frame);
        if (before.width, before.height) != (frame.width, frame.height) {
            self.settle();
        } else if was_fitted {
            self.fit();
        }
    }

    fn is_fitted(self, shot: Shot) -> bool {
        shot.scale <= self.whole_map().scale * 1.01
    }

    /// Shows the whole map at once if the screen is large enough to play like that.
    fn settle(self) {
        let whole = self.whole_map();
        self.jump(if whole.scale >= TAPPABLE_SCALE { whole } else { self.heading() });
    }

    pub fn fit(self) {
        self.interrupted.set_value(None);
        self.glide(self.whole_map());
    }

    pub fn fit_earth(self) {
        self.interrupted.set_value(None);
        self.glide(self.frame.get_untracked().whole(self.arrangement.get_untracked().earth));
    }

    pub fn zoom(self, factor: f64) {
        self.interrupted.set_value(None);
        let (frame, shot) = (self.frame.get_untracked(), self.heading());
        self.glide(
            frame.centred_on(frame.centre_of(shot), self.bounded(Shot { scale: shot.scale * factor, ..shot }).scale),
        );
    }

    /// Scales about a point of the screen, and moves what was under it to another.
    pub fn drag(self, from: [f64; 2], to: [f64; 2], factor: f64) {
        let (old, middle, held) = (self.shot.get_untracked(), self.frame.get_untracked().middle, self.under(from));
        let scale = self.bounded(Shot { scale: old.scale * factor, ..old }).scale;
        let [x, y] = [0, 1].map(|axis| held[axis] - (to[axis] - middle[axis]) / scale);
        self.interrupted.set_value(None);
        self.destination.set_value(None);
        self.pass_through(self.bounded(Shot { x, y, scale }));
        if self.dragged_at.write_value().replace(now()).is_none() {
            self.draw_once_at_rest();
        }
    }

    fn draw_once_at_rest(self) {
        let check = move || match self.dragged_at.try_get_value().flatten() {
            Some(at) if now() - at < REST.as_millis() as f64 => self.draw_once_at_rest(),
            Some(_) => {
                self.dragged_at.set_value(None);
                self.draw(self.shot.get_untracked());
            }
            None => {}
        };
        set_timeout(check, REST);
    }

    /// Moves as little as it can to have the territories on screen. If they cannot all be there at a
    /// size fit to tap, the earlier ones win.
    pub fn reveal(self, ids: &[TerritoryId]) {
        let Some(&first) = ids.first() else { return };
        let (frame, least) = (self.frame.get_untracked(), self.scale_for(first, TAPPABLE_SCALE));
        let fits = |&count: &usize| self.extent(&ids[..count]).1 >= least;
        let (sides, fitting) = self.extent(&ids[..(2..=ids.len()).rfind(fits).unwrap_or(1)]);
        let current = self.resume();
        if self.is_fitted(current) {
            return self.glide(current);
        }
        let scale = current.scale.min(fitting).min(self.scale_for(first, 1.0));
        let scale = if scale < least { self.scale_for(first, PLAYING_SCALE).min(fitting).max(least) } else { scale };
        let (centre, visible) = (frame.centre_of(current), frame.visible());
        let within = |axis: usize| {
            let ((low, high), reach) = (sides[axis], (visible[axis] / 2.0 - MARGIN[axis]).max(0.0) / scale);
            centre[axis].max(high - reach).min(low + reach)
        };
        self.glide(frame.centred_on([0, 1].map(within), scale));
    }

    /// Reveals the first, unless one of the first few can already be seen.
    pub fn reveal_any(self, ids: &[TerritoryId]) {
        let (frame, shot) = (self.frame.get_untracked(), self.heading());
        let is_visible = |&id: &TerritoryId| {
            let (spot, centre) = (untrack(|| self.spot(id)), frame.centre_of(shot));
            (0..2).all(|axis| (spot[axis] - centre[axis]).abs() * shot.scale < frame.visible()[axis] / 2.0 - 20.0)
        };
        if self.interrupted.get_value().is_some() || !ids.iter().take(LIKELY).any(is_visible) {
            self.reveal(&ids[..ids.len().min(1)]);
        }
    }

    /// Centres on all the territories, from as far out as that takes, until the next move needs the camera.
    pub fn survey(self, ids: &[TerritoryId]) {
        let ((sides, fitting), before) = (self.extent(ids), self.resume().scale);
        self.interrupted.set_value(Some(before));
        self.glide(
            self.frame.get_untracked().centred_on(sides.map(|(low, high)| low.midpoint(high)), before.min(fitting)),
        );
    }

    /// Centres on a territory, close enough to play.
    pub fn approach(self, id: TerritoryId) {
        if self.whole_map().scale >= TAPPABLE_SCALE && !self.is_too_far_to_tap(id) {
            return self.reveal(&[id]);
        }
        let scale = self.resume().scale;
        let suits = (self.scale_for(id, TAPPABLE_SCALE)..self.scale_for(id, 2.0 * PLAYING_SCALE)).contains(&scale);
        let scale = if suits { scale } else { self.scale_for(id, PLAYING_SCALE) };
        self.glide(self.frame.get_untracked().centred_on(untrack(|| self.spot(id)), scale));
    }

    /// The scale at which a territory looks as one on Earth does at another.
    fn scale_for(self, id: TerritoryId, on_earth: f64) -> f64 {
        on_earth / self.arrangement.get_untracked().magnification(self.is_lunar(id))
    }

    /// From left to right and from top to bottom, and the largest scale at which that is all visible.
    fn extent(self, ids: &[TerritoryId]) -> ([(f64, f64); 2], f64) {
        let spots: Vec<_> = untrack(|| ids.iter().map(|&id| self.spot(id)).collect());
        let sides = [0, 1].map(|axis| {
            spots.iter().fold((f64::MAX, f64::MIN), |(low, high), spot| (low.min(spot[axis]), high.max(spot[axis])))
        });
        let visible = self.frame.get_untracked().visible();
        let fitting = |axis: usize| (visible[axis] - 2.0 * MARGIN[axis]).max(1.0) / (sides[axis].1 - sides[axis].0);
        (sides, fitting(0).min(fitting(1)))
    }

    fn resume(self) -> Shot {
        let heading = self.heading();
        Shot { scale: self.interrupted.write_value().take().unwrap_or(heading.scale), ..heading }
    }

    fn heading(self) -> Shot {
        self.destination.get_value().unwrap_or_else(|| self.shot.get_untracked())
    }

    fn whole_map(self) -> Shot {
        self.frame.get_untracked().whole(self.arrangement.get_untracked().size())
    }

    fn bounded(self, shot: Shot) -> Shot {
        self.frame.get_untracked().bounded(shot, self.arrangement.get_untracked().size())
    }

    fn jump(self, shot: Shot) {
        self.destination.set_value(None);
        let shot = self.bounded(shot);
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
        let (to, heading) = (self.bounded(to), self.heading());
        let pixels = ((to.x - heading.x).abs() + (to.y - heading.y).abs()) * to.scale;
        if pixels < 1.0 && (to.scale / heading.scale - 1.0).abs() < 0.001 {
            return;
        }
        if wants_no_motion() {
            return self.jump(to);
        }
        self.destination.set_value(Some(to));
        self.glide_on(self.shot.get_untracked(), to, now());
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
