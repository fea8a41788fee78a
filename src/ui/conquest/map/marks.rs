//! What is drawn over the map for a while: lit territories, arrows, gains, losses and blasts.

use leptos::prelude::*;
use parlor_games::conquest::{
    TerritoryId,
    drawing::{self, WIDTH},
};

use super::geography::outline;
use crate::conquest::{Scene, flourish::Flourish};

/// A mushroom cloud that stands on the origin.
const CLOUD: &str = "M-6 1q4-2 4-10h-5a3.3 3.3 0 0 1 0-6.5 8 7 0 0 1 14 0A3.3 3.3 0 0 1 7-9H2q0 8 4 10z";

#[component]
pub fn Highlights() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let route = Memo::new(move |_| scene.step.get().route());
    let picked = move || {
        let (from, to) = route.get();
        [from, to, scene.inspected.get()]
            .into_iter()
            .flatten()
            .chain(scene.aimed_at())
            .map(|id| view! { <path class="picked" d=outline(id) /> })
            .collect_view()
    };
    let lit = |id: TerritoryId| view! { <path class="lit" d=outline(id) data-lit=id.key() /> };
    view! {
        <g class="pointer-events-none">
            <For each=move || scene.choices.get() key=|id| *id children=lit />
            {picked}
            {move || route.with(|&(from, to)| Some(view! { <path class="arrow" d=arrow(from?, to?) /> }))}
        </g>
    }
}

#[component]
pub fn Flourishes() -> impl IntoView {
    let flourishes = expect_context::<Scene>().feed.flourishes;
    let float = |id, class: &'static str, lift: i32, text: String| {
        let [x, y] = drawing::token(id);
        view! {
            <text class=class x=x + 30 y=y - lift>
                {text}
            </text>
        }
        .into_any()
    };
    let at = |id| {
        let [x, y] = drawing::token(id);
        format!("translate({x} {y})")
    };
    let draw = move |(_, flourish)| match flourish {
        Flourish::Gain(id, count) => float(id, "float", 30, format!("+{count}")),
        Flourish::Loss(id, count) => float(id, "float loss", -4, format!("−{count}")),
        Flourish::March(from, to) => view! { <path class="arrow passing" d=arrow(from, to) /> }.into_any(),
        Flourish::Conquest(id) => view! { <path class="sweep" d=outline(id) /> }.into_any(),
        Flourish::Ping(id) => view! {
            <g transform=at(id)>
                <circle class="ping" r="40" />
            </g>
        }
        .into_any(),
        Flourish::Blast(id) => view! {
            <path class="scorch" d=outline(id) />
            <g transform=at(id)>
                <g class="blast" data-blast=id.key()>
                    <circle class="shockwave" r="120" />
                    <circle class="fireball" r="50" />
                    <path class="cloud" d=CLOUD />
                </g>
            </g>
        }
        .into_any(),
    };
    view! {
        <g class="pointer-events-none">
            <For each=move || flourishes.get() key=|shown| *shown children=draw />
        </g>
    }
}

/// From one counter to another, round the back of the world if that is how they border.
fn arrow(from: TerritoryId, to: TerritoryId) -> String {
    let [[x1, y1], [x2, y2]] = [from, to].map(|id| drawing::token(id).map(f64::from));
    let wraps = drawing::lanes().any(|lane| lane.wraps && lane.between.contains(&from) && lane.between.contains(&to));
    if !wraps {
        return shaft([x1, y1], [x2, y2]);
    }
    let around = f64::from(WIDTH).copysign(x1 - x2);
    shaft([x1, y1], [x2 + around, y2]) + &shaft([x1 - around, y1], [x2, y2])
}

fn shaft([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> String {
    let length = (x2 - x1).hypot(y2 - y1);
    let (dx, dy) = ((x2 - x1) / length, (y2 - y1) / length);
    let at = |along: f64, aside: f64| {
        format!("{} {}", (x1 + dx * along - dy * aside) as i32, (y1 + dy * along + dx * aside) as i32)
    };
    let (tail, neck, tip) = (20.0, length - 48.0, length - 24.0);
    let corners =
        [at(tail, 3.0), at(neck, 6.0), at(neck, 16.0), at(tip, 0.0), at(neck, -16.0), at(neck, -6.0), at(tail, -3.0)];
    format!("M{}z", corners.join("L"))
}
