//! Taking a table to another game, and finding where one has gone.

use std::collections::BTreeMap;

use parlor_games::room::{Luggage, Settings, SystemCommand};
use parlor_protocol::{Problem, RoomId};

use super::{
    Caller, Rooms,
    call::{Answer, Read, Request},
    done,
    ledger::Founder,
    names::Profile,
};
use crate::store::Booking;

/// A link to a room further back than this takes a second visit.
const MOST_MOVES_FOLLOWED: usize = 200;

impl Rooms {
    /// Opens a room for another game with this room's people, host, lock and score, and leaves word here.
    ///
    /// # Errors
    /// If the caller is not the host, there is no such game, or the table has moved already.
    pub async fn move_table(&self, room: &RoomId, host: Caller, game: &str) -> Result<RoomId, Problem> {
        self.move_table_with(room, host, game, Settings::new()).await
    }

    /// # Errors
    /// As for [`Rooms::move_table`], or if the settings are not valid.
    pub async fn move_table_with(
        &self,
        room: &RoomId,
        host: Caller,
        game: &str,
        settings: Settings,
    ) -> Result<RoomId, Problem> {
        self.take_table(room, host, game, |last_time| last_time.into_iter().chain(settings).collect()).await
    }

    /// `settle` is given the settings with which this table last played that game, if it has.
    pub(crate) async fn take_table(
        &self,
        room: &RoomId,
        host: Caller,
        game: &str,
        settle: impl FnOnce(Settings) -> Settings,
    ) -> Result<RoomId, Problem> {
        let (mut luggage, names) = self.luggage(room, host).await?;
        let (kind, mut profiles) = (self.kind(game)?, BTreeMap::new());
        for (traveller, name) in luggage.travellers.iter().zip(names) {
            match self.profile_of(traveller.player).await {
                Err(problem) if problem == Problem::no_session() => {}
                profile => _ = profiles.entry(traveller.player).or_insert(Profile { name, ..profile? }),
            }
        }
        luggage.travellers.retain(|traveller| profiles.contains_key(&traveller.player));
        let settings = settle(luggage.settings_for(kind.name));
        let booking = Some(Booking::Successor(room.clone()));
        let opened = self.found(kind, Founder { luggage, profiles, settings, booking, ..Founder::default() }).await?;
        let opened = opened.ok_or_else(Problem::try_again)?;
        self.leave_word(room, &opened).await?;
        let next = self.successor(room, None).await?.ok_or_else(Problem::try_again)?;
        if next != opened {
            // Another move came first, so this one's room only leads on to it.
            self.leave_word(&opened, &next).await?;
        }
        Ok(next)
    }

    /// The room in which a table plays now. A player whose game goes on without the table is led no further than that.
    ///
    /// # Errors
    /// If there is no such room.
    pub async fn whereabouts(&self, room: &RoomId, visitor: Option<Caller>) -> Result<RoomId, Problem> {
        let (mut latest, mut next) = (room.clone(), self.successor(room, visitor).await?);
        for _ in 0..MOST_MOVES_FOLLOWED {
            let Some(candidate) = next else { break };
            match self.successor(&candidate, None).await {
                // A lobby that nobody used has been swept away.
                Err(problem) if problem == Problem::no_such_room() => break,
                further => (latest, next) = (candidate, further?),
            }
        }
        Ok(latest)
    }

    /// For its host: all that would go with a table, and the name that each traveller has there.
    pub(crate) async fn luggage(&self, room: &RoomId, host: Caller) -> Result<(Luggage, Vec<String>), Problem> {
        self.ask(room, Request::Read(Some(host), Read::Luggage), Answer::try_as_luggage).await
    }

    async fn successor(&self, room: &RoomId, visitor: Option<Caller>) -> Result<Option<RoomId>, Problem> {
        let next = self.ask(room, Request::Read(visitor, Read::Successor), Answer::try_as_successor).await?;
        next.map(RoomId::try_from).transpose()
    }

    async fn leave_word(&self, room: &RoomId, next: &RoomId) -> Result<(), Problem> {
        self.ask(room, Request::System(SystemCommand::MoveTable { room: next.to_string() }), done).await
    }
}
