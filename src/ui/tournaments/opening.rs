//! The form that opens a tournament.

use leptos::{ev::SubmitEvent, prelude::*};
use leptos_meta::Title;
use parlor_actions::{account::doorway, tournaments::open_tournament};
use parlor_games::{room::Pace, tournament::Format};
use parlor_protocol::tournaments::{Terms, tournament_page};

use crate::{
    account::sign_in_path,
    game_page::{Contest, Games},
    trouble::loaded,
    widgets::{AsyncTask, PageHeader, Segments, TextField, go_to},
};

#[component]
pub fn OpeningPage() -> impl IntoView {
    let page = loaded(Resource::new(|| (), |()| doorway()), |visitor| {
        let sign_in = || {
            view! {
                <a href=sign_in_path("/tournaments") class="button primary">
                    "Sign in to open one"
                </a>
            }
            .into_any()
        };
        view! {
            <main class="page">
                <PageHeader title="Run a tournament" back="/" />
                <p class="text-dim">
                    "For 4 to 64 players, who need only a name. Tables are made, and results carried forward, by themselves."
                </p>
                {if visitor.signed_in { Form().into_any() } else { sign_in() }}
            </main>
        }
        .into_any()
    });
    (view! { <Title text="Run a tournament" /> }, page)
}

#[component]
fn Form() -> impl IntoView {
    let all = Games::hosted().0.iter().flat_map(|game| game.contests.iter().map(move |contest| (game.name, contest)));
    let all = StoredValue::new(Vec::<(&str, &Contest)>::from_iter(all));
    let (name, chosen, task) = (RwSignal::new(String::new()), RwSignal::new(0), AsyncTask::default());
    let (format, pace) = (RwSignal::new(Format::Knockout), RwSignal::new(Pace::Live));
    let may_take_days = move || all.read_value()[chosen.get()].1.may_take_days;
    let open = move |submit: SubmitEvent| {
        submit.prevent_default();
        let (game, contest) = all.read_value()[chosen.get()];
        let terms = Terms {
            name: name.get(),
            game: game.to_owned(),
            format: format.get(),
            pace: if may_take_days() { pace.get() } else { Pace::Live },
            table_size: contest.table_size,
            settings: serde_json::from_str(contest.settings).unwrap_or_default(),
        };
        task.run(open_tournament(terms), |id| go_to(&tournament_page(&id)));
    };
    let offer = move |(index, (_, contest)): (usize, (_, &Contest))| {
        view! {
            <button
                type="button"
                aria-pressed=move || (chosen.get() == index).to_string()
                on:click=move |_| chosen.set(index)
            >
                <b>{contest.title}</b>
                <small>{contest.pitch}</small>
            </button>
        }
    };
    let explanation = move || match format.get() {
        Format::Knockout => "The better half of each table goes on, until one table is left.",
        Format::League => "Everyone plays every round, against others each time, for points.",
    };
    view! {
        <form class="flex flex-col gap-3" on:submit=open>
            <TextField label="Its name" placeholder="Winter Cup" value=name />
            <div class="formats" role="group" aria-label="What is played">
                {all.get_value().into_iter().enumerate().map(offer).collect_view()}
            </div>
            <Segments
                label="Format"
                choices=vec![(Format::Knockout, "Knockout"), (Format::League, "League")]
                chosen=format
                on_choose=move |chosen| format.set(chosen)
            />
            <p class="-mt-2 text-sm text-dim">{explanation}</p>
            <Show when=may_take_days>
                <Segments
                    label="Pace"
                    choices=vec![(Pace::Live, "Live, 2 min a turn"), (Pace::Days, "A day a turn")]
                    chosen=pace
                    on_choose=move |chosen| pace.set(chosen)
                />
            </Show>
            {task.alert()}
            <button class="button primary">"Open the tournament"</button>
        </form>
    }
}
