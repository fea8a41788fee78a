//! The map.

mod auto_camera;
mod camera;
mod counter;
mod frame;
mod geography;
mod gestures;
mod looks;
mod marks;

use camera::Camera;
use gestures::Gestures;
use leptos::{html::Div, prelude::*};
use looks::Look;
use parlor_games::conquest::{Terrain, TerritoryId, drawing};
use web_sys::{HtmlElement, MouseEvent};

use super::{Scene, flourish::Flourish, tokens::owner_class};
use crate::widgets::{Glyph, Icon, IconButton};
pub use geography::outline_path;

#[component]
pub fn Map() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let camera = Camera::new(untrack(|| auto_camera::home_front(scene)));
    let gestures = Gestures::new(camera);
    auto_camera::move_camera_with_play(scene, camera, gestures);

    let on_click = move |id: TerritoryId, click: MouseEvent| match gestures.is_tap(&click) {
        true if untrack(|| camera.is_far()) => camera.approach(drawing::token(id)),
        true => scene.tap(id),
        false => {}
    };
    let class = Memo::new(move |_| {
        let distance = match camera.drawn.get().scale {
            ..camera::TAPPABLE_SCALE => "far",
            ..1.0 => "",
            _ => "near",
        };
        let is_struck = scene.feed.shows(|flourish| matches!(flourish, Flourish::Blast(_)));
        format!("map {distance} {}", if is_struck { "struck" } else { "" })
    });
    let transform =
        move || camera.drawn.with(|shot| format!("scale({}) translate({} {})", shot.scale, -shot.x, -shot.y));
    let picture = NodeRef::<Div>::new();
    // Not a `style` attribute, which the content security policy would refuse from the server.
    Effect::new(move || {
        if let Some(picture) = picture.get() {
            let _ = HtmlElement::style(&picture).set_property("transform", &camera.slippage());
        }
    });
    let looks = Look::all(scene);
    let shapes = looks.iter().map(|&look| {
        let id = look.id;
        view! {
            <path
                class=move || shape_class(look)
                d=geography::outline(id)
                data-shape=id.key()
                on:click=move |click| on_click(id, click)
            />
        }
    });
    let counters = looks
        .iter()
        .map(|&look| view! { <counter::Counter look camera on:click=move |click| on_click(look.id, click) /> });
    view! {
        <div
            node_ref=camera.element
            class=class
            on:pointerdown=move |event| gestures.press(&event)
            on:pointermove=move |event| gestures.slide(&event)
            on:pointerup=move |event| gestures.lift(&event)
            on:pointercancel=move |event| gestures.lift(&event)
            on:touchmove=move |event| gestures.prevent_fling(&event)
            on:wheel=move |event| gestures.wheel(&event)
        >
            <div node_ref=picture class="picture">
                <svg role="group" aria-label="Map">
                    <g class="centred">
                        <g transform=transform>
                            <geography::Lanes />
                            <g>{shapes.collect_view()}</g>
                            <geography::Regions />
                            <marks::Highlights />
                            <g>{counters.collect_view()}</g>
                            <marks::Flourishes />
                        </g>
                    </g>
                </svg>
            </div>
        </div>
        <Controls camera />
    }
}

fn shape_class(Look { id, holding, passed_over, .. }: Look) -> String {
    let holding = holding.get();
    let terrain = match id.terrain() {
        _ if holding.nuked => "nuked",
        Terrain::Land => "",
        Terrain::Sea => "sea",
        Terrain::Moon => "moon",
    };
    format!("territory {terrain} {}{}", owner_class(holding.owner), if passed_over.get() { " unlit" } else { "" })
}

#[component]
fn Controls(camera: Camera) -> impl IntoView {
    let following = camera.following;
    view! {
        <div class="map-controls">
            <IconButton glyph=Glyph::Plus label="Zoom in" on_press=move || camera.zoom(1.5) />
            <IconButton glyph=Glyph::Minus label="Zoom out" on_press=move || camera.zoom(1.0 / 1.5) />
            <IconButton glyph=Glyph::Fit label="Fit the map" on_press=move || camera.fit() />
            <button
                type="button"
                class="icon-button"
                aria-label="Follow the moves"
                title="Follow the moves"
                aria-pressed=move || following.get().to_string()
                on:click=move |_| following.update(|following| *following = !*following)
            >
                <Icon glyph=Glyph::Eye />
            </button>
        </div>
    }
}
