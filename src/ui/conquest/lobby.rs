use leptos::prelude::*;
use parlor_actions::room::start;
use parlor_games::{Game, Level, conquest::Conquest};

use super::{atlas::MapPicker, door::WayIn, settings::GameSettings, tokens::Badge};
use crate::{
    room::{ActionButton, BigScreenLink, Chat, HostTools, Invite, LeaveButton, Live, NextGame, Seats},
    screen::Screen,
    widgets::{Glyph, Icon, Segments},
};

const LEVELS: [(Level, &str); 3] = [(Level::Easy, "Easy bot"), (Level::Medium, "Medium"), (Level::Hard, "Hard")];

#[component]
pub fn Lobby() -> impl IntoView {
    let roster = expect_context::<Live>().roster;
    let level = RwSignal::new(Level::Easy);
    let you = Memo::new(move |_| roster.read().you());
    let seated = move || you.get().is_some();
    Effect::new(move || {
        if seated() {
            Screen::ConquestBoard.fetch_ahead();
        }
    });
    let taken = move || roster.read().members.len();
    let full = Signal::derive(move || taken() >= Conquest::MAX_PLAYERS);
    view! {
        <main class="page pb-0">
            <header class="-ml-3 flex items-center">
                <a href="/" class="icon-button" aria-label="Home">
                    <Icon glyph=Glyph::Back />
                </a>
                <h1 class="flex-1 text-2xl font-black">"Conquest"</h1>
                <Chat />
            </header>
            <Show when=seated fallback=WayIn>
                <Invite />
            </Show>
            <section class="card flex flex-col gap-1">
                <h2 class="label">{move || format!("Players · {} of {}", taken(), Conquest::MAX_PLAYERS)}</h2>
                <Seats badge=|seat| view! { <Badge seat /> }.into_any() />
                <Show when=move || roster.read().you_host() && !full.get()>
                    <Segments
                        label="The next bot’s level"
                        choices=LEVELS.into()
                        chosen=level
                        on_choose=move |chosen| level.set(chosen)
                    />
                </Show>
                <HostTools full level />
            </section>
            <MapPicker />
            <GameSettings />
            <a href="/rules" class="button">
                "How to play"
            </a>
            <Show when=seated>
                <BigScreenLink />
                <NextGame />
                <LeaveButton />
                <footer class="footer">
                    <StartButton />
                </footer>
            </Show>
        </main>
    }
}

#[component]
fn StartButton() -> impl IntoView {
    let live = expect_context::<Live>();
    let alone = Signal::derive(move || live.roster.read().members.len() < 2);
    let host = move || live.roster.with(|roster| roster.host.map(|seat| roster.name(seat).to_owned()));
    let waiting =
        move || view! { <p class="py-3 text-center font-semibold">"Waiting for " <bdi>{host}</bdi> " to start…"</p> };
    view! {
        <Show when=move || live.roster.read().you_host() fallback=waiting>
            <ActionButton class="button primary w-full" disabled=alone on_press=move || live.send(start)>
                {move || if alone.get() { "Invite a friend or add a bot" } else { "Start the game" }}
            </ActionButton>
        </Show>
    }
}
