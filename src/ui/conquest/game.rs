//! The screen of a game in progress.

use leptos::prelude::*;
use parlor_games::conquest::YEARS;

use super::{
    Scene,
    battle::DiceTray,
    bids::BidsOverlay,
    cards::{Announcements, CardCorner, HandTray, Library},
    charts::Charts,
    coach::HintCard,
    details::Details,
    dock::Dock,
    guide::Guide,
    lessons::{Lesson, RuleBook},
    log::Log,
    map::Map,
    menu::{Menu, Restart},
    notices::{Bulletin, CatchUp, OpenHands, ProposalPrompt},
    players::{ScoreStrip, Stats},
    seats::SeatTools,
    side::Side,
    standings::Standings,
    tools::{Tools, TurnClock},
};
use crate::widgets::{Glyph, IconButton, Sheet};

#[component]
pub fn GameScreen() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let [menu_open, stats_open, log_open] = [(); 3].map(|()| RwSignal::new(false));
    let year = move || match scene.table(|table| table.year) {
        0 => "Setup".to_owned(),
        year => format!("Year {year}/{YEARS}"),
    };
    view! {
        <main class="game">
            <header class="game-bar">
                <IconButton glyph=Glyph::Menu label="Menu" on_press=move || menu_open.set(true) />
                <div class="whitespace-nowrap text-sm font-bold leading-4">
                    <h1>{year}</h1>
                    <TurnClock />
                </div>
                <button type="button" class="score-strip" aria-label="Players" on:click=move |_| stats_open.set(true)>
                    <ScoreStrip />
                </button>
                <IconButton glyph=Glyph::List label="Log" on_press=move || log_open.set(true) />
            </header>
            <Dock />
            <div class="game-board">
                <HandTray />
                <div class="overlays">
                    <ProposalPrompt />
                    <Bulletin />
                    <CatchUp />
                    <HintCard />
                    <Guide />
                    <OpenHands />
                    <BidsOverlay />
                    <Announcements />
                    <DiceTray />
                    <Standings />
                    <Details />
                </div>
                <Tools />
                <CardCorner />
                // Last, so that the keyboard reaches the rest before 69 territories.
                <Map />
            </div>
            <Side />
            <Sheet title="Conquest" open=menu_open>
                <Menu on_done=move || menu_open.set(false) />
            </Sheet>
            <Sheet title="How to play" open=scene.help_open>
                <RuleBook first=untrack(|| Lesson::of(scene)) />
            </Sheet>
            <Sheet title="The decks" open=scene.library_open>
                <Library deck=scene.browsed_deck />
            </Sheet>
            <Sheet title="Players" open=stats_open>
                <Stats />
                <SeatTools />
            </Sheet>
            <Sheet title="How the war went" open=scene.charts_open>
                <Charts />
            </Sheet>
            <Sheet title="A new game" open=scene.restart_open>
                <Restart on_sent=move || {
                    [scene.restart_open, menu_open, scene.standings_hidden].into_iter().for_each(|open| open.set(false))
                } />
            </Sheet>
            <Sheet title="What happened" open=log_open>
                <Log />
            </Sheet>
        </main>
    }
}
