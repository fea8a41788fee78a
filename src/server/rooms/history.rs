//! A room's past, as one viewer could see it then, or whole once its game is over.

use std::sync::Arc;

use parlor_games::{
    Game, phrase,
    room::{Names, PlayerId, Room, RoomRefusal, Roster, Version},
};
use parlor_protocol::{ChatMessage, History, Json, PastAction, Problem, RoomId, to_json};
use serde::Serialize;
use serde_json::{json, value::RawValue};
use strum::VariantNames;

use super::{
    archive,
    chat::chat_message,
    export::{Ending, OPENING, contents},
    state::{Render, RoomState},
};
use crate::store::Store;

pub const PAGE_SIZE: Version = 200;
const UNSEEN_MOVE: &str = "unseen_move";

/// All that is needed to read the past without holding up the room's task.
pub struct Past {
    pub store: Store,
    pub id: RoomId,
    pub names: Arc<Names>,
    pub viewer: Option<PlayerId>,
    pub latest: Version,
    pub secrets_begin: Version,
}

impl Past {
    pub async fn view<G: Game>(self, at: Version, render: Render<G>) -> Result<RoomState, Problem> {
        let room = self.room_at::<G>(at).await?;
        let mut view = room.view(self.viewer, &self.names);
        if at < self.secrets_begin {
            room.game.disclose(&mut view.game);
        }
        Ok(render(&self.id, view, room.changed_at))
    }

    pub async fn page<G: Game>(self, from: Version, count: Version) -> Result<History, Problem> {
        let from = from.max(self.earliest::<G>());
        let last = from.saturating_add(count - 1).min(self.latest);
        Ok(History { actions: self.actions::<G>(from, last).await?, next: (last < self.latest).then_some(last + 1) })
    }

    /// Of the latest game to have finished by an action.
    pub async fn ending<G: Game>(&self, at: Option<Version>) -> Result<Ending, Problem> {
        let room = self.room_at::<G>(at.unwrap_or(self.latest)).await?;
        let span = room
            .game
            .last_finished()
            .ok_or_else(|| Problem::new(409, "not_finished", "This room has no finished game that can be exported."))?;
        let room = if room.version == span.1 { room } else { self.room_at::<G>(span.1).await? };
        let state = G::to_state(self.id.as_str(), room.view(None, &self.names), room.changed_at);
        Ok(Ending { state: in_key_order(state), span })
    }

    pub async fn exported_actions<G: Game>(self, (first, last): (Version, Version)) -> Result<Json, Problem> {
        self.actions::<G>(first, last).await.map(in_key_order)
    }

    /// The state in which the latest game to have finished ended, with all its actions.
    pub async fn export<G: Game>(self) -> Result<Json, Problem> {
        let ending = self.ending::<G>(None).await?;
        let actions = self.exported_actions::<G>(ending.span).await?;
        RawValue::from_string([OPENING, contents(&actions), &ending.closing()].concat())
            .map_err(|_| Problem::try_again())
    }

    pub async fn chat(self, roster: Roster<PlayerId>) -> Result<Vec<ChatMessage>, Problem> {
        let viewer = self.viewer.filter(|&viewer| roster.seat_of(viewer).is_some()).ok_or(RoomRefusal::NoSeat)?;
        let heard = self.store.chat(&self.id).await?.into_iter().filter(|row| row.is_for(viewer));
        Ok(heard.map(|row| chat_message(&self.id, row, &roster, &self.names)).collect())
    }

    async fn room_at<G: Game>(&self, at: Version) -> Result<Room<G>, Problem> {
        if !(self.earliest::<G>()..=self.latest).contains(&at) {
            let (first, last) = (self.earliest::<G>(), self.latest);
            let message = format!("This room has the actions from {first} to {last}.");
            return Err(Problem::new(404, "action_not_found", message).worded(phrase!(
                "refusal-action-not-found",
                first = first,
                last = last
            )));
        }
        let room = archive::replay::<G>(&self.store, &self.id, (at, at), |_, _, _| {}).await;
        room.map_err(|error| error.into_problem(&self.id))
    }

    async fn actions<G: Game>(&self, first: Version, last: Version) -> Result<Vec<PastAction>, Problem> {
        let mut actions = Vec::new();
        let room = archive::replay::<G>(&self.store, &self.id, (first, last), |room, (entry, veil), row| {
            let (events, data) = match entry.index < self.secrets_begin {
                true => (entry.disclosed_to(self.viewer, &self.names), serde_json::from_str(&row.data).ok()),
                false => (entry.seen_through(veil, self.viewer, &room.roster, &self.names), None),
            };
            let viewer = self.viewer.and_then(|viewer| room.roster.seat_kept_for(viewer));
            let is_unseen = entry.index >= self.secrets_begin
                && G::Move::VARIANTS.contains(&row.name.as_str())
                && entry.seat.is_some_and(|seat| veil.hides_moves_of(seat, viewer));
            actions.push(PastAction {
                index: entry.index,
                at: entry.at,
                seat: entry.seat,
                name: if is_unseen { UNSEEN_MOVE.to_owned() } else { row.name },
                data,
                events: to_json(&events),
            });
        });
        room.await.map_err(|error| error.into_problem(&self.id))?;
        Ok(actions)
    }

    fn earliest<G: Game>(&self) -> Version {
        G::HISTORY.map_or(0, |readable| self.latest.saturating_sub(readable))
    }
}

/// So that a game's export is the same text from every build.
fn in_key_order(value: impl Serialize) -> Json {
    to_json(&json!(value))
}
