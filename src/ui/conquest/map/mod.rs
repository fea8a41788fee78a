//! The map, in four layers, so that a change to one leaves the others as they were painted.

mod arrangement;
mod arrows;
mod auto_camera;
mod camera;
mod counter;
mod flourishes;
mod frame;
mod geography;
mod gestures;
mod labels;
mod looks;

pub use camera::Camera;
pub use counter::LANDING_PAD;
use geography::Body;
pub use geography::{picture, region_outline};
use gestures::{COUNTER, GROUND, Gestures, territory_of};
use leptos::{html::Div, prelude::*};
use looks::Look;
use parlor_games::conquest::Terrain;
use web_sys::{Element, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent};

use super::{Scene, flourish::Flourish};

/// For a screen that has the map, and tools that work its camera.
pub fn provide_camera(scene: Scene) -> Camera {
    let camera = untrack(|| Camera::new(scene.map.get(), auto_camera::home_front(scene)));
    provide_context(camera);
    camera
}

#[component]
pub fn MapView() -> impl IntoView {
    let (scene, camera) = (expect_context::<Scene>(), expect_context::<Camera>());
    let gestures = Gestures::new(scene, camera);
    auto_camera::move_camera_with_play(scene, camera, gestures);

    let on_click = move |click: MouseEvent| {
        let tapped = [COUNTER, GROUND].into_iter().find_map(|part| territory_of(&event_target(&click), part));
        match tapped.filter(|_| gestures.is_tap(&click)) {
            Some(id) if camera.is_too_far_to_tap(id) && click.detail() > 0 => camera.approach(id),
            Some(id) => scene.tap(id),
            None => {}
        }
    };
    let on_key = move |key: KeyboardEvent| {
        if let ("Enter" | " ", Some(id)) = (key.key().as_str(), territory_of(&event_target(&key), COUNTER)) {
            key.prevent_default();
            scene.tap(id);
        }
    };
    let on_focus = move |focus: FocusEvent| {
        let element = event_target::<Element>(&focus);
        camera.reveal(
            territory_of(&element, COUNTER).filter(|_| element.matches(":focus-visible") == Ok(true)).as_slice(),
        );
    };
    let is_struck = Memo::new(move |_| scene.feed.shows(|flourish| matches!(flourish, Flourish::Blast(_))));
    let picture = NodeRef::<Div>::new();
    // Not a `style` attribute, which the content security policy would refuse from the server.
    Effect::new(move || {
        if let Some(picture) = picture.get() {
            let _ = HtmlElement::style(&picture).set_property("transform", &camera.slippage());
        }
    });
    let (map, looks) = (camera.map.get_value(), Look::all(scene));
    let on_body = |is_lunar| looks.iter().copied().filter(move |look| camera.is_lunar(look.id) == is_lunar);
    let ground = |is_lunar| {
        let shapes = on_body(is_lunar).map(|look| territory(look, camera)).collect_view();
        view! {
            <Body camera is_lunar>
                {shapes}
            </Body>
        }
    };
    let pieces = |is_lunar: bool| {
        let regions = map.regions().filter(|&region| (map[region].terrain == Terrain::Moon) == is_lunar);
        let labels = regions.map(|region| view! { <labels::RegionLabel region camera /> });
        let is_far = Memo::new(move |_| camera.lens(is_lunar).is_far);
        view! {
            <g class=move || {
                format!("{} {}", if is_lunar { "lunar" } else { "" }, if is_far.get() { "far" } else { "" })
            }>
                {labels.collect_view()}
                {on_body(is_lunar).map(|look| view! { <counter::Counter look camera /> }).collect_view()}
            </g>
        }
    };
    let (ground, pieces) = ([false, true].map(ground), [false, true].map(pieces));
    view! {
        <div
            node_ref=camera.element
            dir="ltr"
            class=move || if is_struck.get() { "map struck" } else { "map" }
            on:click=on_click
            on:keydown=on_key
            on:focusin=on_focus
            on:pointerdown=move |event| gestures.press(&event)
            on:pointermove=move |event| gestures.slide(&event)
            on:pointerup=move |event| gestures.lift(&event)
            on:pointercancel=move |event| gestures.lift(&event)
            on:touchmove=move |event| gestures.prevent_fling(&event)
            on:wheel=move |event| gestures.wheel(&event)
        >
            <div node_ref=picture class="picture" role="group" aria-label=t!("board-map")>
                <Layer camera is_decor=true>
                    <geography::Backdrop camera />
                </Layer>
                <Layer camera is_decor=true>
                    <pattern
                        id="fallout"
                        width="34"
                        height="34"
                        patternUnits="userSpaceOnUse"
                        patternTransform="rotate(45)"
                    >
                        <path d="M0 0h34v34H0z" fill="#211f1c" />
                        <path d="M0 0h11v34H0z" fill="#4f4524" />
                    </pattern>
                    <pattern id="mist" width="90" height="52" patternUnits="userSpaceOnUse">
                        <path d="M0 0h90v52H0z" fill="#222c40" />
                        <path d="M8 13h38M53 39h30" stroke="#39465f" stroke-width="9" stroke-linecap="round" />
                    </pattern>
                    {ground}
                </Layer>
                <Layer camera is_decor=true>
                    <geography::Lines camera />
                </Layer>
                <Layer camera is_decor=false>
                    <arrows::Spotlight camera />
                    <flourishes::Washes camera />
                    <arrows::Picked camera />
                    <arrows::Arrows camera gestures />
                    {pieces}
                    <arrows::Odds camera />
                    <flourishes::Flourishes camera />
                    <flourishes::Dice camera />
                </Layer>
            </div>
        </div>
    }
}

#[component]
fn Layer(camera: Camera, is_decor: bool, children: Children) -> impl IntoView {
    let transform =
        move || camera.drawn.with(|shot| format!("scale({}) translate({} {})", shot.scale, -shot.x, -shot.y));
    view! {
        <svg aria-hidden=is_decor.then_some("true")>
            <g class="centred">
                <g transform=transform>{children()}</g>
            </g>
        </svg>
    }
}

fn territory(Look { id, holding, is_fogged, .. }: Look, camera: Camera) -> AnyView {
    let map = camera.map.get_value();
    let (href, terrain) = (geography::territory_outline(&map, id), map[id].terrain);
    let class = Memo::new(move |_| {
        geography::ground_class(terrain, holding.get()) + if is_fogged.get() { " fogged" } else { "" }
    });
    view! { <use_ class=class href=href data-shape=id.key() /> }.into_any()
}
