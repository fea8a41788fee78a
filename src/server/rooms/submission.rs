//! An action on its way to a room, and into its log.

use parlor_games::{
    Game,
    room::{Action, RoomRefusal},
};
use parlor_protocol::{ActionRequest, to_text};
use serde::{Deserialize, Serialize};

use super::parcel::Parcel;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "ActionRequest", from = "ActionRequest")]
pub enum Submission {
    /// As the API names it.
    Named(ActionRequest),
    /// A game's `Move`, or a `RoomAction`.
    Typed { action: Parcel, id: Option<String> },
}

impl Submission {
    pub fn id(&self) -> Option<&str> {
        let (Submission::Named(ActionRequest { id, .. }) | Submission::Typed { id, .. }) = self;
        id.as_deref()
    }

    pub fn into_action<G: Game>(self) -> Result<Action<G>, RoomRefusal> {
        if let Submission::Typed { action: parcel, .. } = &self
            && let Some(action) = parcel.open().map(Action::Move).or_else(|| parcel.open().map(Action::Room))
        {
            return Ok(action);
        }
        let ActionRequest { name, data, .. } = self.into();
        Action::parse(&name, data.unwrap_or_default())
    }
}

impl From<ActionRequest> for Submission {
    fn from(request: ActionRequest) -> Submission {
        Submission::Named(request)
    }
}

impl From<Submission> for ActionRequest {
    fn from(submission: Submission) -> ActionRequest {
        match submission {
            Submission::Named(request) => request,
            Submission::Typed { action, id } => ActionRequest { id, ..ActionRequest::of(&action) },
        }
    }
}

/// What the log keeps of the action behind an entry.
pub struct LoggedAction {
    pub id: Option<String>,
    pub name: String,
    pub data: String,
}

impl LoggedAction {
    pub fn named(name: impl ToString) -> LoggedAction {
        LoggedAction { id: None, name: name.to_string(), data: "{}".to_owned() }
    }

    /// The rules' actions encode as `{"name":data}`.
    pub fn of(action: &impl Serialize) -> LoggedAction {
        let tagged = to_text(action);
        let parts = tagged.strip_prefix("{\"").and_then(|rest| rest.strip_suffix('}')?.split_once("\":"));
        let (name, data) = parts.unwrap_or(("", "{}"));
        LoggedAction { id: None, name: name.to_owned(), data: data.to_owned() }
    }
}
