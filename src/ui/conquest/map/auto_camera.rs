//! When the camera moves by itself.

use leptos::prelude::*;
use parlor_games::conquest::TerritoryId;

use super::{camera::Camera, frame::Frame, gestures::Gestures};
use crate::{
    conquest::{Scene, flourish::Flourish, step::Step},
    room::on_resize,
};

/// The middle of the player's strength.
pub fn home_front(scene: Scene) -> Option<TerritoryId> {
    let you = scene.you.get()?;
    scene.table(|table| {
        let board = &table.board;
        let nearby = |id: TerritoryId| {
            let own = table.map()[id].neighbours.iter().filter(|&&other| board[other].is_held_by(you));
            own.map(|&other| board[other].pieces()).sum::<u32>()
        };
        board.held_by(you).max_by_key(|&id| (table.is_frontier(id), 2 * board[id].pieces() + nearby(id)))
    })
}

pub fn move_camera_with_play(scene: Scene, camera: Camera, gestures: Gestures) {
    let first_choices = move |count| scene.choices.get().into_iter().take(count);
    let show_step = move || match (scene.step.get(), &scene.route.get()[..]) {
        _ if gestures.is_dragging() => {}
        _ if scene.live.is_big_screen() => camera.fit(),
        _ if let Some(id) = scene.inspected() => camera.reveal(&[id]),
        (Step::Over, _) => camera.fit_earth(),
        (Step::Assault, _) => {}
        (Step::PickSource(_) | Step::Place(_) | Step::Aim(_), _) => {
            camera.reveal_any(&scene.choices.get());
        }
        (_, &[from]) => camera.reveal(&Vec::from_iter([from].into_iter().chain(first_choices(6)))),
        (_, route) => camera.reveal(&Vec::from_iter(route.iter().rev().copied())),
    };
    on_resize([camera.element, camera.dock], move || {
        let Some(element) = camera.element.get_untracked() else { return };
        let dock = camera.dock.get_untracked();
        camera.reframe(Frame::of(&element, dock.as_deref().map(|dock| &**dock)));
        untrack(show_step);
    });
    on_change(move || (scene.step.get(), scene.route.get(), gestures.aims_made.get()), move |_| show_step());
    on_change(
        move || scene.step.get() == Step::PlaceUnits,
        move |placing| {
            let is_new_turn = scene.table(|table| table.undo_to.is_none() && table.turn().is_some());
            let front = home_front(scene).filter(|_| placing && camera.following.get());
            front
                .into_iter()
                .for_each(|id| if is_new_turn { camera.approach(id) } else { camera.reveal_any(&scene.choices.get()) });
        },
    );
    // The last game ended on the whole Earth.
    let began = Memo::new(move |_| scene.procedure(|procedure| procedure.started_at));
    let go_home = move || home_front(scene).into_iter().for_each(|id| camera.approach(id));
    Effect::watch(move || began.get(), move |_, _, _| untrack(go_home), false);
    // A chip may name a territory that is off the screen.
    on_change(move || scene.placed_on.get(), move |id| camera.reveal(id.as_slice()));

    let latest_move = move || {
        scene.feed.flourishes.read().iter().rev().find_map(|&(version, flourish)| match flourish {
            Flourish::Gain(id, _) => Some((version, [id, id])),
            Flourish::March { from, to, .. } => Some((version, [to, from])),
            _ => None,
        })
    };
    let follows = move || {
        matches!(scene.step.get(), Step::Watch | Step::StoodIn | Step::Replay | Step::Recap | Step::Assault)
            && camera.following.get()
            && !gestures.is_dragging()
            && !scene.live.is_big_screen()
    };
    // A card holds the camera for as long as it shows, or a bot's next move would snatch it away.
    on_change(
        move || card_sites(scene),
        move |sites| {
            if !sites.is_empty() && (follows() || matches!(scene.step.get(), Step::Hand | Step::Aim(_))) {
                camera.survey(&sites);
            }
        },
    );
    on_change(
        move || latest_move().filter(|_| card_sites(scene).is_empty()),
        move |latest| {
            if let Some((_, places)) = latest.filter(|_| follows()) {
                camera.reveal(&places);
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
