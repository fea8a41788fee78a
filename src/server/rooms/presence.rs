//! Who has a socket open or has lately made a request.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use parlor_games::{
    Millis, Seat,
    room::{GUEST_ABSENCE, HOST_ABSENCE, Nearness, PlayerId, Roster},
};
use tokio::sync::Notify;

use crate::Clock;

/// In newcomers.
const FORGET_EVERY: usize = 64;

#[derive(Clone)]
pub struct Presence {
    clock: Clock,
    /// Whoever has not been seen counts as absent from then.
    since: Millis,
    seen: Arc<Mutex<BTreeMap<PlayerId, Seen>>>,
    disconnected: Arc<Notify>,
}

#[derive(Default)]
struct Seen {
    sockets: u32,
    at: Millis,
}

/// Keeps a player present until it is dropped.
pub struct Connection(Presence, PlayerId);

impl Presence {
    pub fn new(clock: Clock, since: Millis) -> Presence {
        Presence { clock, since, seen: Arc::default(), disconnected: Arc::default() }
    }

    pub fn touch(&self, player: PlayerId) {
        self.note(player, 0);
    }

    pub fn connect(&self, player: PlayerId) -> Connection {
        self.note(player, 1);
        Connection(self.clone(), player)
    }

    pub fn absent_for(&self, player: PlayerId) -> Millis {
        match self.seen().get(&player) {
            Some(seen) if seen.sockets > 0 => 0,
            seen => self.clock.now() - seen.map_or(self.since, |seen| seen.at),
        }
    }

    pub fn nearness(&self, player: PlayerId) -> Nearness {
        let is_connected = self.seen().get(&player).is_some_and(|seen| seen.sockets > 0);
        match self.absent_for(player) {
            _ if is_connected => Nearness::Connected,
            ..GUEST_ABSENCE => Nearness::Lately,
            _ => Nearness::Gone,
        }
    }

    pub fn of_those_not_connected(&self, players: impl Iterator<Item = PlayerId>) -> BTreeMap<PlayerId, Nearness> {
        let everyone = self.seen();
        let absent: Vec<_> =
            players.filter(|player| everyone.get(player).is_none_or(|seen| seen.sockets == 0)).collect();
        drop(everyone);
        absent.into_iter().map(|player| (player, self.nearness(player))).collect()
    }

    pub fn connected_seats(&self, roster: &Roster<PlayerId>) -> Vec<Seat> {
        let everyone = self.seen();
        let connected =
            roster.seats().filter(|(_, member)| everyone.get(&member.player).is_some_and(|seen| seen.sockets > 0));
        connected.map(|(seat, _)| seat).collect()
    }

    /// Completes when a socket has closed.
    pub async fn disconnection(&self) {
        self.disconnected.notified().await;
    }

    fn note(&self, player: PlayerId, sockets: i32) {
        let now = self.clock.now();
        let mut everyone = self.seen();
        // Now and then, forget those whose absence is longer than any rule asks about.
        if everyone.len().is_multiple_of(FORGET_EVERY) && !everyone.contains_key(&player) {
            everyone.retain(|_, seen| seen.sockets > 0 || now - seen.at <= HOST_ABSENCE);
        }
        let seen = everyone.entry(player).or_default();
        *seen = Seen { sockets: seen.sockets.saturating_add_signed(sockets), at: now };
    }

    fn seen(&self) -> MutexGuard<'_, BTreeMap<PlayerId, Seen>> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.note(self.1, -1);
        self.0.disconnected.notify_one();
    }
}
