//! Dragging, pinching and the wheel. A drag that starts on a counter which can march aims it, and any other moves the map.

use leptos::prelude::*;
use parlor_games::conquest::TerritoryId;
use web_sys::{Element, MouseEvent, PointerEvent, TouchEvent, WheelEvent};

use super::{arrangement::Spot, camera::Camera};
use crate::conquest::{Scene, aim::Stroke};

/// How far, in pixels, a finger may slip in a tap.
const SLOP: f64 = 8.0;

#[derive(Default)]
struct Touches {
    down: Vec<(i32, [f64; 2])>,
    /// Stays set after the last finger lifts, so that the click which follows selects nothing.
    dragged: bool,
    stroke: Option<Stroke>,
}

impl Touches {
    /// The point between the first two fingers, and how far apart they are.
    fn grip(&self) -> Option<([f64; 2], f64)> {
        match self.down[..] {
            [] => None,
            [(_, only)] => Some((only, 1.0)),
            [(_, one), (_, other), ..] => {
                Some(([0, 1].map(|axis| one[axis].midpoint(other[axis])), distance(one, other).max(1.0)))
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Gestures {
    scene: Scene,
    camera: Camera,
    touches: StoredValue<Touches>,
    /// The arrow that follows a finger: the counter that it last left, and where it is.
    pub pointing: RwSignal<Option<(TerritoryId, Spot)>>,
    pub aims_made: RwSignal<u32>,
}

impl Gestures {
    pub fn new(scene: Scene, camera: Camera) -> Gestures {
        Gestures {
            scene,
            camera,
            touches: StoredValue::default(),
            pointing: RwSignal::new(None),
            aims_made: RwSignal::new(0),
        }
    }

    /// A click from a keyboard or a screen reader has no `detail`, and is never the end of a drag.
    pub fn is_tap(self, click: &MouseEvent) -> bool {
        click.detail() == 0 || !self.touches.read_value().dragged
    }

    pub fn press(self, event: &PointerEvent) {
        let mut touches = self.touches.write_value();
        if event.is_primary() {
            touches.down.clear();
        }
        touches.down.push((event.pointer_id(), position(event)));
        touches.dragged = touches.down.len() > 1;
        let grabbed = territory_of(&event_target(event), COUNTER)
            .filter(|&id| !touches.dragged && !self.camera.is_too_far_to_tap(id));
        touches.stroke = grabbed.and_then(|id| untrack(|| Stroke::from(self.scene, id)));
        self.point(None);
    }

    pub fn slide(self, event: &PointerEvent) {
        if event.buttons() == 0 {
            return self.lift(event);
        }
        let mut touches = self.touches.write_value();
        let Some(finger) = touches.down.iter().position(|&(id, _)| id == event.pointer_id()) else { return };
        touches.dragged |= distance(touches.down[finger].1, position(event)) > SLOP;
        if !touches.dragged {
            return;
        }
        let before = touches.grip();
        touches.down[finger].1 = position(event);
        if let Some(stroke) = &mut touches.stroke {
            let [x, y] = position(event);
            let under = document().element_from_point(x as f32, y as f32);
            let [counter, ground] = [COUNTER, GROUND].map(|part| territory_of(under.as_ref()?, part));
            let loose_end = untrack(|| stroke.pass_over(self.scene, counter.or(ground), counter.is_some()));
            self.point(loose_end.map(|id| (id, self.camera.under([x, y]))));
        } else if let Some(((from, was_apart), (to, apart))) = before.zip(touches.grip()) {
            self.camera.drag(from, to, apart / was_apart);
        }
    }

    fn point(self, arrow: Option<(TerritoryId, Spot)>) {
        self.pointing.maybe_update(|shown| std::mem::replace(shown, arrow) != arrow);
    }

    pub fn lift(self, event: &PointerEvent) {
        let mut touches = self.touches.write_value();
        touches.down.retain(|&(id, _)| id != event.pointer_id());
        if touches.stroke.take().is_some() && touches.dragged {
            self.point(None);
            *self.aims_made.write() += 1;
        }
    }

    pub fn is_dragging(self) -> bool {
        self.touches.with_value(|touches| touches.dragged && !touches.down.is_empty())
    }

    /// Chromium takes a flick for a fling despite `touch-action: none`, and spends the next tap on stopping it.
    pub fn prevent_fling(self, event: &TouchEvent) {
        if self.is_dragging() && event.cancelable() {
            event.prevent_default();
        }
    }

    pub fn wheel(self, event: &WheelEvent) {
        event.prevent_default();
        // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
        let sensitivity = if event.ctrl_key() { 0.01 } else { 0.002 };
        let factor = (-event.delta_y() * sensitivity).exp().clamp(0.7, 1.4);
        self.camera.drag(position(event), position(event), factor);
    }
}

/// The attributes that name a territory.
pub const COUNTER: &str = "data-territory";
pub const GROUND: &str = "data-shape";

pub fn territory_of(element: &Element, part: &str) -> Option<TerritoryId> {
    TerritoryId::from_key(&element.closest(&format!("[{part}]")).ok()??.get_attribute(part)?)
}

fn position(event: &MouseEvent) -> [f64; 2] {
    [event.client_x(), event.client_y()].map(f64::from)
}

fn distance(one: [f64; 2], other: [f64; 2]) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}
