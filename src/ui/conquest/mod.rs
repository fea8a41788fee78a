//! Conquest's screens.

mod aim;
mod atlas;
mod bar;
mod battle;
mod bids;
mod cards;
mod charts;
mod clocks;
mod coach;
mod details;
mod dock;
mod door;
mod earlier_games;
mod errands;
mod feed;
mod flourish;
mod formats;
mod game;
mod guide;
mod latecomers;
mod leftovers;
mod lessons;
mod lobby;
mod log;
mod map;
mod menu;
mod moments;
mod names;
mod narration;
mod notices;
mod pings;
mod placing;
mod players;
mod poster;
mod recap;
mod replay;
mod scene;
mod screen;
mod seats;
mod settings;

mod short_of_time;
mod standings;
mod step;
mod tapping;
mod teams;
mod tokens;
mod turn_clock;

use leptos::prelude::*;
use leptos_meta::Title;
use parlor_actions::room::Arrival;
use parlor_games::{
    Game, Seat,
    conquest::{Conquest, Stage},
    room::RoomView,
};
use scene::Scene;

use super::{
    game_page::{Contest, GamePage},
    room::{Live, Status, alert_when, keep_screen_awake, on_arrival},
    screen::{Draw, Screen, screens},
};

pub const PAGE: GamePage = GamePage {
    name: Conquest::NAME,
    title: Conquest::TITLE,
    most_players: Conquest::MAX_PLAYERS,
    card: Screen::ConquestCard,
    phone: Screen::ConquestPhone,
    big_screen: Screen::ConquestBigScreen,
    rule_book: Some(Screen::ConquestRules),
    contests: &[
        Contest {
            title: key!("contest-conquest"),
            pitch: key!("contest-conquest-pitch"),
            table_size: 4,
            settings: "{}",
            may_take_days: true,
        },
        Contest {
            title: key!("contest-duel"),
            pitch: key!("contest-duel-pitch"),
            table_size: 2,
            settings: r#"{"map":"isles"}"#,
            may_take_days: true,
        },
        Contest {
            title: key!("contest-teams"),
            pitch: key!("contest-teams-pitch"),
            table_size: 4,
            settings: r#"{"teams":2}"#,
            may_take_days: true,
        },
    ],
    screens: SCREENS,
};

screens! {
    ConquestCard in home = poster::HomeCard();
    ConquestRoom in conquest = on_arrival(page);
    ConquestBoard in board = board();
    ConquestBigScreen in board = on_arrival(big_screen);
    ConquestRules in board = lessons::RulesPage();
    ConquestMaps in atlas = atlas::ShelfPage();
    ConquestMap in atlas = atlas::MapPage();
    ConquestMapEditor in atlas = atlas::EditorPage();
}

#[allow(non_upper_case_globals)]
impl Screen {
    /// In the main wasm. As a part it would be dozens of small files, since every other room shares its code.
    pub const ConquestPhone: Screen =
        Screen { name: "ConquestPhone", load: || Box::pin(async { Some((|| on_arrival(door::entrance)) as Draw) }) };
}

/// The room as it is now, whatever a replay shows. It and `Live` are all the context that the lobby has.
type Present = RwSignal<RoomView<Conquest>>;

fn page(arrival: Arrival) -> Option<AnyView> {
    let room = arrival.room.clone();
    let present = follow(arrival)?;
    let awaited = Memo::new(move |_| step::is_awaited(&present.read()));
    alert_when(awaited, t!("board-turn-alert", room = room.to_string()));
    let talk = expect_context::<Live>().talk;
    let has_human_ally = Memo::new(move |_| {
        let RoomView { roster, game, .. } = &*present.read();
        let is_human_ally =
            |you, seat| seat != you && roster.members.get(Seat::index(seat)).is_some_and(|member| member.bot.is_none());
        roster.you().is_some_and(|you| game.table.members_with(you).any(|seat| is_human_ally(you, seat)))
    });
    Effect::new(move || talk.has_team.set(has_human_ally.get()));
    let in_lobby = Memo::new(move |_| present.read().game.table.stage == Stage::Lobby);
    // The server reads the title last of all, when the page's signals and its language may be gone.
    let (calm, urgent) = (format!("Conquest {room}"), t!("board-turn-title", room = room.to_string()));
    let title = move || if awaited.try_get() == Some(true) { urgent.clone() } else { calm.clone() };
    let screen = move || if in_lobby.get() { lobby::Lobby().into_any() } else { Screen::ConquestBoard.view() };
    Some(
        view! {
            <Title text=title />
            <Status />
            {screen}
        }
        .into_any(),
    )
}

fn board() -> AnyView {
    set_the_scene();
    game::GameScreen().into_any()
}

fn big_screen(arrival: Arrival) -> Option<AnyView> {
    let title = format!("Conquest {}", arrival.room);
    follow(arrival)?;
    set_the_scene();
    keep_screen_awake();
    Some(
        view! {
            <Title text=title />
            <Status />
            <screen::BigScreen />
        }
        .into_any(),
    )
}

fn follow(arrival: Arrival) -> Option<Present> {
    let (_, present) = Live::follow::<RoomView<Conquest>>(arrival, true)?;
    provide_context(present);
    Some(present)
}

fn set_the_scene() {
    let (live, present) = (expect_context::<Live>(), expect_context::<Present>());
    let (feed, past) = (feed::Feed::new(&live.arrival.read_value()), RwSignal::new(None));
    live.listen(present, move |view, news| feed.receive(view, news, past.read().is_none()));
    provide_context(Scene::new(live, replay::Replay::new(live, present, past, feed), feed));
}
