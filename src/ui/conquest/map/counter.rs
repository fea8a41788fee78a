use leptos::prelude::*;
use parlor_games::conquest::{Holding, Terrain, drawing};
use web_sys::{Element, FocusEvent, KeyboardEvent};

use super::{camera::Camera, looks::Look};
use crate::{
    conquest::{
        Scene,
        cards::{Mark, art},
        details::summary,
        tokens::{commander_glyph, owner_class, shape},
    },
    widgets::Glyph,
};

/// A territory's name and what stands in it. It is also the territory's button.
#[component]
pub fn Counter(look: Look, camera: Camera) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let Look { id, holding, marks, .. } = look;
    let label = move || {
        let marked: String = marks.read().iter().map(|mark| format!(" {}", mark.sentence)).collect();
        format!("{id}. {}{marked}", summary(scene, id, holding.get()))
    };
    let [x, y] = drawing::token(id);
    let class = move || {
        let Holding { owner, nuked, .. } = holding.get();
        format!("counter {}{}", owner_class(owner), if owner.is_none() && !nuked { " vacant" } else { "" })
    };
    let on_key = move |key: KeyboardEvent| {
        if matches!(key.key().as_str(), "Enter" | " ") {
            key.prevent_default();
            scene.tap(id);
        }
    };
    let on_focus = move |focus: FocusEvent| {
        if event_target::<Element>(&focus).matches(":focus-visible") == Ok(true) {
            camera.reveal(&[[x, y]]);
        }
    };
    view! {
        <g
            class=class
            transform=format!("translate({x} {y})")
            role="button"
            tabindex="0"
            aria-label=label
            data-territory=id.key()
            on:keydown=on_key
            on:focus=on_focus
        >
            <circle class=if id.is_landing_site() { "reach landing-site" } else { "reach" } r="35" />
            <text class=if id.terrain() == Terrain::Moon { "name lunar" } else { "name" } y="42">
                {id.name()}
            </text>
            <g class="pieces">{move || pieces(holding.get())}<g class="pins">{move || pins(marks.get())}</g></g>
        </g>
    }
}

/// Little cards, fanned out to the left of the token.
fn pins(marks: Vec<Mark>) -> impl IntoView {
    let pin = |(mark, place): (Mark, i32)| {
        view! {
            <g
                class=if mark.secret { "pin secret" } else { "pin" }
                transform=format!("translate({} 0)", -40 - 20 * place)
            >
                <rect x="-14" y="-17" width="28" height="34" rx="5" />
                <path d=art(mark.kind) transform="scale(.9) translate(-12 -12)" />
            </g>
        }
    };
    marks.into_iter().zip(0..).map(pin).collect_view()
}

fn pieces(holding: Holding) -> AnyView {
    let Some(owner) = holding.owner else {
        return holding
            .nuked
            .then(|| view! { <path class="fallout" d=Glyph::Atom.path() transform="scale(1.6) translate(-12 -12)" /> })
            .into_any();
    };
    let glyphs: Vec<_> =
        holding.commanders.iter().map(commander_glyph).chain(holding.space_base.then_some(Glyph::Base)).collect();
    let left = -13 * (glyphs.len() as i32 - 1);
    let emblems = glyphs.into_iter().zip(0..).map(|(glyph, place)| {
        view! {
            <g
                class=if glyph == Glyph::Base { "emblem base" } else { "emblem" }
                transform=format!("translate({} -31)", left + 26 * place)
            >
                <circle r="13.5" />
                <path d=glyph.path() transform="scale(.8) translate(-12 -12)" />
            </g>
        }
    });
    view! {
        <path class="token" d=shape(owner) />
        <text class="count" y="8">
            {holding.pieces()}
        </text>
        {emblems.collect_view()}
    }
    .into_any()
}
