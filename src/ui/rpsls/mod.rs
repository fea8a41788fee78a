//! RPSLS's screens: the phone's and the big one.

mod awards;
mod calling;
mod callouts;
mod camps;
mod controls;
mod countdown;
mod gestures;
mod leaderboard;
mod phone;
mod picture;
mod podium;
mod poster;
mod reveal;
mod rules;
mod scene;
mod screen;
mod throwing;
mod wording;

use leptos::prelude::*;
use leptos_meta::Title;
use parlor_actions::room::Arrival;
use parlor_games::{
    Game, Seat,
    room::RoomView,
    rpsls::{Commentary, Event, Rpsls},
};
use scene::Scene;

use super::{
    game_page::{Contest, GamePage},
    room::{Cue, Live, News, Sound, Status, keep_screen_awake, on_arrival},
    screen::{Screen, screens},
};

pub const PAGE: GamePage = GamePage {
    name: Rpsls::NAME,
    title: Rpsls::TITLE,
    most_players: Rpsls::MAX_PLAYERS,
    card: Screen::RpslsCard,
    phone: Screen::RpslsPhone,
    big_screen: Screen::RpslsBigScreen,
    rule_book: None,
    contests: &[Contest {
        title: key!("contest-rpsls"),
        pitch: key!("contest-rpsls-pitch"),
        table_size: 2,
        settings: "{}",
        may_take_days: false,
    }],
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
    let commentary = RwSignal::new(Commentary::default());
    live.listen(view, move |view, news| {
        let News::Events(events) = news else { return commentary.set(Commentary::default()) };
        let mut said = commentary.get();
        events.iter().for_each(|event| said.hear(event, &view.game.table));
        let is_news = said.callout.is_some() && said.callout != commentary.read().callout;
        let mut cues = Vec::from_iter(events.iter().filter_map(|event| cue_for(event, live, view)));
        cues.dedup();
        cues.into_iter().chain(is_news.then_some(Cue::Fanfare)).for_each(|cue| sound.play(cue));
        commentary.set(said);
    });
    provide_context(Scene::new(live, view, Memo::new(move |_| commentary.read().callout)));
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

/// The big screen sounds for the room, and a phone for its own player.
fn cue_for(event: &Event, live: Live, view: &RoomView<Rpsls>) -> Option<Cue> {
    let concerns = |seats: &[Seat]| live.is_big_screen() || view.roster.you().is_some_and(|you| seats.contains(&you));
    match event {
        Event::ThrowingStarted { seats, .. } if concerns(seats) => Some(Cue::YourTurn),
        Event::PlayerThrew { .. } if live.is_big_screen() => Some(Cue::Seal),
        Event::KnockedOut { seats } if concerns(seats) => Some(Cue::Out),
        Event::ThrowsRevealed { .. } => Some(Cue::Reveal),
        Event::MatchFinished => Some(Cue::Victory),
        _ => None,
    }
}
