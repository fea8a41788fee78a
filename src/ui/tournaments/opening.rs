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
    words::text,
};

#[component]
pub fn OpeningPage() -> impl IntoView {
    let page = loaded(Resource::new(|| (), |()| doorway()), |visitor| {
        let sign_in = || {
            view! {
                <a href=sign_in_path("/tournaments") class="button primary">
                    {t!("tournament-sign-in")}
                </a>
            }
            .into_any()
        };
        let content = match (visitor.signed_in, visitor.passkey_origin.is_some()) {
            (true, _) => Form().into_any(),
            (false, true) => sign_in(),
            (false, false) => view! {
                <p class="card border-gold" role="note">
                    {t!("tournament-needs-https")}
                </p>
            }
            .into_any(),
        };
        view! {
            <main class="page">
                <PageHeader title=t!("tournament-run") back="/" />
                <p class="text-dim">{t!("tournament-about")}</p>
                {content}
            </main>
        }
        .into_any()
    });
    (view! { <Title text=t!("tournament-run") /> }, page)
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
                <b>{text(contest.title)}</b>
                <small>{text(contest.pitch)}</small>
            </button>
        }
    };
    let explanation = move || match format.get() {
        Format::Knockout => t!("tournament-knockout-about"),
        Format::League => t!("tournament-league-about"),
    };
    view! {
        <form class="flex flex-col gap-3" on:submit=open>
            <TextField label=t!("tournament-name") placeholder=t!("tournament-name-example") value=name />
            <div class="formats" role="group" aria-label=t!("tournament-contest")>
                {all.get_value().into_iter().enumerate().map(offer).collect_view()}
            </div>
            <Segments
                label=t!("tournament-format")
                choices=vec![(Format::Knockout, t!("tournament-knockout")), (Format::League, t!("tournament-league"))]
                chosen=format
                on_choose=move |chosen| format.set(chosen)
            />
            <p class="-mt-2 text-sm text-dim">{explanation}</p>
            <Show when=may_take_days>
                <Segments
                    label=t!("tournament-pace")
                    choices=vec![(Pace::Live, t!("tournament-pace-live")), (Pace::Days, t!("tournament-pace-days"))]
                    chosen=pace
                    on_choose=move |chosen| pace.set(chosen)
                />
            </Show>
            {task.alert()}
            <button class="button primary">{t!("tournament-open")}</button>
        </form>
    }
}
