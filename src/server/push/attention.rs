//! Who is looking at which room, by the pings and moves that this node has had from visible pages.
//!
//! The server decides this, since an iPhone ends a subscription whose pushes are not shown.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use parlor_games::{Millis, room::PlayerId};
use parlor_protocol::RoomId;

#[derive(Default)]
pub struct Attention(Mutex<HashMap<(PlayerId, RoomId), Millis>>);

impl Attention {
    /// A visible page pings more often than this.
    pub const SPAN: Millis = 6000;

    pub fn note(&self, user: PlayerId, room: &RoomId, now: Millis) {
        self.glances().insert((user, room.clone()), now);
    }

    pub fn last_glance(&self, user: PlayerId, room: &RoomId) -> Option<Millis> {
        self.glances().get(&(user, room.clone())).copied()
    }

    pub fn forget_before(&self, time: Millis) {
        self.glances().retain(|_, at| *at >= time);
    }

    fn glances(&self) -> MutexGuard<'_, HashMap<(PlayerId, RoomId), Millis>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
