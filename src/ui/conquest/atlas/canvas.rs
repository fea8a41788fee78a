//! The map in the editor. The browser scrolls it.

use std::fmt::Write;

use leptos::{html::Div, prelude::*};
use parlor_games::conquest::{Terrain, drawing::path, map::MapFile};
use web_sys::{Element, MouseEvent};

use super::draft::Draft;
use crate::{
    room::on_resize,
    widgets::{Glyph, IconButton},
};

const FILLS: usize = 7;
const CLOSEST: u32 = 8;
/// Pixels for each unit of the map, below which names would be too small to read.
const LEGIBLE: f64 = 0.21;
/// Names are this high, unless that is more than so many units.
const NAME_PIXELS: f64 = 15.0;
const LARGEST_NAME: f64 = 44.0;

#[component]
pub fn Canvas(draft: Draft) -> impl IntoView {
    let (frame, zoom) = (NodeRef::<Div>::new(), RwSignal::new(1));
    let size = draft.file.read_untracked().size;
    let zoom_to = move |wanted: u32| {
        let (Some(frame), wanted) = (frame.get_untracked(), wanted.clamp(1, CLOSEST)) else { return };
        let half = [frame.client_width(), frame.client_height()].map(|side| f64::from(side) / 2.0);
        let factor = f64::from(wanted) / f64::from(zoom.get_untracked());
        let [x, y] = [(frame.scroll_left(), half[0]), (frame.scroll_top(), half[1])]
            .map(|(start, half)| (f64::from(start) + half) * factor - half);
        zoom.set(wanted);
        request_animation_frame(move || frame.scroll_to_with_x_and_y(x, y));
    };
    let whole = RwSignal::new(0.0);
    on_resize([frame], move || {
        let sides = frame.get_untracked().map_or([0, 0], |frame| [frame.client_width(), frame.client_height()]);
        whole.set((f64::from(sides[0]) / f64::from(size[0])).min(f64::from(sides[1]) / f64::from(size[1])));
    });
    let scale = move || whole.get() * f64::from(zoom.get());
    let side = move || format!("{}%", 100 * zoom.get());
    let on_click = move |click: MouseEvent| draft.pick(event_target::<Element>(&click).get_attribute("data-shape"));
    let picked = move || draft.picked().map(|place| path(&draft.file.read().territories[place].outline));
    view! {
        <div class="canvas" dir="ltr">
            <div node_ref=frame tabindex="0" role="img" aria-label=t!("atlas-map") on:click=on_click>
                <svg
                    width=side
                    height=side
                    viewBox=format!("0 0 {} {}", size[0], size[1])
                    class=move || (scale() > LEGIBLE).then_some("legible")
                    font-size=move || NAME_PIXELS / scale().max(NAME_PIXELS / LARGEST_NAME)
                >
                    {move || ground(&draft.file.read())}
                    <path class="chosen" d=picked />
                </svg>
            </div>
            <IconButton
                glyph=Glyph::ZoomOut
                label=t!("atlas-zoom-out")
                on_press=move || zoom_to(zoom.get_untracked() / 2)
            />
            <IconButton
                glyph=Glyph::ZoomIn
                label=t!("atlas-zoom-in")
                on_press=move || zoom_to(zoom.get_untracked() * 2)
            />
        </div>
    }
}

fn ground(file: &MapFile) -> AnyView {
    let shapes = file.territories.iter().enumerate().map(|(place, territory)| {
        let class = match file.terrain_of(place) {
            Terrain::Sea => "fill-sea".to_owned(),
            Terrain::Land | Terrain::Moon => format!("fill-{}", file.region_of(place).unwrap_or_default() % FILLS),
        };
        view! { <path class=class d=path(&territory.outline) data-shape=territory.id.clone() /> }
    });
    let borders = file
        .regions
        .iter()
        .map(|region| view! { <path class="border" d=path(&file.outline_of(|one| one.region == region.id)) /> });
    let mut routes = String::new();
    for pair in file.routes() {
        let lane = file.lane_between(pair);
        let [[x, y], [to_x, to_y]] = lane.map_or(pair.map(|place| file.territories[place].token), |lane| lane.ends);
        let _ = write!(routes, "M{x} {y} {to_x} {to_y}");
    }
    let names = file.territories.iter().map(|territory| {
        view! {
            <text x=territory.token[0] y=territory.token[1] + 12>
                {territory.name.clone()}
            </text>
        }
    });
    view! {
        {shapes.collect_view()}
        {borders.collect_view()}
        <path class="routes" d=routes />
        {names.collect_view()}
    }
    .into_any()
}
