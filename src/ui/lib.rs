//! The pages.

#![recursion_limit = "256"]

mod account;
mod conquest;
mod game_page;
mod home;
mod ratings;
mod room;
mod rpsls;
mod screen;
mod trouble;
mod widgets;

use game_page::{GamePage, Games};
use leptos::prelude::*;
use leptos_meta::{MetaTags, Title, provide_meta_context};
use leptos_router::{
    SsrMode,
    components::{Route, Router, Routes},
    path,
};
use parlor_protocol::Problem;
pub use screen::Screen;

const GAMES: &[GamePage] = &[conquest::PAGE, rpsls::PAGE];

screen::screens! {
    Home in home = home::Home();
    SeatLink in account = room::SeatLinkPage();
    Tv in account = room::TvPage();
    SignIn in account = account::SignInPage();
    Account in account = account::AccountPage();
    DeviceLink in account = account::LinkPage();
    Leaderboard in account = ratings::LeaderboardPage();
    Profile in account = ratings::ProfilePage();
}

impl Screen {
    /// Fetches the code of whatever the server has drawn, and answers whether it has come.
    pub async fn load_those_shown() -> bool {
        Screen::load_shown(SCREENS.iter().chain(GAMES.iter().flat_map(|game| game.screens))).await
    }
}

/// The names of the games that have pages.
pub fn games() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|game| game.name)
}

#[cfg(feature = "hydrate")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn hydrate() {
    console_error_panic_hook::set_once();
    if Screen::load_those_shown().await {
        screen::tell_scripts("parlor-hydrating");
        leptos::mount::hydrate_body(App);
    } else {
        screen::report_missing_part();
    }
}

pub fn shell(options: LeptosOptions, build: &'static str) -> AnyView {
    provide_context(widgets::Build(build));
    // In the page itself, since they must run when downloads fail.
    let script = |text: &'static str| view! { <script nonce=leptos::nonce::use_nonce() inner_html=text /> };
    view! {
        <!DOCTYPE html>
        <html lang="en" data-build=build>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="theme-color" content="#0a1020" />
                <link rel="icon" href=widgets::asset("icon.svg") />
                <link rel="apple-touch-icon" href="/icon-192.png" />
                <link rel="manifest" href="/manifest.webmanifest" />
                <meta
                    name="description"
                    content="Game night on everyone’s phone. Scan a code and play in the browser."
                />
                <link rel="stylesheet" href=widgets::asset("parlor.css") />
                {script(include_str!("scripts/watchdog.js"))}
                {script(include_str!("scripts/translation.js"))}
                <AutoReload options=options.clone() />
                <HydrationScripts options />
                <MetaTags />
            </head>
            <body>
                <App />
            </body>
        </html>
    }
    .into_any()
}

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    provide_context(Games(GAMES));
    // Styles and tests can tell a live page from one whose wasm is still loading.
    Effect::new(|| _ = document().body().map(|body| body.set_attribute("data-hydrated", "")));
    Effect::new(room::install);
    provide_context(room::Sound::remembered());
    let not_found =
        || view! { <trouble::Trouble problem=Problem::new(404, "page_not_found", "There is no such page.") /> };
    let rule_book = || GAMES.iter().find_map(|game| game.rule_book).map(Screen::view);
    view! {
        <Title text="Parlor" />
        <Router>
            <widgets::BackButtonClosesSheets />
            <Routes fallback=not_found>
                <Route path=path!("/") view=|| Screen::Home.view() ssr=SsrMode::Async />
                <Route
                    path=path!("/game/:code")
                    view=|| view! { <room::RoomPage big_screen=false /> }
                    ssr=SsrMode::Async
                />
                <Route
                    path=path!("/game/:code/screen")
                    view=|| view! { <room::RoomPage big_screen=true /> }
                    ssr=SsrMode::Async
                />
                <Route path=path!("/seat/:token") view=|| Screen::SeatLink.view() ssr=SsrMode::Async />
                <Route path=path!("/tv") view=|| Screen::Tv.view() />
                <Route path=path!("/rules") view=rule_book />
                <Route path=path!("/maps") view=|| Screen::ConquestMaps.view() ssr=SsrMode::Async />
                <Route path=path!("/maps/:id") view=|| Screen::ConquestMap.view() ssr=SsrMode::Async />
                <Route path=path!("/maps/:id/edit") view=|| Screen::ConquestMapEditor.view() ssr=SsrMode::Async />
                <Route path=path!("/leaderboard") view=|| Screen::Leaderboard.view() ssr=SsrMode::Async />
                <Route path=path!("/players/:slug") view=|| Screen::Profile.view() ssr=SsrMode::Async />
                <Route path=path!("/sign-in") view=|| Screen::SignIn.view() ssr=SsrMode::Async />
                <Route path=path!("/account") view=|| Screen::Account.view() ssr=SsrMode::Async />
                <Route path=path!("/account/link/:token") view=|| Screen::DeviceLink.view() ssr=SsrMode::Async />
            </Routes>
        </Router>
    }
}
