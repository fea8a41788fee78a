//! RPSLS's screens: the phone's and the big one.

mod controls;
mod countdown;
mod gestures;
mod leaderboard;
mod phone;
mod podium;
mod poster;
mod reveal;
mod rules;
mod scene;
mod screen;
mod throwing;

use leptos::prelude::*;
use leptos_meta::Title;
use parlor_actions::room::Arrival;
use parlor_games::{
    Game,
    room::RoomView,
    rpsls::{Event, Rpsls},
};
use scene::Scene;

use super::{
    game_page::GamePage,
    room::{Cue, Live, News, Sound, Status, keep_screen_awake, on_arrival},
    screen::{Screen, screens},
};

pub const PAGE: GamePage = GamePage {
    name: Rpsls::NAME,
    title: "RPSLS",
    card: Screen::RpslsCard,
    phone: Screen::RpslsPhone,
    big_screen: Screen::RpslsBigScreen,
    rule_book: None,
    screens: SCREENS,
};

screens! {
    RpslsCard in home = poster::HomeCard();
    RpslsPhone in rpsls = on_arrival(page);
    RpslsBigScreen in rpsls = on_arrival(big_screen);
}

fn page(arrival: Arrival) -> Option<AnyView> {
    framed(arrival, || phone::Phone().into_any())
}

fn big_screen(arrival: Arrival) -> Option<AnyView> {
    framed(arrival, || screen::BigScreen().into_any())
}

fn framed(arrival: Arrival, content: fn() -> AnyView) -> Option<AnyView> {
    let title = format!("RPSLS {}", arrival.room);
    let sound = expect_context::<Sound>();
    let (live, view) = Live::follow::<RoomView<Rpsls>>(arrival, false)?;
    live.listen(view, move |_, news| {
        let News::Events(events) = news else { return };
        events.iter().filter_map(cue_for).for_each(|cue| sound.play(cue));
    });
    provide_context(Scene::new(live, view));
    keep_screen_awake();
    Some(
        view! {
            <Title text=title />
            <Status />
            {content()}
        }
        .into_any(),
    )
}

fn cue_for(event: &Event) -> Option<Cue> {
    match event {
        Event::ThrowingStarted { .. } => Some(Cue::YourTurn),
        Event::ThrowsRevealed { .. } => Some(Cue::Reveal),
        Event::MatchFinished => Some(Cue::Victory),
        _ => None,
    }
}
