//! The parts of the map that never change hands. Their outlines are in the map's picture, a file of its own.

use std::fmt::Write;

use leptos::prelude::*;
use parlor_games::conquest::{
    Holding, Map, RegionId, Terrain, TerritoryId,
    drawing::{Disc, Lane},
};

use super::camera::Camera;
use crate::{
    conquest::{names::territory_name, tokens::owner_class},
    widgets::asset,
};

const GRID_STEP: usize = 300;
/// How far past the map's edges the camera can see.
pub const BEYOND: i32 = 1500;

pub fn picture(map_id: &str) -> String {
    asset(&format!("maps/{map_id}.svg"))
}

pub fn territory_outline(map: &Map, id: TerritoryId) -> String {
    format!("{}#t{}", picture(map.id()), id.index())
}

pub fn region_outline(map: &Map, region: RegionId) -> String {
    format!("{}#r{}", picture(map.id()), region.index())
}

pub fn ground_class(terrain: Terrain, Holding { owner, nuked, .. }: Holding) -> String {
    let surface = match terrain {
        _ if nuked => "nuked",
        Terrain::Land => "",
        Terrain::Sea => "sea",
        Terrain::Moon => "moon",
    };
    format!("territory {surface} {}", owner_class(owner))
}

pub fn hue_class(map: &Map, region: RegionId) -> &'static str {
    const HUES: [&str; 7] = ["hue-0", "hue-1", "hue-2", "hue-3", "hue-4", "hue-5", "hue-6"];
    if map[region].terrain == Terrain::Sea { "hue-sea" } else { HUES[region.index() % HUES.len()] }
}

/// The ocean, the shallows in each region's colour, and the Moon in its sky.
#[component]
pub fn Backdrop(camera: Camera) -> impl IntoView {
    let map = camera.map.get_value();
    let [width, height] = map.size();
    let mut grid = String::new();
    for along in (-BEYOND..width.max(height) + BEYOND).step_by(GRID_STEP) {
        let _ = write!(grid, "M{along}-{BEYOND}V{}M-{BEYOND} {along}H{}", height + BEYOND, width + BEYOND);
    }
    let shallows = map.regions().filter(|&region| map[region].terrain == Terrain::Land).map(|region| {
        view! { <use_ class=format!("shallows {}", hue_class(&map, region)) href=region_outline(&map, region) /> }
    });
    let coast = format!("{}#coast", picture(map.id()));
    let sky = move || {
        let horizon = format!(
            "M{} {}Q{} {} {} {1}V{}H{0}z",
            -width,
            height + 700,
            width / 2,
            height - 640,
            2 * width,
            4 * height
        );
        let stars: String = (1..90)
            .map(|star| format!("M{} {}h1", star * star * 7919 % width, height + 200 + star * 2797 % width))
            .collect();
        camera.arrangement.get().has_moon_under().then(|| {
            view! {
                <path class="space" d=horizon />
                <path class="stars" d=stars />
            }
        })
    };
    let moon = map.moon().map(|Disc { centre: [x, y], radius }| {
        view! {
            <g transform=move || camera.arrangement.get().transform(true)>
                <circle
                    class=move || if camera.arrangement.get().has_moon_under() { "halo" } else { "space" }
                    cx=x
                    cy=y
                    r=radius + 24
                />
                <image href=asset("moon.svg") x=x - radius y=y - radius width=2 * radius height=2 * radius />
            </g>
        }
    });
    view! {
        <path class="graticule" d=grid />
        <use_ class="shelf" href=coast.clone() stroke-width="130" />
        <use_ class="shelf" href=coast stroke-width="76" />
        {shallows.collect_view()}
        {sky}
        {moon}
    }
}

/// Each region's border, and the routes over the sea.
#[component]
pub fn Lines(camera: Camera) -> impl IntoView {
    let map = camera.map.get_value();
    let borders = |is_lunar: bool| {
        let regions = map.regions().filter(|&region| (map[region].terrain == Terrain::Moon) == is_lunar);
        let line = |class: String, region| view! { <use_ class=class href=region_outline(&map, region) /> };
        let casings = regions.clone().map(|region| line("casing".to_owned(), region)).collect_view();
        let lines = regions.map(|region| line(format!("frontier {}", hue_class(&map, region)), region)).collect_view();
        view! {
            <Body camera is_lunar>
                {casings}
                {lines}
            </Body>
        }
    };
    let (mut lanes, mut harbours, width) = (String::new(), String::new(), map.size()[0]);
    for &Lane { ends: [[x, y], [to_x, to_y]], wraps, .. } in map.lanes() {
        let [edge, far_edge] = if x < to_x { [-BEYOND, width + BEYOND] } else { [width + BEYOND, -BEYOND] };
        let _ = match wraps {
            true => write!(lanes, "M{x} {y}H{edge}M{to_x} {to_y}H{far_edge}"),
            false => write!(
                lanes,
                "M{x} {y}q{} {} {} {}",
                (to_x - x) / 2 + (to_y - y) / 9,
                (to_y - y) / 2 - (to_x - x) / 9,
                to_x - x,
                to_y - y
            ),
        };
        let _ = write!(harbours, "M{x} {y}h1M{to_x} {to_y}h1");
    }
    let signs =
        map.lanes().iter().filter(|lane| lane.wraps).flat_map(|lane| [(lane, 0), (lane, 1)]).map(|(lane, end)| {
            let is_west = lane.ends[end][0] < lane.ends[1 - end][0];
            view! {
                <text
                    class="signpost"
                    x=if is_west { -10 } else { width + 10 }
                    y=lane.ends[end][1] - 14
                    text-anchor=if is_west { "end" } else { "start" }
                >
                    {territory_name(&map, lane.between[1 - end])}
                </text>
            }
        });
    let signs = signs.collect_view();
    view! {
        {borders(false)}
        {borders(true)}
        <Body camera is_lunar=false>
            <path class="lanes" d=lanes />
            <path class="harbours" d=harbours />
            {signs}
        </Body>
    }
}

/// Outlines on Earth or on the Moon, wherever that hangs.
#[component]
pub fn Body(camera: Camera, is_lunar: bool, children: Children) -> impl IntoView {
    let is_far = Memo::new(move |_| camera.lens(is_lunar).is_far);
    view! {
        <g class=move || is_far.get().then_some("far") transform=move || camera.arrangement.get().transform(is_lunar)>
            {children()}
        </g>
    }
}
