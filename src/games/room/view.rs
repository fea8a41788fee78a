//! The only way out for a room's state and events, and so the one place where secrets are kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Entry, Event, Person, PlayerId, Room, RoomEvent, Roster, Version};
use crate::{Audience, Game, Seat};

/// The name of whoever has deleted their account.
pub const FORMER_PLAYER: &str = "Former player";

/// What each player is called in one room, and how they look.
pub type Names = BTreeMap<PlayerId, Person>;

/// A room as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(serialize = "G::View: Serialize", deserialize = "G::View: Deserialize<'de>"))]
pub struct RoomView<G: Game> {
    pub version: Version,
    pub roster: Roster<Person>,
    pub game: G::View,
}

impl<G: Game> RoomView<G> {
    pub fn observe(&mut self, version: Version, events: &[Event<G, Person>]) {
        for event in events {
            match event {
                Event::Room(event) => self.roster.apply(event),
                Event::Game(event) => G::observe(&mut self.game, event),
            }
        }
        self.version = version;
    }
}

/// What must be kept of a game before an entry, to say afterwards who saw what of it.
#[derive(Clone, Default)]
pub struct Veil<G>(Option<Box<G>>);

impl<G: Game> Veil<G> {
    pub fn hides_moves_of(&self, seat: Seat, viewer: Option<Seat>) -> bool {
        self.0.as_ref().is_some_and(|game| game.hides_moves_of(seat, viewer))
    }

    /// Whether any player may see the entry otherwise than a spectator does, and not only its [insiders](Entry::insiders).
    pub fn is_drawn(&self) -> bool {
        self.0.is_some()
    }
}

impl<G: Game> Room<G> {
    pub fn veil(&self) -> Veil<G> {
        Veil(self.game.is_veiled().then(|| Box::new(self.game.clone())))
    }

    pub fn view(&self, viewer: Option<PlayerId>, names: &Names) -> RoomView<G> {
        RoomView {
            version: self.version,
            roster: self.roster.map(|&player| person(player, viewer, names)),
            game: self.game.view(viewer.and_then(|viewer| self.roster.seat_kept_for(viewer))),
        }
    }
}

impl<G: Game> Entry<G> {
    /// `veil` is the one from just before this entry, and `roster` the one just after it.
    pub fn seen_through(
        &self,
        veil: &Veil<G>,
        viewer: Option<PlayerId>,
        roster: &Roster<PlayerId>,
        names: &Names,
    ) -> Vec<Event<G, Person>> {
        let Some(before) = &veil.0 else {
            return self.filtered(viewer, names, |event| match G::audience(event) {
                Audience::Everyone => true,
                Audience::Only(seat) => Some(roster.members[seat].player) == viewer,
                Audience::Nobody => false,
            });
        };
        let events: Vec<_> = self.events.iter().filter_map(Event::of_game).collect();
        let told = before.tell(&events, viewer.and_then(|viewer| roster.seat_kept_for(viewer)));
        self.filtered(viewer, names, |_| false).into_iter().chain(told.into_iter().map(Event::Game)).collect()
    }

    #[deprecated = "sees through fog: use `seen_through`"]
    pub fn seen_by(&self, viewer: Option<PlayerId>, roster: &Roster<PlayerId>, names: &Names) -> Vec<Event<G, Person>> {
        self.seen_through(&Veil(None), viewer, roster, names)
    }

    /// With every secret, for a game that is over.
    pub fn disclosed_to(&self, viewer: Option<PlayerId>, names: &Names) -> Vec<Event<G, Person>> {
        self.filtered(viewer, names, |_| true)
    }

    /// Whether it has no secret and names nobody, so that outside fog every viewer is told it as it is stored.
    pub fn is_same_for_all(&self) -> bool {
        self.events.iter().all(|event| event.of_game().is_some_and(|event| G::audience(event) == Audience::Everyone))
    }

    pub fn needs_resync(&self) -> bool {
        self.events.iter().filter_map(Event::of_game).any(G::needs_resync)
    }

    #[deprecated = "renamed to `needs_resync`"]
    pub fn unsettles_views(&self) -> bool {
        self.needs_resync()
    }

    fn filtered(
        &self,
        viewer: Option<PlayerId>,
        names: &Names,
        visible: impl Fn(&G::Event) -> bool,
    ) -> Vec<Event<G, Person>> {
        self.events
            .iter()
            .filter_map(|event| match event {
                Event::Room(event) => Some(Event::Room(event.map(|&player| person(player, viewer, names)))),
                Event::Game(event) => visible(event).then(|| Event::Game(event.clone())),
            })
            .collect()
    }

    /// The players whom this entry seats, or notes in the evening.
    pub fn newcomers(&self) -> impl Iterator<Item = PlayerId> {
        self.events.iter().filter_map(|event| match event {
            Event::Room(RoomEvent::PlayerJoined { player, .. }) => Some(*player),
            Event::Room(RoomEvent::CompanionNoted { companion, .. }) => Some(companion.player),
            _ => None,
        })
    }

    /// The players who see this entry otherwise than a spectator does.
    pub fn insiders(&self, roster: &Roster<PlayerId>) -> impl Iterator<Item = PlayerId> {
        let confidants = self.events.iter().filter_map(|event| match event {
            Event::Game(event) if let Audience::Only(seat) = G::audience(event) => Some(roster.members[seat].player),
            _ => None,
        });
        self.newcomers().chain(confidants)
    }
}

pub fn person(player: PlayerId, viewer: Option<PlayerId>, names: &Names) -> Person {
    let former = || Person { name: FORMER_PLAYER.to_owned(), ..Person::default() };
    Person { you: viewer == Some(player), ..names.get(&player).cloned().unwrap_or_else(former) }
}
