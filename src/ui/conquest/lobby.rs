use leptos::prelude::*;
use parlor_actions::room::start;
use parlor_games::{Level, Seat};

use super::{
    Present,
    atlas::MapPicker,
    door::WayIn,
    formats::Formats,
    settings::{GameSettings, set_seats},
    teams::{HumansAgainstBots, Teams},
    tokens::Badge,
};
use crate::{
    room::{
        ActionButton, BigScreenLink, Chat, EarlierRooms, HostTools, Invite, InviteOpponents, KeepTable, LeaveButton,
        Live, NextGame, NotifyOffer, PublicSetting, ReportButton, Seats, Tonight, Watchers,
    },
    screen::Screen,
    widgets::{Glyph, Icon, LanguagePicker, Segments},
    words::{SLOTS, spliced},
};

fn levels() -> Vec<(Level, &'static str)> {
    vec![
        (Level::Easy, t!("lobby-easy")),
        (Level::Medium, t!("lobby-medium")),
        (Level::Hard, t!("lobby-hard")),
        (Level::Expert, t!("lobby-expert")),
    ]
}

#[component]
pub fn Lobby() -> impl IntoView {
    let (live, present) = (expect_context::<Live>(), expect_context::<Present>());
    let roster = live.roster;
    let level = RwSignal::new(Level::Easy);
    let you = Memo::new(move |_| roster.read().you());
    let seated = move || you.get().is_some();
    Effect::new(move || {
        if seated() {
            Screen::ConquestBoard.fetch_ahead();
        }
    });
    let taken = move || roster.read().members.len() as u32;
    let seats = Signal::derive(move || present.read().game.table.settings.seats);
    let full = Signal::derive(move || taken() >= seats.get());
    let wanted_seats = Memo::new(move |_| {
        let has_room = seats.get() < present.read().game.table.map().most_seats();
        (full.get() && has_room && roster.read().you_host()).then(|| seats.get() + 1)
    });
    Effect::new(move || wanted_seats.get().into_iter().for_each(|seats| untrack(|| set_seats(live, seats))));
    view! {
        <main class="page pb-0">
            <header class="-ms-3 flex items-center">
                <a href="/" class="icon-button" aria-label=t!("lobby-home")>
                    <Icon glyph=Glyph::Back />
                </a>
                <h1 class="flex-1 text-2xl font-black">"Conquest"</h1>
                <Chat />
            </header>
            <Show when=seated fallback=move || view! { <WayIn seats /> }>
                <Invite />
            </Show>
            <Show when=move || seated() && present.read().game.table.settings.has_slow_clock()>
                <NotifyOffer class="card" />
            </Show>
            <Watchers full />
            <section class="card flex flex-col gap-1">
                <h2 class="label">{move || t!("lobby-players", taken = taken(), seats = seats.get())}</h2>
                <Seats badge=|seat| view! { <Badge seat /> }.into_any() />
                <Show when=move || roster.read().you_host() && !full.get()>
                    <Segments
                        label=t!("lobby-level")
                        choices=levels()
                        chosen=level
                        on_choose=move |chosen| level.set(chosen)
                    />
                </Show>
                <HostTools full level />
                <Show when=move || roster.read().you_host()>
                    <PublicSetting public=Signal::derive(move || present.read().game.table.settings.public) />
                </Show>
                <Show when=seated>
                    <InviteOpponents />
                </Show>
            </section>
            <section class="card flex flex-col gap-2" aria-label=t!("lobby-game")>
                <Formats />
                <Teams />
                <HumansAgainstBots level />
                <GameSettings />
            </section>
            <MapPicker />
            <Tonight />
            <a href="/rules" class="button">
                {t!("lobby-how-to-play")}
            </a>
            <LanguagePicker />
            <EarlierRooms />
            <Show when=move || roster.read().you_watch()>
                <LeaveButton />
            </Show>
            <Show when=seated>
                <BigScreenLink />
                <KeepTable />
                <NextGame />
                <LeaveButton />
                <ReportButton />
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
    let present = expect_context::<Present>();
    let obstacle = Memo::new(move |_| match live.roster.read().members.len() {
        _ if live.roster.read().shelved => Some(t!("lobby-moved-on")),
        ..2 => Some(t!("lobby-too-few")),
        seats => (present.read().game.table.count_sides(Seat::all(seats)) < 2).then_some(t!("lobby-one-team")),
    });
    let host = move || live.roster.with(|roster| roster.host.map(|seat| roster.name(seat).to_owned()));
    let waiting = move || {
        let sentence = spliced(&t!("lobby-waiting", host = SLOTS[0]), [view! { <bdi>{host}</bdi> }.into_any()]);
        view! { <p class="py-3 text-center font-semibold">{sentence}</p> }
    };
    view! {
        <Show when=move || live.roster.read().you_host() fallback=waiting>
            <ActionButton
                class="button primary w-full"
                disabled=Signal::derive(move || obstacle.get().is_some())
                on_press=move || live.send(start)
            >
                {move || obstacle.get().unwrap_or(t!("lobby-start"))}
            </ActionButton>
        </Show>
    }
}
