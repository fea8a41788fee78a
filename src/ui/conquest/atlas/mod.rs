//! Choosing, importing, sharing and touching up maps.

mod canvas;
mod draft;
mod editor;
mod importing;
mod inspector;
mod page;
mod picker;
mod shelf;

pub use editor::EditorPage;
use leptos::prelude::*;
pub use page::MapPage;
use parlor_games::conquest::{
    Map,
    map::{likely_minutes, suited_seats},
};
pub use picker::MapPicker;
pub use shelf::ShelfPage;

use super::{map::picture, names::map_name};

pub fn plate_of(map: &Map) -> AnyView {
    view! { <Plate id=map.id().to_owned() name=map.name().to_owned() territories=map.territory_count() as u32 /> }
        .into_any()
}

/// A map's picture, its name and what it suits.
#[component]
fn Plate(id: String, name: String, territories: u32) -> impl IntoView {
    let seats = match suited_seats(territories).into_inner() {
        (least, most) if least == most => t!("atlas-players", count = least),
        (least, most) => t!("atlas-players-range", least = least, most = most),
    };
    view! {
        <img src=picture(&id) alt="" />
        <span class="legend">
            <bdi>{map_name(&id, &name)}</bdi>
            <small>{format!("{seats} · {}", t!("atlas-minutes", minutes = likely_minutes(territories)))}</small>
        </span>
    }
}
