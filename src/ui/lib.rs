//! The pages.

#![recursion_limit = "256"]

#[macro_use]
mod words;

mod account;
mod admin;
mod clubs;
mod conquest;
mod game_page;
mod home;
mod meeting;
mod ratings;
mod room;
mod rpsls;
mod screen;
#[cfg(feature = "ssr")]
mod standalone;
mod tournaments;
mod trouble;
mod widgets;

use game_page::{GamePage, Games};
use leptos::{nonce::use_nonce, prelude::*};
use leptos_meta::{MetaTags, Title, provide_meta_context};
use leptos_router::{
    SsrMode,
    components::{Route, Router, Routes},
    path,
};
use parlor_protocol::Problem;
pub use screen::Screen;
#[cfg(feature = "ssr")]
pub use standalone::{offline_page, plain_refusal};

const GAMES: &[GamePage] = &[conquest::PAGE, rpsls::PAGE];

screen::screens! {
    Home in home = home::Home();
    SeatLink in pages = room::SeatLinkPage();
    Tv in pages = room::TvPage();
    SignIn in pages = account::SignInPage();
    Account in pages = account::AccountPage();
    DeviceLink in pages = account::LinkPage();
    Leaderboard in pages = ratings::LeaderboardPage();
    Profile in pages = ratings::ProfilePage();
    PlayNow in pages = meeting::PlayNowPage();
    People in pages = meeting::PeoplePage();
    ClubDoor in pages = clubs::DoorPage();
    ClubRecord in pages = clubs::RecordPage();
    NewTournament in pages = tournaments::OpeningPage();
    Tournament in pages = tournaments::TournamentPage();
    TournamentScreen in pages = tournaments::TournamentScreen();
    Admin in pages = admin::AdminPage();
}

impl Screen {
    /// Fetches the code and the words of whatever the server has drawn, and answers whether they have come.
    pub async fn load_those_shown() -> bool {
        let code = Screen::load_shown(SCREENS.iter().chain(GAMES.iter().flat_map(|game| game.screens)));
        screen::join(words::load("common"), code).await == (Some(()), true)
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
    #[cfg(feature = "ssr")]
    words::choose_language();
    let language = words::language();
    // In the page itself, since they must run when downloads fail.
    let scripts = view! {
        <script
            data-too-old=t!("shell-too-old")
            data-retrying=t!("shell-retrying")
            data-crashed=t!("shell-crashed")
            data-slow=t!("shell-slow")
            nonce=use_nonce()
            inner_html=include_str!("scripts/watchdog.js")
        />
        <script nonce=use_nonce() inner_html=include_str!("scripts/translation.js") />
    };
    view! {
        <!DOCTYPE html>
        <html lang=language.clone() dir=words::direction() data-language=language data-build=build>
            <head>
                <meta charset="utf-8" />
                <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
                <meta name="theme-color" content="#0a1020" />
                <link rel="icon" href=widgets::asset("icon.svg") />
                <link rel="apple-touch-icon" href="/icon-192.png" />
                <link rel="manifest" href="/manifest.webmanifest" />
                <meta name="description" content=t!("shell-description") />
                <link rel="stylesheet" href=widgets::asset("parlor.css") />
                {scripts}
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

/// One type for every route, so that the wasm holds the router's code once for each shape of path.
fn showing(screen: Screen) -> impl Fn() -> AnyView + Clone {
    move || screen.view()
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
                <Route path=path!("/") view=showing(Screen::Home) ssr=SsrMode::Async />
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
                <Route path=path!("/seat/:token") view=showing(Screen::SeatLink) ssr=SsrMode::Async />
                <Route path=path!("/tv") view=showing(Screen::Tv) />
                <Route path=path!("/rules") view=rule_book />
                <Route path=path!("/maps") view=showing(Screen::ConquestMaps) ssr=SsrMode::Async />
                <Route path=path!("/maps/:id") view=showing(Screen::ConquestMap) ssr=SsrMode::Async />
                <Route path=path!("/maps/:id/edit") view=showing(Screen::ConquestMapEditor) ssr=SsrMode::Async />
                <Route path=path!("/leaderboard") view=showing(Screen::Leaderboard) ssr=SsrMode::Async />
                <Route path=path!("/players/:slug") view=showing(Screen::Profile) ssr=SsrMode::Async />
                <Route path=path!("/play/:game") view=showing(Screen::PlayNow) ssr=SsrMode::Async />
                <Route path=path!("/people") view=showing(Screen::People) ssr=SsrMode::Async />
                <Route path=path!("/table/:id") view=showing(Screen::ClubDoor) ssr=SsrMode::Async />
                <Route path=path!("/table/:id/record") view=showing(Screen::ClubRecord) ssr=SsrMode::Async />
                <Route path=path!("/tournaments") view=showing(Screen::NewTournament) ssr=SsrMode::Async />
                <Route path=path!("/tournaments/:id") view=showing(Screen::Tournament) ssr=SsrMode::Async />
                <Route
                    path=path!("/tournaments/:id/screen")
                    view=showing(Screen::TournamentScreen)
                    ssr=SsrMode::Async
                />
                <Route path=path!("/admin") view=showing(Screen::Admin) ssr=SsrMode::Async />
                <Route path=path!("/sign-in") view=showing(Screen::SignIn) ssr=SsrMode::Async />
                <Route path=path!("/account") view=showing(Screen::Account) ssr=SsrMode::Async />
                <Route path=path!("/account/link/:token") view=showing(Screen::DeviceLink) ssr=SsrMode::Async />
            </Routes>
        </Router>
    }
}
