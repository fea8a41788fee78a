//! What a match's throws say about its players.

use leptos::prelude::*;
use parlor_games::rpsls::{Award, Gesture, Placing, Podium, Title};

use super::{
    Scene,
    gestures::{GestureIcon, colour},
};
use crate::widgets::counted;

/// An award's name, and what it is for.
pub fn citation(Award { title, seat, count }: Award, podium: &Podium) -> (&'static str, String) {
    let placing = podium.placing_of(seat);
    match title {
        Title::GiantKiller => (
            "Giant killer",
            format!("beat the champion {}", if count == 1 { "once".to_owned() } else { format!("{count} times") }),
        ),
        Title::Oracle => ("Oracle", counted(count, "right call")),
        Title::MostPredictable => {
            let habit = placing.and_then(|one| Some(format!("{} in {count} of {}", one.favourite()?.0, one.thrown())));
            ("Most predictable", habit.unwrap_or_default())
        }
        Title::WildCard => ("Wild card", format!("{count} different gestures")),
    }
}

pub fn awards(scene: Scene, podium: &Podium) -> impl IntoView + use<> {
    let award = |&award: &Award| {
        let (title, deed) = citation(award, podium);
        view! {
            <li>
                <span class="label">{title}</span>
                <b>{scene.names(&[award.seat])}</b>
                <small>{deed}</small>
            </li>
        }
    };
    view! {
        <ul class="awards" aria-label="Awards">
            {podium.awards.iter().map(award).collect_view()}
        </ul>
    }
}

#[component]
pub fn Habits() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let own = Memo::new(move |_| scene.table(|table| table.podium.as_ref()?.placing_of(scene.you.get()?).copied()));
    move || {
        let own: Placing = own.get()?;
        let (favourite, most) = own.favourite()?;
        let moral = if own.throws.iter().filter(|&&count| count == most).count() > 1 || most < 2 {
            "You had no favourite, so you were hard to read.".to_owned()
        } else {
            let banes =
                Vec::from_iter(Gesture::all().filter(|other| other.beats(favourite)).map(|bane| bane.to_string()));
            format!("You lean on {favourite}. {} beat it.", banes.join(" and "))
        };
        let bar = |(gesture, count): (Gesture, u32)| {
            view! {
                <li class=colour(gesture)>
                    <GestureIcon gesture />
                    <span class="sr-only">{gesture.to_string()}</span>
                    <progress max=most value=count aria-hidden="true" />
                    <b>{count}</b>
                </li>
            }
        };
        Some(view! {
            <section class="card habits" aria-label="Your habits">
                <h2 class="label">"Your habits"</h2>
                <ul>{Gesture::all().zip(own.throws).map(bar).collect_view()}</ul>
                <p>{moral}</p>
            </section>
        })
    }
}
