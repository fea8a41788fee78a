//! Telling a player what others have done to their place at the table.

use leptos::prelude::*;
use parlor_games::room::{Person, Roster};

use super::Live;
use crate::widgets::isolated;

#[derive(Clone, PartialEq)]
pub struct Tiding {
    pub text: String,
    /// Whether it waits to be dismissed, for a player who has put their phone down.
    pub lasting: bool,
}

pub fn watch_for_tidings(live: Live) {
    let compare = move |now: &Roster<Person>, before: Option<&Roster<Person>>, _| {
        if let Some(tiding) = before.and_then(|before| between(before, now)).filter(|_| !live.leaving.get_value()) {
            live.tiding.set(Some(tiding));
        } else if now.you().is_some() && live.tiding.read_untracked().as_ref().is_some_and(|tiding| tiding.lasting) {
            live.tiding.set(None);
        }
    };
    Effect::watch(move || live.roster.get(), compare, false);
}

fn between(before: &Roster<Person>, now: &Roster<Person>) -> Option<Tiding> {
    let has_asked = |roster: &Roster<Person>| roster.you_as_companion().is_some_and(|you| you.wants.is_some());
    let text = match (before.you(), now.you()) {
        (Some(seat), None) => {
            let holder = now.members.get(seat.index()).filter(|_| now.members.len() >= before.members.len());
            match holder.filter(|holder| !holder.left).map(|holder| holder.player.name.as_str()) {
                None if now.you_watch() => t!("told-watch").to_owned(),
                None => t!("told-removed").to_owned(),
                Some(name) if name.to_lowercase() == before.name(seat).to_lowercase() => t!("told-moved").to_owned(),
                Some(name) => t!("told-given", name = isolated(name)),
            }
        }
        (Some(_), Some(_)) if now.you_host() && !before.you_host() => t!("told-host").to_owned(),
        (None, Some(_)) if before.you_watch() => t!("told-seated").to_owned(),
        (None, None) if before.you_watch() && !now.you_watch() => t!("told-gone").to_owned(),
        (None, None) if has_asked(before) && !has_asked(now) => t!("told-denied").to_owned(),
        _ => return None,
    };
    Some(Tiding { text, lasting: before.you().is_some() && now.you().is_none() })
}
