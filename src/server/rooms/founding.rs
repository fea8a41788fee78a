//! Opening rooms, and erasing them.

use std::collections::BTreeMap;

use parlor_games::{
    Chance, phrase,
    room::{Luggage, Pace, PlayerId, Referee, Settings, Traveller},
};
use parlor_protocol::{Problem, RoomId};

use super::{GameKind, Rooms, call::Request, done, ledger::Founder, names::Profile, stored_map};
use crate::{
    name::Likeness,
    random::entropy,
    store::{Booking, StoreError},
};

impl Rooms {
    /// # Errors
    /// If there is no such game or user, the settings are not valid, or the store fails.
    pub async fn open(&self, game: &str, host: PlayerId, settings: Settings) -> Result<RoomId, Problem> {
        self.open_for(game, host, settings, None).await?.ok_or_else(Problem::try_again)
    }

    /// None if another room has been opened for that.
    pub(crate) async fn open_for(
        &self,
        game: &str,
        host: PlayerId,
        settings: Settings,
        booking: Option<Booking>,
    ) -> Result<Option<RoomId>, Problem> {
        let (kind, profiles) = (self.kind(game)?, [(host, self.profile_of(host).await?)].into());
        self.found(kind, Founder { profiles, settings, booking, ..Founder::of(&[host]) }).await
    }

    /// Opens a room that has a referee, with its game begun. None if another room has been opened for that.
    pub(crate) async fn arrange(
        &self,
        game: &str,
        players: &[PlayerId],
        settings: Settings,
        referee: Referee,
        booking: Booking,
    ) -> Result<Option<RoomId>, Problem> {
        let mut profiles = BTreeMap::<_, Profile>::new();
        for &player in players {
            let profile = self.profile_of(player).await?;
            let is_free = |name: &String| {
                profiles.values().all(|other| !Likeness::of(&other.name).resembles(&Likeness::of(name)))
            };
            let numbered = (2..).map(|number| format!("{} {number}", profile.name));
            let name = [profile.name.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
            profiles.insert(player, Profile { name, ..profile });
        }
        let (referee, booking) = (Some(referee), Some(booking));
        self.found(self.kind(game)?, Founder { profiles, settings, referee, booking, ..Founder::of(players) }).await
    }

    pub(crate) fn refereed_settings(
        &self,
        game: &str,
        wanted: Settings,
        players: usize,
        pace: Pace,
    ) -> Result<Settings, Problem> {
        let too_slow = || {
            let title = self.title_of(game);
            Problem::new(400, "bad_pace", format!("{title} cannot be played at that pace."))
                .worded(phrase!("refusal-bad-pace", game = title))
        };
        (self.kind(game)?.refereed)(wanted, players, pace).ok_or_else(too_slow)
    }

    /// Fails as [`Rooms::arrange`] would for so many players, and opens nothing.
    pub(crate) async fn rehearse(
        &self,
        game: &str,
        wanted: Settings,
        players: usize,
        pace: Pace,
    ) -> Result<(), Problem> {
        let (now, settings) = (self.registry.clock.now(), self.refereed_settings(game, wanted, players, pace)?);
        let map = stored_map::named_in(&settings, &self.registry.store, now).await?;
        let stand_ins = Founder::of(&Vec::from_iter((0..players as i64).map(PlayerId)));
        let founder = Founder { settings, map, referee: Some(Referee::default()), ..stand_ins };
        (self.kind(game)?.open)(RoomId::global(), Some(founder), now).map(drop)
    }

    /// Its pages are told that there is no such room.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn erase(&self, room: &RoomId) -> Result<(), StoreError> {
        self.registry.store.erase_room(room).await?;
        if self.registry.is_loaded(room).await {
            let _ = self.ask(room, Request::Evict, done).await;
            // It may have made a last move.
            self.registry.store.erase_room(room).await?;
        }
        Ok(())
    }

    pub(super) async fn found(&self, kind: &GameKind, mut founder: Founder) -> Result<Option<RoomId>, Problem> {
        founder.map = stored_map::named_in(&founder.settings, &self.registry.store, self.registry.clock.now()).await?;
        loop {
            let id = RoomId::random(&mut Chance::new(entropy()));
            let commit = (kind.open)(id.clone(), Some(founder.clone()), self.registry.clock.now())?;
            match self.registry.store.commit(commit).await {
                Err(error) if error.is_duplicate() => {}
                Err(StoreError::Booked) => return Ok(None),
                outcome => return Ok(outcome.map(|()| Some(id))?),
            }
        }
    }
}

impl Founder {
    fn of(players: &[PlayerId]) -> Founder {
        let travellers = players.iter().map(|&player| Traveller { player, points: 0, comes: true }).collect();
        Founder { luggage: Luggage { travellers, ..Luggage::default() }, ..Founder::default() }
    }
}
