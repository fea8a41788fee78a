//! The move being prepared: its territories, its arrows and its odds.

use leptos::prelude::*;
use parlor_games::conquest::TerritoryId;

use super::{
    arrangement::Spot,
    camera::Camera,
    geography::{BEYOND, ground_class, territory_outline},
    gestures::Gestures,
};
use crate::conquest::{
    Scene,
    aim::percent,
    step::{March, Step},
};

/// In a counter's units: the gaps at an arrow's two ends, and its head's length.
const GAP: f64 = 24.0;
const HEAD: f64 = 19.0;
/// How far past the map's edges. A fitted map can fill a small part of the screen.
const SHADED: i32 = 4 * BEYOND;

/// A territory's outline, wherever its body hangs.
#[component]
pub fn Ground(id: TerritoryId, #[prop(into)] class: String, camera: Camera) -> impl IntoView {
    let transform = move || camera.arrangement.get().transform(camera.is_lunar(id));
    view! { <use_ class=class href=territory_outline(&camera.map.read_value(), id) transform=transform /> }
}

/// Shades all but a move's source and the territories that it could go to, without the land being painted again.
#[component]
pub fn Spotlight(camera: Camera) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let lit = Memo::new(move |_| match (scene.step.get(), scene.choices.get()) {
        (Step::PickEnd(..) | Step::Aim(_), choices) if !choices.is_empty() => [scene.route.get(), choices].concat(),
        _ => Vec::new(),
    });
    let ground = move |id: TerritoryId| {
        let class = untrack(|| scene.table(|table| ground_class(table.map()[id].terrain, table.board[id])));
        view! { <Ground id class=format!("{class} lit") camera /> }
    };
    let side = move |axis: usize| camera.arrangement.get().size()[axis] as i32 + 2 * SHADED;
    view! {
        <rect
            class=move || if lit.read().is_empty() { "shade" } else { "shade drawn" }
            x=-SHADED
            y=-SHADED
            width=move || side(0)
            height=move || side(1)
        />
        <For each=move || lit.get() key=|id| *id children=ground />
    }
}

#[component]
pub fn Picked(camera: Camera) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let picked = move || {
        let mut all = [scene.route.get(), scene.aimed_at(), scene.inspected().into_iter().collect()].concat();
        all.sort();
        all.dedup();
        all
    };
    view! { <For each=picked key=|id| *id children=move |id| view! { <Ground id class="picked" camera /> } /> }
}

#[component]
pub fn Arrows(camera: Camera, gestures: Gestures) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let fixed =
        move || String::from_iter(scene.route.read().array_windows().map(|&[from, to]| arrow(camera, from, to)));
    let loose = move || {
        let (from, finger) = gestures.pointing.get()?;
        Some(curved(camera.spot(from), finger, camera.lens(camera.is_lunar(from)).size, 0.0))
    };
    view! {
        <path class="arrow" d=fixed />
        <path class="arrow loose" d=loose />
    }
}

/// The chance of taking each target, or of getting as far as each stop of a route.
#[component]
pub fn Odds(camera: Camera) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let odds = move || {
        let route = scene.route.get();
        let routes: Vec<Vec<_>> = match scene.step.get() {
            Step::PickEnd(March::Attack, from) => scene.choices.get().into_iter().map(|to| vec![from, to]).collect(),
            Step::PickForce(March::Attack, ..) => (2..=route.len()).map(|stops| route[..stops].to_vec()).collect(),
            _ => Vec::new(),
        };
        Vec::from_iter(routes.iter().map(|route| (route[route.len() - 1], percent(scene.chance_along(route)))))
    };
    let tag = move |(id, chance): (TerritoryId, String)| {
        view! {
            <g class="odds" transform=move || camera.pin(id)>
                <rect x="13" y="-36" width="48" height="24" rx="8" />
                <text x="37" y="-18">
                    {chance}
                </text>
            </g>
        }
    };
    view! { <For each=odds key=Clone::clone children=tag /> }
}

/// From one counter to another. If they border round the back of the world, there is a leg at each edge.
pub fn legs(camera: Camera, from: TerritoryId, to: TerritoryId) -> Vec<[Spot; 2]> {
    let [start, end] = [from, to].map(|id| camera.spot(id));
    let map = camera.map.read_value();
    if !map.lanes().iter().any(|lane| lane.wraps && lane.between.contains(&from) && lane.between.contains(&to)) {
        return vec![[start, end]];
    }
    let around = f64::from(map.size()[0]).copysign(start[0] - end[0]);
    vec![[start, [end[0] + around, end[1]]], [[start[0] - around, start[1]], end]]
}

pub fn arrow(camera: Camera, from: TerritoryId, to: TerritoryId) -> String {
    let size = camera.lens(camera.is_lunar(to)).size;
    legs(camera, from, to).into_iter().map(|[start, end]| curved(start, end, size, GAP)).collect()
}

fn curved([x, y]: Spot, [to_x, to_y]: Spot, size: f64, short_by: f64) -> String {
    let span = (to_x - x).hypot(to_y - y).max(1.0);
    let (length, dx, dy) = (span / size, (to_x - x) / span * size, (to_y - y) / span * size);
    // It bows upwards, whichever way it points.
    let at = |along: f64, aside: f64| {
        let aside = aside * dx.signum();
        format!("{} {}", (x + dx * along + dy * aside) as i32, (y + dy * along - dx * aside) as i32)
    };
    let (tail, tip) = (GAP / 2.0, (length - short_by).max(GAP + HEAD / 2.0));
    let (neck, bow) = (tip - HEAD, (length - 2.0 * GAP - HEAD).max(0.0) * 0.2);
    let (middle, lift) = (tail.midpoint(neck), bow.min(HEAD) * 0.4);
    let head = [(neck + lift / 3.0, lift + 13.0), (tip, 0.0), (neck - lift / 3.0, lift - 13.0), (neck, lift - 5.0)];
    let head: String = head.iter().map(|&(along, aside)| format!("L{}", at(along, aside))).collect();
    format!(
        "M{}Q{} {}{head}Q{} {}z",
        at(tail, 3.0),
        at(middle, bow + 5.0),
        at(neck, lift + 5.0),
        at(middle, bow - 4.0),
        at(tail, -3.0)
    )
}
