//! What a match's throws say about its players.

use leptos::prelude::*;
use parlor_games::rpsls::{Award, Gesture, Placing, Podium, Title};

use super::{
    Scene,
    gestures::{GestureIcon, colour},
    wording::gesture_name,
};
use crate::widgets::listed;

/// An award's name, and what it is for.
pub fn citation(Award { title, seat, count }: Award, podium: &Podium) -> (&'static str, String) {
    let placing = podium.placing_of(seat);
    match title {
        Title::GiantKiller => (t!("podium-giant-killer"), t!("podium-giant-killer-for", count = count)),
        Title::Oracle => (t!("podium-oracle"), t!("podium-oracle-for", count = count)),
        Title::MostPredictable => {
            let habit = placing.and_then(|one| {
                let gesture = gesture_name(one.favourite()?.0);
                Some(t!("podium-predictable-for", gesture = gesture, count = count, throws = one.thrown()))
            });
            (t!("podium-predictable"), habit.unwrap_or_default())
        }
        Title::WildCard => (t!("podium-wild-card"), t!("podium-wild-card-for", count = count)),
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
        <ul class="awards" aria-label=t!("podium-awards")>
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
            t!("podium-no-favourite").to_owned()
        } else {
            let banes = Gesture::all().filter(|other| other.beats(favourite));
            let banes = Vec::from_iter(banes.map(|bane| gesture_name(bane).to_owned()));
            t!("podium-favourite", gesture = gesture_name(favourite), both = listed(&banes))
        };
        let bar = |(gesture, count): (Gesture, u32)| {
            view! {
                <li class=colour(gesture)>
                    <GestureIcon gesture />
                    <span class="sr-only">{gesture_name(gesture)}</span>
                    <progress max=most value=count aria-hidden="true" />
                    <b>{count}</b>
                </li>
            }
        };
        Some(view! {
            <section class="card habits" aria-label=t!("podium-habits")>
                <h2 class="label">{t!("podium-habits")}</h2>
                <ul>{Gesture::all().zip(own.throws).map(bar).collect_view()}</ul>
                <p>{moral}</p>
            </section>
        })
    }
}
