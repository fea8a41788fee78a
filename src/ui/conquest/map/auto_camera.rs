//! When the camera moves by itself.

use leptos::prelude::*;
use parlor_games::conquest::{
    TerritoryId,
    drawing::{HEIGHT, Point, WIDTH, token},
};

use super::{camera::Camera, gestures::Gestures};
use crate::conquest::{Scene, flourish::Flourish, step::Step};

/// The middle of the player's strength, or of the map for a spectator.
pub fn home_front(scene: Scene) -> Point {
    let strongest = scene.you.get().and_then(|you| {
        scene.table(|table| {
            let board = &table.board;
            let nearby = |id: TerritoryId| {
                id.neighbours()
                    .iter()
                    .filter(|&&other| board[other].is_held_by(you))
                    .map(|&other| board[other].pieces())
                    .sum::<u32>()
            };
            board.held_by(you).max_by_key(|&id| (board.is_frontier(id), 2 * board[id].pieces() + nearby(id)))
        })
    });
    strongest.map_or([WIDTH / 2, HEIGHT / 2], token)
}

pub fn move_camera_with_play(scene: Scene, camera: Camera, gestures: Gestures) {
    on_change(move || camera.element.get().is_some(), move |_| camera.settle());
    let resize = window_event_listener(leptos::ev::resize, move |_| camera.settle());
    on_cleanup(|| resize.remove());

    let first_choices = move |count| scene.choices.get().into_iter().take(count);
    let show_step = move |step: Step| match (step, step.route()) {
        (Step::Over, _) => camera.fit(),
        _ if scene.live.is_big_screen() => camera.fit(),
        (Step::PlaceUnits, _) if camera.following.get() => camera.approach(home_front(scene)),
        (Step::PickSource(_) | Step::Place(_) | Step::Aim(_), _) => camera.reveal(&tokens(first_choices(1))),
        (_, (Some(from), Some(to))) => camera.reveal(&tokens([to, from])),
        (_, (Some(from), None)) => camera.reveal(&tokens([from].into_iter().chain(first_choices(6)))),
        _ => {}
    };
    on_change(move || scene.step.get(), show_step);
    // A chip may name a territory that is off the screen.
    on_change(move || scene.placed_on.get(), move |id| camera.reveal(&tokens(id)));

    let latest_move = move || {
        scene.feed.flourishes.read().iter().rev().find_map(|&(version, flourish)| match flourish {
            Flourish::Gain(id, _) => Some((version, [id, id])),
            Flourish::March(from, to) => Some((version, [to, from])),
            Flourish::Loss(..) | Flourish::Conquest(_) | Flourish::Blast(_) | Flourish::Ping(_) => None,
        })
    };
    let follows = move || {
        matches!(scene.step.get(), Step::Watch | Step::StoodIn | Step::Replay)
            && camera.following.get()
            && !gestures.is_dragging()
            && !scene.live.is_big_screen()
    };
    // A card holds the camera for as long as it shows, or a bot's next move would snatch it away.
    on_change(
        move || card_sites(scene),
        move |sites| {
            if !sites.is_empty() && (follows() || scene.step.get() == Step::Hand) {
                camera.survey(&tokens(sites));
            }
        },
    );
    on_change(
        move || latest_move().filter(|_| card_sites(scene).is_empty()),
        move |latest| {
            if let Some((_, places)) = latest.filter(|_| follows()) {
                camera.reveal(&tokens(places));
            }
        },
    );
}

/// Where the latest card on show has struck.
fn card_sites(scene: Scene) -> Vec<TerritoryId> {
    let flourishes = scene.feed.flourishes.read();
    let sites = flourishes.iter().filter_map(|&(version, flourish)| match flourish {
        Flourish::Blast(id) | Flourish::Ping(id) => Some((version, id)),
        _ => None,
    });
    let latest = sites.clone().map(|(version, _)| version).max();
    sites.filter(|&(version, _)| Some(version) == latest).map(|(_, id)| id).collect()
}

/// Calls `react` once the page is live, and again whenever the value changes.
fn on_change<T: Clone + PartialEq + 'static>(value: impl Fn() -> T + 'static, react: impl Fn(T) + 'static) {
    Effect::new(move |before: Option<T>| {
        let now = value();
        if before.as_ref() != Some(&now) {
            untrack(|| react(now.clone()));
        }
        now
    });
}

fn tokens(territories: impl IntoIterator<Item = TerritoryId>) -> Vec<Point> {
    territories.into_iter().map(token).collect()
}
