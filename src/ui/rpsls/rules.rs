use leptos::prelude::*;
use parlor_games::rpsls::{Gesture, RELATIONS};

use super::{
    gestures::{Arrows, RING, colour, spot},
    wording::{beating, gesture_name},
};
use crate::{
    widgets::Sheet,
    words::{SLOTS, spliced},
};

#[component]
pub fn Rules(open: RwSignal<bool>) -> impl IntoView {
    let relation = |(winner, _, loser): (Gesture, &str, Gesture)| {
        let subject = view! { <b class=colour(winner)>{gesture_name(winner)}</b> }.into_any();
        let line = spliced(&beating(winner, loser, SLOTS[0], gesture_name(loser)), [subject]);
        view! { <li>{line}</li> }
    };
    view! {
        <Sheet title=t!("gesture-rules") open>
            <p>{t!("gesture-rules-round")}</p>
            <div class="gesture-ring small" dir="ltr">
                <Arrows />
                <div>{RING.map(spot)}</div>
            </div>
            <ul class="relations" aria-label=t!("gesture-rules-list")>
                {RELATIONS.map(relation)}
            </ul>
            <p class="text-sm text-dim">{t!("gesture-rules-ties")}</p>
            <p class="text-sm text-dim">{t!("gesture-rules-knockout")}</p>
        </Sheet>
    }
}
