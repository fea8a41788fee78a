//! Reactions: tapped on a phone, and floating across the big screen.

use leptos::{prelude::*, task::spawn_local};
use parlor_actions::evening::react;
use parlor_games::Seat;
use parlor_protocol::Reaction;

use super::{Live, buzz};

const ALL: [Reaction; 5] = [Reaction::Love, Reaction::Laugh, Reaction::Wow, Reaction::Fire, Reaction::Tears];
/// As in the stylesheet.
const LANES: u32 = 7;
const FACE: &str = "M12 1.5a10.5 10.5 0 1 0 .01 0z";

/// Its name in the stylesheet, and a filled outline and the lines on it, on a 24 by 24 square.
fn drawing(reaction: Reaction) -> (&'static str, &'static str, &'static str) {
    match reaction {
        Reaction::Love => {
            ("Love", "M12 22C3 15 1 11 2 7.5 3.5 2.5 9.5 2 12 7c2.5-5 8.5-4.5 10 .5C23 11 21 15 12 22z", "")
        }
        Reaction::Laugh => ("Laugh", FACE, "M6.5 10q1.5-3 3.5 0M14 10q2-3 3.5 0M7 13.5h10q-1 5-5 5t-5-5"),
        Reaction::Wow => ("Wow", FACE, "M8.5 7.5v2M15.5 7.5v2M12 13a2.3 3 0 1 0 .01 0"),
        Reaction::Fire => {
            ("Fire", "M12 23C3 22 2 14 7 8q0 3 2 4Q8 5 14 1q-1 5 4 9c5 5 2 12-6 13z", "M12 20q-4-2 0-6 4 4 0 6")
        }
        Reaction::Tears => ("Tears", FACE, "M6.5 10 10 8M17.5 10 14 8M9 18q3-4 6 0M7 12.5v2.5M17 12.5v2.5"),
    }
}

fn label(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Love => t!("react-love"),
        Reaction::Laugh => t!("react-laugh"),
        Reaction::Wow => t!("react-wow"),
        Reaction::Fire => t!("react-fire"),
        Reaction::Tears => t!("react-tears"),
    }
}

fn picture(reaction: Reaction) -> impl IntoView {
    let (name, outline, lines) = drawing(reaction);
    view! {
        <svg class="reaction" data-reaction=name viewBox="0 0 24 24" aria-hidden="true">
            <path class="body" d=outline />
            <path d=lines />
        </svg>
    }
}

/// Apart from the page's other actions, so that a reaction never holds up a throw.
#[component]
pub fn ReactionBar() -> impl IntoView {
    let live = expect_context::<Live>();
    let button = move |reaction| {
        let send = move |_| {
            buzz(10);
            let room = live.room();
            spawn_local(async move {
                if let Err(problem) = react(room, reaction).await {
                    live.refusal.try_set(Some(problem));
                }
            });
        };
        view! {
            <button type="button" class="icon-button" aria-label=label(reaction) on:click=send>
                {picture(reaction)}
            </button>
        }
    };
    view! {
        <div class="reaction-bar" role="group" aria-label=t!("react-bar")>
            {ALL.map(button)}
        </div>
    }
}

#[component]
pub fn FloatingReactions() -> impl IntoView {
    let live = expect_context::<Live>();
    let float = move |(number, seat, reaction): (u32, Seat, Reaction)| {
        view! {
            <li data-lane=number * 3
                % LANES>{picture(reaction)} <bdi>{live.roster.read_untracked().name(seat).to_owned()}</bdi></li>
        }
    };
    view! {
        <ul class="afloat" aria-hidden="true">
            <For each=move || live.talk.reactions.get() key=|&(number, ..)| number children=float />
        </ul>
    }
}
