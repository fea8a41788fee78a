//! What those who are out of a knockout do: call the winner of each round.

use leptos::prelude::*;
use parlor_actions::rpsls::call_round;
use parlor_games::{
    Seat,
    rpsls::{Call, Fate},
};

use super::{
    Scene,
    gestures::{GestureIcon, RING, colour},
    wording::gesture_name,
};
use crate::{
    room::buzz,
    widgets::{Avatar, paragraph},
};

pub fn can_call(scene: Scene) -> bool {
    let is_out =
        |you| scene.table(|table| table.bracket.as_ref().is_some_and(|bracket| !bracket.throwers().contains(&you)));
    scene.you.get().is_some_and(is_out)
}

#[component]
pub fn Calling() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let own =
        Memo::new(move |_| scene.you.get().map(|you| scene.table(|table| table.entrant(you))).unwrap_or_default());
    let finalists = Memo::new(move |_| scene.table(|table| table.bracket.as_ref()?.finalists()));
    let button = move |call: Call, class: String, content: AnyView| {
        let (choice, seat) = match call {
            Call::Choice(choice) => (Some(choice), None),
            Call::Seat(seat) => (None, Some(seat)),
        };
        let send = move |_| {
            buzz(20);
            scene.live.send_at_once(|room| call_round(room, choice, seat));
        };
        view! {
            <button
                type="button"
                class=class
                aria-pressed=move || (own.get().call == Some(call)).to_string()
                on:click=send
            >
                {content}
            </button>
        }
    };
    let for_gesture = move |gesture| {
        button(
            Call::Choice(gesture),
            colour(gesture),
            view! {
                <GestureIcon gesture />
                {gesture_name(gesture)}
            }
            .into_any(),
        )
    };
    let for_player = move |seat: Seat| {
        let person =
            scene.live.roster.read().members.get(seat.index()).map(|member| member.player.clone()).unwrap_or_default();
        button(
            Call::Seat(seat),
            "finalist".to_owned(),
            view! {
                <Avatar person=person.clone() />
                <bdi>{person.name}</bdi>
            }
            .into_any(),
        )
    };
    let standing = move || match own.get().fate {
        Fate::Through => t!("throw-call-finalist"),
        Fate::Late => t!("throw-call-late"),
        _ => t!("throw-call-out"),
    };
    view! {
        <div class="calling">
            <h2>
                {move || if finalists.read().is_some() { t!("throw-call-player") } else { t!("throw-call-gesture") }}
            </h2>
            <p class="text-dim">
                {move || paragraph(&[standing(), &t!("throw-call-points", points = own.get().right_calls)])}
            </p>
            <div role="group" aria-label=t!("throw-call-yours")>
                {move || match finalists.get() {
                    Some(both) => both.map(for_player).into_any(),
                    None => RING.map(for_gesture).into_any(),
                }}
            </div>
        </div>
    }
}
