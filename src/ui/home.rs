use leptos::prelude::*;
use parlor_actions::entry::{SetOut, welcome};
use parlor_games::Progress;
use parlor_protocol::RoomListing;

use super::{
    account::sign_in_path,
    game_page::{GamePage, Games},
    widgets::{Avatar, CodeField, FormError, Glyph, Icon, Logo, NameField, duration},
};

#[component]
pub fn Home() -> impl IntoView {
    let greeting = Resource::new(|| (), |()| welcome());
    let (games, begin) = (Games::hosted(), ServerAction::<SetOut>::new());
    provide_context(begin);
    let card = |game: &GamePage| view! { <section class="card overflow-hidden p-0">{game.card.view()}</section> };
    let content = move || {
        Suspend::new(async move {
            let greeting = greeting.await.unwrap_or_default();
            let (finished, current): (Vec<_>, _) =
                greeting.rooms.into_iter().partition(|room| room.progress == Progress::Finished);
            let waiting = current.iter().filter(|room| room.waiting_on_you).count();
            let (urgent, unhurried) = current.split_at(current.len().min(waiting.max(2)));
            view! {
                <header class="flex items-center justify-between">
                    <h1>
                        <Logo />
                    </h1>
                    {match greeting.you.clone().filter(|_| greeting.signed_in) {
                        Some(person) => {
                            view! {
                                <a href="/account" class="button">
                                    <Avatar person />
                                    "Account"
                                </a>
                            }
                                .into_any()
                        }
                        None => {
                            view! {
                                <a href=sign_in_path("/") class="button quiet">
                                    "Sign in"
                                </a>
                            }
                                .into_any()
                        }
                    }}
                </header>
                <p class="-mt-3 text-dim">"Game night on everyone’s phone."</p>
                <Rooms title="Continue" rooms=urgent.to_vec() />
                <ActionForm action=begin attr:class="contents">
                    <CodeField required=false pending=begin.pending() />
                    <NameField name=greeting.you.map(|you| you.name) />
                    <FormError outcome=begin.value() />
                    {games.0.iter().map(card).collect_view()}
                </ActionForm>
                <Rooms title="More of your games" rooms=unhurried.to_vec() />
                <Rooms title="Finished games" rooms=finished />
                <a href="/leaderboard" class="button quiet">
                    <Icon glyph=Glyph::Crown />
                    "Conquest leaderboard"
                </a>
            }
        })
    };
    view! {
        <main class="page home gap-3">
            <Suspense>{content}</Suspense>
        </main>
    }
}

#[component]
fn Rooms(title: &'static str, rooms: Vec<RoomListing>) -> impl IntoView {
    let games = Games::hosted();
    let row = |room: RoomListing| {
        let title = games.named(&room.game).map_or("Game", |game| game.title);
        let company = if room.others.is_empty() {
            "Just you so far".to_owned()
        } else {
            format!("With {}", room.others.join(", "))
        };
        let time_left = room.time_left_ms.filter(|_| room.waiting_on_you);
        let (status, tone) = match room.progress {
            _ if room.waiting_on_you => ("Your turn", "tag bg-gold text-night"),
            Progress::Lobby => ("Lobby", "tag"),
            Progress::Playing => ("Playing", "tag"),
            Progress::Finished => ("Finished", "tag"),
        };
        view! {
            <li>
                <a href=room.id.page() class="card flex items-center gap-2 py-2">
                    <span class="min-w-0 flex-1">
                        <span class="block font-bold">
                            {title} " " <span class="code text-sm text-dim">{room.id.to_string()}</span>
                        </span>
                        <span class="block truncate text-sm text-dim">{company}</span>
                    </span>
                    <span class="flex flex-col items-end gap-0.5">
                        <span class=tone>{status}</span>
                        {time_left
                            .map(|left| {
                                view! {
                                    <span class="whitespace-nowrap text-xs text-dim">{duration(left)} " left"</span>
                                }
                            })}
                    </span>
                    <Icon glyph=Glyph::Forward />
                </a>
            </li>
        }
    };
    (!rooms.is_empty()).then(|| {
        view! {
            <section class="flex flex-col gap-1">
                <h2 class="label">{title}</h2>
                <ul class="flex flex-col gap-2">{rooms.into_iter().map(row).collect_view()}</ul>
            </section>
        }
    })
}
