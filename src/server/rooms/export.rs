//! A finished game as one JSON document, read a page at a time.

use futures_util::{Stream, StreamExt, stream};
use parlor_games::room::Version;
use parlor_protocol::{Json, Problem, RoomId};
use serde::{Deserialize, Serialize};

use super::{
    Rooms,
    call::{Answer, Read, Request},
};

/// Few, since a page of nothing but rewinds is large, and a reader who stalls holds one.
const ACTIONS_PER_PAGE: Version = 50;
pub const OPENING: &str = r#"{"actions":["#;

/// The state in which a game ended, and its first and last action.
#[derive(Serialize, Deserialize)]
pub struct Ending {
    pub state: Json,
    pub span: (Version, Version),
}

impl Ending {
    /// All that comes after the last action.
    pub fn closing(&self) -> String {
        format!("],{}}}", contents(&self.state))
    }
}

/// What an array or an object has between its brackets.
pub fn contents(json: &Json) -> &str {
    json.get().get(1..json.get().len() - 1).unwrap_or_default()
}

impl Rooms {
    /// [`Rooms::export`] as of an action, in pieces, each of which is read only when it is wanted.
    ///
    /// # Errors
    /// If no game had finished.
    pub async fn stream_export(
        &self,
        room: &RoomId,
        at: Option<Version>,
    ) -> Result<impl Stream<Item = Result<String, Problem>> + use<>, Problem> {
        let ending = self.ask(room, Request::Read(None, Read::Ending(at)), Answer::try_as_ending).await?;
        let (rooms, room, (first, last)) = (self.clone(), room.clone(), ending.span);
        let pages = stream::iter((first..=last).step_by(ACTIONS_PER_PAGE as usize)).then(move |from| {
            let (rooms, room) = (rooms.clone(), room.clone());
            let page = Request::Read(None, Read::ExportedActions(from, last.min(from + ACTIONS_PER_PAGE - 1)));
            async move {
                let page = rooms.ask(&room, page, Answer::try_as_export).await?;
                Ok([if from == first { OPENING } else { "," }, contents(&page)].concat())
            }
        });
        Ok(pages.chain(stream::iter([Ok(ending.closing())])))
    }
}
