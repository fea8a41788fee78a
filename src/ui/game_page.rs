//! A game as the pages know it. Those that serve every game find the list in their context.

use leptos::prelude::*;

use crate::screen::Screen;

pub struct GamePage {
    pub name: &'static str,
    pub title: &'static str,
    pub most_players: usize,
    /// Its pitch and its buttons on the home page.
    pub card: Screen,
    pub phone: Screen,
    pub big_screen: Screen,
    pub rule_book: Option<Screen>,
    pub contests: &'static [Contest],
    /// These and any others that it has.
    pub screens: &'static [Screen],
}

/// What a tournament's tables can play.
pub struct Contest {
    /// A message's key, as is `pitch`.
    pub title: &'static str,
    pub pitch: &'static str,
    pub table_size: u32,
    /// As JSON.
    pub settings: &'static str,
    pub may_take_days: bool,
}

#[derive(Clone, Copy)]
pub struct Games(pub &'static [GamePage]);

impl Games {
    pub fn hosted() -> Games {
        expect_context()
    }

    pub fn title_of(self, name: &str) -> &'static str {
        self.named(name).map_or(t!("app-some-game"), |game| game.title)
    }

    pub fn named(self, name: &str) -> Option<&'static GamePage> {
        self.0.iter().find(|game| game.name == name)
    }
}
