use leptos::prelude::*;
use parlor_games::conquest::{Owner, RegionId, Terrain, drawing::label_extent};

use super::{
    arrangement::{PLAYING_SCALE, PLAYING_SIZE, pinned},
    camera::Camera,
    geography::hue_class,
};
use crate::{
    conquest::{Scene, names::region_name, tokens::owner_class},
    widgets::isolated,
};

/// From afar there is room for the bonus alone.
const SHORT: f64 = 62.0;

/// A region's name, its bonus and how much of it the player holds, in its ruler's colour if it has one.
#[component]
pub fn RegionLabel(region: RegionId, camera: Camera) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let map = camera.map.get_value();
    let (hue, name, bonus, at) =
        (hue_class(&map, region), region_name(&map, region), map[region].bonus, map[region].label);
    let (is_lunar, full) =
        (map[region].terrain == Terrain::Moon, f64::from(label_extent(&name)[0]) * PLAYING_SCALE / PLAYING_SIZE);
    let standing = Memo::new(move |_| {
        let you = scene.you.get();
        scene.table(|table| (table.board.ruler_of(region), you.map(|you| table.board.progress(region, you))))
    });
    let is_far = Memo::new(move |_| camera.lens(is_lunar).is_far);
    let width = move || if is_far.get() { SHORT } else { full };
    let transform = move || {
        let (arranged, size) = (camera.arrangement.get(), camera.lens(is_lunar).size);
        let ([x, y], half) = (arranged.place(at, is_lunar), size * width() / 2.0);
        pinned([x.max(half).min(arranged.earth[0] - half), y], size)
    };
    let class = move || match standing.get().0 {
        Some(seat) => format!("region ruled {}", owner_class(Some(Owner::Player(seat)))),
        None => format!("region {hue}"),
    };
    let progress = move || standing.get().1.map(|(held, all)| format!(" · {held}/{all}"));
    view! {
        <g class=class transform=transform data-region=map[region].key.clone()>
            <rect y="-14" height="28" rx="14" x=move || -width() as i32 / 2 width=move || width() as i32 />
            <text y="5.5">
                <tspan class="detail">{isolated(&name) + " "}</tspan>
                <tspan class="bonus">{format!("+{bonus}")}</tspan>
                <tspan class="detail">{progress}</tspan>
            </text>
        </g>
    }
}
