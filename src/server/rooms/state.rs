//! A viewer's state on its way out of a room, in the API's shape or in the rules' own.

use parlor_games::{
    Data, Game, Millis,
    room::{RoomView, Version},
};
use parlor_protocol::{RoomId, Snapshot, to_json};
use serde::{Deserialize, Serialize};

use super::parcel::Parcel;

#[derive(Serialize, Deserialize)]
pub struct RoomState {
    version: Version,
    game: String,
    state: Parcel,
}

/// [`flat`] or [`typed`].
pub type Render<G> = fn(&RoomId, RoomView<G>, Millis) -> RoomState;

pub fn flat<G: Game>(id: &RoomId, view: RoomView<G>, now: Millis) -> RoomState {
    let version = view.version;
    let state = Parcel::Encoded(to_json(&G::to_state(id.as_str(), view, now)));
    RoomState { version, game: G::NAME.to_owned(), state }
}

pub fn typed<G: Game<View: Data>>(_: &RoomId, view: RoomView<G>, _: Millis) -> RoomState {
    RoomState { version: view.version, game: G::NAME.to_owned(), state: Parcel::of(view) }
}

impl RoomState {
    /// None unless it was asked for typed, from a room of this game.
    pub fn into_view<G: Game<View: Data>>(self) -> Option<RoomView<G>> {
        self.state.open().filter(|_| self.game == G::NAME)
    }
}

impl From<RoomState> for Snapshot {
    fn from(RoomState { version, game, state }: RoomState) -> Snapshot {
        Snapshot { version, game, state: state.into_json() }
    }
}
