//! The throwing phase.

use leptos::prelude::*;
use parlor_actions::rpsls::{cancel_throw, throw};
use parlor_games::{
    Seat,
    rpsls::{Gesture, Part},
};

use super::{
    Scene,
    countdown::tenths,
    gestures::{Arrows, GestureIcon, RING, colour},
    wording::{flanks, gesture_name},
};
use crate::{
    room::buzz,
    widgets::{Glyph, Icon, figures},
    words::SLOTS,
};

#[component]
pub fn ThrowButtons() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let live = scene.live;
    let tapped = RwSignal::new(None::<Gesture>);
    // The tap shows at once, and the server's word replaces it.
    let chosen =
        Memo::new(move |_| scene.own_throw.get().map(|own| own.choice).or(tapped.get().filter(|_| live.is_pending())));
    let locked = Memo::new(move |_| chosen.get().is_some() || scene.own_record.get().is_some_and(|own| own.has_thrown));
    let button = move |gesture| {
        let tap = move |_| {
            if !locked.get_untracked() {
                buzz(20);
                tapped.set(Some(gesture));
                let round = untrack(|| scene.table(|table| table.round));
                live.send_at_once(|room| throw(room, gesture, Some(round)));
            }
        };
        view! {
            <button
                type="button"
                class=format!("spot {}", colour(gesture))
                aria-pressed=move || (chosen.get() == Some(gesture)).to_string()
                aria-disabled=move || locked.get().then_some("true")
                on:click=tap
            >
                <GestureIcon gesture />
                {gesture_name(gesture)}
            </button>
        }
    };
    let window = move || {
        let left = scene.time_until(scene.own_throw.get()?.cancel_until())?.min(scene.time_left()?);
        (left > 0).then_some(left)
    };
    let cancel = move |_| {
        tapped.set(None);
        live.send(cancel_throw);
    };
    let sealed = move || {
        (locked.get() && !live.is_pending()).then(|| {
            view! {
                <p class="hub">
                    <Icon glyph=Glyph::Check />
                    {t!("throw-locked")}
                </p>
            }
        })
    };
    view! {
        <div class="gesture-ring" dir="ltr" class:locked=locked>
            <Arrows />
            <div role="group" aria-label=t!("throw-yours")>
                {RING.map(button)}
            </div>
            <Show when=move || window().is_some() fallback=move || sealed>
                <button type="button" class="hub cancel" on:click=cancel>
                    {t!("throw-cancel")}
                    <b aria-hidden="true">{move || window().map(tenths)}</b>
                </button>
            </Show>
        </div>
    }
}

/// Who has thrown. In a crowd, only the first few are named.
#[component]
pub fn Throwers(most_named: usize) -> impl IntoView {
    let scene = expect_context::<Scene>();
    let throwers = Memo::new(move |_| {
        scene.table(|table| table.seats_where(|player| player.part == Part::Throwing).collect::<Vec<_>>())
    });
    let thrown = Memo::new(move |_| scene.table(|table| table.seats_where(|player| player.has_thrown).count()));
    let chip = move |seat: Seat| {
        let thrown = Memo::new(move |_| {
            scene.table(|table| table.players.get(seat.index()).is_some_and(|player| player.has_thrown))
        });
        let status = Memo::new(move |_| {
            let message = match thrown.get() {
                true => t!("throw-made", player = SLOTS[0]),
                false => t!("throw-awaited", player = SLOTS[0]),
            };
            flanks(&message)
        });
        view! {
            <li class="tag" class:thrown=thrown>
                <Show when=move || thrown.get()>
                    <Icon glyph=Glyph::Check />
                </Show>
                <span class="sr-only">{move || status.get().0}</span>
                <bdi>{move || scene.live.roster.read().name(seat).to_owned()}</bdi>
                <span class="sr-only">{move || status.get().1}</span>
            </li>
        }
    };
    let unnamed = move || throwers.read().len().checked_sub(most_named).filter(|&more| more > 0);
    view! {
        <div class="throwers">
            <p class="label">{move || t!("throw-progress", thrown = thrown.get(), total = throwers.read().len())}</p>
            <ul aria-label=t!("throw-players")>
                <For each=move || throwers.get().into_iter().take(most_named) key=|seat| *seat children=chip />
                {move || unnamed().map(|more| view! { <li class="tag">{t!("throw-more-players", count = more)}</li> })}
            </ul>
        </div>
    }
}

/// "Throw!", which tiebreak this is, or how a knockout stands.
pub fn heading(scene: Scene) -> String {
    let in_knockout = scene.table(|table| {
        let bracket = table.bracket.as_ref()?;
        Some(match bracket.finalists() {
            Some([one, other]) => {
                let score = figures(format!("{}–{}", table.players[one].wins, table.players[other].wins));
                t!("throw-final", score = score)
            }
            None => t!("throw-players-left", count = bracket.field().len()),
        })
    });
    in_knockout.unwrap_or_else(|| match scene.table(|table| table.tiebreak) {
        0 => t!("throw-now").to_owned(),
        number => t!("throw-tiebreak", number = number),
    })
}
