mod my_games;
mod places;

use std::time::Duration;

use leptos::prelude::*;
use my_games::{Line, Rooms};
use parlor_actions::entry::{Greeting, SetOut, welcome};
use parlor_games::Progress;
use parlor_protocol::RoomListing;
use places::{Invitations, Places};

use super::{
    account::sign_in_path,
    game_page::{GamePage, Games},
    room::show_badge,
    widgets::{Avatar, CodeField, FormError, Glyph, Icon, LanguagePicker, Logo, NameField, keep_fresh},
};

const REFRESH_EVERY: Duration = Duration::from_secs(3);
/// Besides those that wait for the player.
const GAMES_ON_TOP: usize = 2;

#[component]
pub fn Home() -> impl IntoView {
    let greeting = Resource::new(|| (), |()| welcome());
    let begin = ServerAction::<SetOut>::new();
    provide_context(begin);
    let content = move || {
        Suspend::new(async move {
            let first = greeting.await.unwrap_or_default();
            untrack(|| welcomed(first, begin))
        })
    };
    view! {
        <main class="page home gap-3">
            <Suspense>{content}</Suspense>
        </main>
    }
}

/// Those on top, the rest of the unfinished, and the finished.
fn shelves(rooms: &[RoomListing]) -> [&[RoomListing]; 3] {
    let (current, finished) = rooms.split_at(rooms.partition_point(|room| room.progress != Progress::Finished));
    let waiting = current.iter().filter(|room| room.waiting_on_you).count();
    let (urgent, unhurried) = current.split_at(current.len().min(waiting.max(GAMES_ON_TOP)));
    [urgent, unhurried, finished]
}

fn welcomed(first: Greeting, begin: ServerAction<SetOut>) -> AnyView {
    let games = Games::hosted();
    let (you, signed_in, greeting) = (first.you.clone(), first.signed_in, RwSignal::new(first));
    keep_fresh(greeting, REFRESH_EVERY, welcome);
    let waiting = Memo::new(move |_| greeting.read().rooms.iter().filter(|room| room.waiting_on_you).count());
    Effect::new(move || show_badge(waiting.get()));
    let [urgent, unhurried, finished] = [0, 1, 2].map(|shelf| {
        Memo::new(move |_| {
            let Greeting { rooms, now, .. } = &*greeting.read();
            Vec::from_iter(shelves(rooms)[shelf].iter().map(|room| Line::of(room, games, *now)))
        })
    });
    let card = |game: &GamePage| view! { <section class="card overflow-hidden p-0">{game.card.view()}</section> };
    let account = match you.clone().filter(|_| signed_in) {
        Some(person) => view! {
            <a href="/account" class="button">
                <Avatar person />
                {t!("home-account")}
            </a>
        }
        .into_any(),
        None => view! {
            <a href=sign_in_path("/") class="button quiet">
                {t!("home-sign-in")}
            </a>
        }
        .into_any(),
    };
    view! {
        <header class="flex items-center justify-between">
            <h1>
                <Logo />
            </h1>
            {account}
        </header>
        <div class="-my-3 flex items-center justify-between">
            <p class="py-2 text-dim">{t!("home-tagline")}</p>
            <LanguagePicker />
        </div>
        <Invitations greeting />
        <Rooms title=t!("home-continue") lines=urgent />
        <ActionForm action=begin attr:class="contents">
            <CodeField required=false pending=begin.pending() />
            <FormError outcome=begin.value() />
            <NameField name=you.map(|you| you.name) />
            {games.0.iter().map(card).collect_view()}
        </ActionForm>
        <Places title=t!("home-own-tables") greeting pick=places::own_tables />
        <Places title=t!("home-open-tables") greeting pick=places::open_tables />
        <Rooms title=t!("home-more-games") lines=unhurried />
        <Rooms title=t!("home-finished-games") lines=finished />
        <nav class="flex flex-wrap justify-center gap-x-2" aria-label=t!("home-more")>
            <a href="/tournaments" class="button quiet">
                {t!("home-tournament")}
            </a>
            <a href="/people" class="button quiet">
                {t!("home-people")}
            </a>
            <a href="/leaderboard" class="button quiet">
                <Icon glyph=Glyph::Crown />
                {t!("home-leaderboard")}
            </a>
        </nav>
    }
    .into_any()
}
