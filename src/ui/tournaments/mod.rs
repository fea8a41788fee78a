//! A tournament, on a phone and on the TV.

mod bracket;
mod entering;
mod opening;

use std::time::Duration;

use leptos::prelude::*;
pub use opening::OpeningPage;
use parlor_actions::{
    account::doorway,
    tournaments::{pair_with_tournament, tournament},
};
use parlor_games::{Progress, room::Pace, tournament::Format};
use parlor_protocol::{
    Problem,
    tournaments::{Tournament, tournament_page},
};

use super::{
    game_page::Games,
    room::{NotifyOffer, TvButton, keep_screen_awake},
    trouble::{loaded, path_id},
    widgets::{Glyph, Icon, LanguagePicker, PlainTitle, go_to, isolated, keep_fresh, separated},
};

const REFRESH_EVERY: Duration = Duration::from_millis(1500);

type Shown = RwSignal<Tournament>;

#[component]
pub fn TournamentPage() -> impl IntoView {
    let id = path_id();
    let both =
        Resource::new(move || id.get_value(), async |id| Ok::<_, Problem>((tournament(id).await?, doorway().await?)));
    loaded(both, move |(first, visitor)| {
        let (title, shown) = (first.terms.name.clone(), follow(id, first));
        let table = Memo::new(move |_| shown.read().your_table.clone());
        // Not on arrival, or nobody could look at the bracket during their game.
        Effect::watch(move || table.get(), |room, _, _| room.iter().for_each(|room| go_to(&room.page())), false);
        let waits_for_days = Memo::new(move |_| {
            shown.with(|shown| {
                shown.terms.pace == Pace::Days && shown.progress != Progress::Finished && own_place(shown).is_some()
            })
        });
        let site = shown.read_untracked().link.split('/').nth(2).unwrap_or_default().to_owned();
        view! {
            <PlainTitle text=title.clone() />
            <main class="page wide">
                <header class="-ms-3 flex items-center">
                    <a href="/" class="icon-button" aria-label=t!("tournament-back")>
                        <Icon glyph=Glyph::Back />
                    </a>
                    <h1 class="text-2xl font-black">
                        <bdi>{title}</bdi>
                    </h1>
                </header>
                <div class="column">
                    <Status shown />
                    {move || {
                        table
                            .get()
                            .map(|room| {
                                view! {
                                    <a href=room.page() rel="external" class="button primary">
                                        {t!("tournament-go")}
                                    </a>
                                }
                            })
                    }}
                    <Show when=move || waits_for_days.get()>
                        <NotifyOffer class="card" />
                    </Show>
                    <entering::Entering shown visitor />
                    <bracket::Standings shown />
                </div>
                <div class="column">
                    <bracket::Rounds shown />
                    <entering::Entrants shown />
                    <TvButton
                        site
                        page=format!("{}/screen", tournament_page(&id.read_value()))
                        pair=move |code| pair_with_tournament(id.get_value(), code)
                    />
                    <entering::WaysOut shown />
                    <LanguagePicker />
                </div>
            </main>
        }
        .into_any()
    })
}

#[component]
pub fn TournamentScreen() -> impl IntoView {
    let id = path_id();
    loaded(Resource::new(move || id.get_value(), tournament), move |first| {
        let (title, shown) = (first.terms.name.clone(), follow(id, first));
        let is_open = Memo::new(move |_| shown.read().progress == Progress::Lobby);
        view! {
            <PlainTitle text=title.clone() />
            <main class="bracket-screen">
                <header>
                    <h1 class="text-4xl font-black">
                        <bdi>{title}</bdi>
                    </h1>
                    <Status shown />
                </header>
                <Show when=move || is_open.get()>
                    <img src=format!("{}/qr.svg", tournament_page(&id.read_value())) alt=t!("tournament-qr-code") />
                    <bracket::Field shown />
                </Show>
                <bracket::Standings shown />
                <bracket::Rounds shown on_a_tv=true />
            </main>
        }
        .into_any()
    })
}

fn follow(id: StoredValue<String>, first: Tournament) -> Shown {
    let shown = RwSignal::new(first);
    keep_fresh(shown, REFRESH_EVERY, move || tournament(id.get_value()));
    keep_screen_awake();
    shown
}

fn own_place(shown: &Tournament) -> Option<usize> {
    shown.entrants.iter().position(|entrant| entrant.person.you)
}

#[component]
fn Status(shown: Shown) -> impl IntoView {
    let terms = shown.read_untracked().terms.clone();
    let format = if terms.format == Format::Knockout { t!("tournament-knockout") } else { t!("tournament-league") };
    let pace = if terms.pace == Pace::Live { t!("tournament-live") } else { t!("tournament-over-days") };
    let game = Games::hosted().title_of(&terms.game);
    let size = t!("tournament-table-size", players = terms.table_size);
    view! {
        <section aria-label=t!("tournament-status")>
            <p class="text-dim">{[format, game, size.as_str(), pace].join(" · ")}</p>
            <h2 class="text-xl font-black text-gold" aria-live="polite">
                {move || headline(&shown.read())}
            </h2>
            <p>{move || outlook(&shown.read())}</p>
        </section>
    }
}

fn headline(shown: &Tournament) -> String {
    let champions =
        Vec::from_iter(shown.champions.iter().filter_map(|&one| Some(isolated(&shown.entrants.get(one)?.person.name))));
    match (shown.progress, &champions[..]) {
        (Progress::Lobby, _) => t!("tournament-entries-open").to_owned(),
        (Progress::Playing, _) if shown.next_round_in_ms.is_some() => t!("tournament-next-round").to_owned(),
        (Progress::Playing, _) => bracket::round_title(shown, shown.rounds.len().saturating_sub(1)),
        (Progress::Finished, []) => t!("tournament-no-champion").to_owned(),
        (Progress::Finished, [champion]) => t!("tournament-champion", player = champion.as_str()),
        (Progress::Finished, _) => t!("tournament-champions", players = separated(&champions)),
    }
}

fn is_knocked_out(shown: &Tournament, entrant: usize) -> bool {
    let mut finishes = shown.rounds.iter().flatten().filter_map(|table| table.result.as_ref()).flatten();
    shown.terms.format == Format::Knockout && finishes.any(|one| one.entrant == entrant && !one.through)
}

fn outlook(shown: &Tournament) -> Option<&'static str> {
    let you = own_place(shown).filter(|_| shown.progress != Progress::Finished && shown.your_table.is_none())?;
    Some(match shown.terms {
        _ if shown.entrants[you].withdrawn => t!("tournament-you-withdrew"),
        _ if is_knocked_out(shown, you) => t!("tournament-you-are-out"),
        ref terms if terms.pace == Pace::Live => t!("tournament-you-are-in-live"),
        _ => t!("tournament-you-are-in-days"),
    })
}
