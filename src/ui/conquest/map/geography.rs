//! The parts of the map that never move.

use std::{fmt::Write, sync::LazyLock};

use leptos::prelude::*;
use parlor_games::conquest::{
    Owner, RegionId, TerritoryId,
    drawing::{self, Lane, WIDTH},
};

use crate::conquest::{Scene, tokens::owner_class};

pub fn outline(id: TerritoryId) -> &'static str {
    static OUTLINES: LazyLock<Vec<String>> =
        LazyLock::new(|| TerritoryId::all().map(|id| outline_path(&[id])).collect());
    &OUTLINES[id.index()]
}

/// In relative steps, which compress to almost nothing.
pub fn outline_path(territories: &[TerritoryId]) -> String {
    let mut path = String::new();
    for points in drawing::outline(territories) {
        let _ = write!(path, "M{} {}l", points[0][0], points[0][1]);
        for [[x, y], [next_x, next_y]] in points.array_windows() {
            let _ = write!(path, " {} {}", next_x - x, next_y - y);
        }
        path.push('z');
    }
    path
}

#[component]
pub fn Lanes() -> impl IntoView {
    let stroke = |Lane { ends: [[x1, y1], [x2, y2]], wraps, .. }| match wraps {
        false => format!("M{x1} {y1}L{x2} {y2}"),
        true if x1 < x2 => format!("M{x1} {y1}H0M{x2} {y2}H{WIDTH}"),
        true => format!("M{x1} {y1}H{WIDTH}M{x2} {y2}H0"),
    };
    let path: String = drawing::lanes().map(stroke).collect();
    view! { <path class="lanes" d=path /> }
}

/// Each region's border, and its name and bonus in its ruler's colour.
#[component]
pub fn Regions() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let region = |region: RegionId| {
        let [x, y] = drawing::label(region);
        let ruler = Memo::new(move |_| scene.table(|table| table.board.ruler_of(region)));
        view! {
            <g class=move || format!("region {}", owner_class(ruler.get().map(Owner::Player)))>
                <path d=outline_path(region.territories()) />
                <text x=x y=y>
                    <tspan class="region-name">{region.name()}</tspan>
                    <tspan class="region-bonus">{format!(" +{}", region.bonus())}</tspan>
                </text>
            </g>
        }
    };
    RegionId::all().map(region).collect_view()
}
