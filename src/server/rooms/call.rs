//! What can be asked of a room, on this node or another, and what it answers.

use parlor_games::{
    Data, Seat,
    room::{Luggage, PlayerId, SystemCommand, Version},
};
use parlor_protocol::{
    ChatMessage, History, Json, NewMessage, Problem, Reaction, Receipt,
    socket::{Interest, Shape},
};
use serde::{Deserialize, Serialize};
use strum::EnumTryAs;
use tokio::sync::oneshot;

use super::{Subscription, export::Ending, names::Profile, parcel::Parcel, state::RoomState, submission::Submission};
use crate::store::NodeId;

pub type Outcome = Result<Answer, Problem>;

pub struct Call {
    /// Boxed, since a mailbox sets aside room for 32 calls at a time.
    pub request: Box<Request>,
    pub reply: Reply,
}

impl Call {
    pub fn new(request: Request) -> (Call, impl Future<Output = Outcome> + use<>) {
        let (reply, outcome) = oneshot::channel();
        (Call { request: Box::new(request), reply: Reply(reply) }, async {
            outcome.await.unwrap_or_else(|_| Err(Problem::try_again()))
        })
    }
}

/// Dropping one unanswered tells the caller to try again.
pub struct Reply(oneshot::Sender<Outcome>);

impl Reply {
    /// A caller who has gone needs no answer.
    pub fn send(self, outcome: Outcome) {
        let _ = self.0.send(outcome);
    }

    pub fn is_awaited(&self) -> bool {
        !self.0.is_closed()
    }

    pub fn send_elsewhere(self) {
        self.send(Ok(Answer::Elsewhere(None)));
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Request {
    Act(Act),
    Read(Option<Caller>, Read),
    Say(Caller, NewMessage),
    React(Caller, Reaction),
    #[serde(rename = "Attend")]
    System(SystemCommand),
    /// A player's account has changed.
    Refresh,
    /// Only loads the room, so that its timers run.
    Wake,
    /// Every socket subscribes again.
    Resync,
    /// The room has been erased.
    Evict,
}

#[derive(Serialize, Deserialize, EnumTryAs)]
pub enum Answer {
    Done,
    Receipt(Receipt),
    #[serde(rename = "Snapshot")]
    State(RoomState),
    /// What the caller may see of their action, if they asked for it typed.
    Events(Parcel),
    History(History),
    Export(Json),
    Ending(Ending),
    Chat(Vec<ChatMessage>),
    Said(ChatMessage),
    Guest((PlayerId, String)),
    /// With the name that each traveller has here.
    Luggage((Luggage, Vec<String>)),
    Successor(Option<String>),
    /// Nothing was done. The room is on that node, or else its owner must be looked up again.
    Elsewhere(Option<NodeId>),
    /// Between nodes it travels as frames of its own.
    #[serde(skip)]
    Subscription(Subscription),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Caller {
    pub user: PlayerId,
    /// Who the caller's browser was before it signed in.
    pub former_guest: Option<PlayerId>,
}

impl From<PlayerId> for Caller {
    fn from(user: PlayerId) -> Caller {
        Caller { user, former_guest: None }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Act {
    pub by: Caller,
    pub request: Submission,
    pub joining_as: Option<Applicant>,
    pub detail: Detail,
    #[serde(default)]
    pub shape: Shape,
}

impl Act {
    pub fn typed(by: Caller, action: impl Data) -> Act {
        Act::typed_once(by, action, None)
    }

    pub fn typed_once(by: Caller, action: impl Data, id: Option<String>) -> Act {
        let request = Submission::Typed { action: Parcel::of(action), id };
        Act { by, request, joining_as: None, detail: Detail::Version, shape: Shape::Flat }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Applicant {
    pub profile: Profile,
    pub entitlement: Entitlement,
    /// The users who have blocked them.
    #[serde(default)]
    pub shunned_by: Vec<PlayerId>,
}

/// Which taken seat an applicant may have.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entitlement {
    /// That of a namesake who has left.
    IfVacated,
    /// That of a namesake who has left, or fallen silent.
    ByName,
    /// By the host's link.
    SeatOf(PlayerId),
}

/// How much a receipt should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    Version,
    Events,
    Full,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Read {
    View {
        at: Option<Version>,
        #[serde(default)]
        shape: Shape,
    },
    History {
        from: Version,
        count: Version,
    },
    Export,
    /// How the latest game to have finished, now or by an action, ended.
    Ending(Option<Version>),
    /// From the first to the last, as an export has them.
    ExportedActions(Version, Version),
    Chat,
    /// The host asks who the guest in a seat is.
    Guest(Seat),
    /// The host asks what goes with the table.
    Luggage,
    /// The room to which a visit to this one leads on.
    Successor,
    Watch {
        #[serde(flatten)]
        interest: Interest,
        #[serde(default)]
        shape: Shape,
    },
}
