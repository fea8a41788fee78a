//! A table that the server has made among strangers. It has no host, and its game always comes to an end.

use serde::{Deserialize, Serialize};

use super::{Context, Draft, Entry, PlayerId, Refusal, Room, RoomEvent, Settings, hosting, seating};
use crate::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Referee {
    /// The id of the one that this table is part of.
    pub tournament: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    Live,
    Days,
}

impl<G: Game> Room<G> {
    /// A locked room with these players in its seats, and entry 0 of its log. It has still to be [kicked off](Room::kick_off).
    ///
    /// # Errors
    /// If the settings are not valid, or have too few seats.
    pub fn arrange(
        players: &[PlayerId],
        settings: Settings,
        referee: Referee,
        context: &Context,
    ) -> Result<(Self, Entry<G>), Refusal<G>> {
        let mut room = Room { changed_at: context.now, ..Room::default() };
        let mut draft = Draft::new(&mut room, context);
        draft.announce(RoomEvent::RefereeAppointed { referee });
        hosting::configure(&mut draft, settings)?;
        players.iter().try_for_each(|&player| seating::join(&mut draft, player))?;
        hosting::lock(&mut draft, true);
        let entry = Entry { index: 0, at: context.now, seat: None, events: draft.finish() };
        Ok((room, entry))
    }

    /// Starts the game, as a host would.
    ///
    /// # Errors
    /// If it cannot be played by so many.
    pub fn kick_off(&mut self, context: &Context) -> Result<Option<Entry<G>>, Refusal<G>> {
        let mut draft = Draft::new(self, context);
        G::start(&mut draft).map_err(Refusal::Game)?;
        let events = draft.finish();
        Ok(self.next_entry(context.now, None, events))
    }
}
