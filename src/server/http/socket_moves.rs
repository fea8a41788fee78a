//! What a client says on its socket, and the moves among that, which are made one at a time and in order.

use std::{
    collections::VecDeque,
    sync::Arc,
    task::{Context, Poll, ready},
};

use axum::{
    body::{Body, to_bytes},
    extract::Request,
};
use futures_util::future::BoxFuture;
use parlor_games::room::Version;
use parlor_protocol::{ActionRequest, Json, Problem, RoomId, socket::ServerMessage};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{auth::Visitor, rooms::Detail};

/// With so many waiting, the socket is not read.
const MOST_WAITING: usize = 32;
const LARGEST_ANSWER: usize = 16 * 1024;

/// In the request of a server function that a socket has called.
#[derive(Clone)]
pub struct SocketCall {
    pub visitor: Arc<Visitor>,
    pub id: Option<String>,
}

#[derive(Deserialize)]
struct Incoming<'a> {
    #[serde(rename = "type")]
    kind: Kind,
    id: Option<Json>,
    #[serde(borrow)]
    action: Option<&'a RawValue>,
    #[serde(default)]
    hidden: bool,
    path: Option<&'a str>,
    #[serde(borrow)]
    arguments: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Ping,
    Action,
    Call,
}

type Outcome = BoxFuture<'static, Result<Version, Problem>>;

pub struct Moves {
    visitor: Arc<Visitor>,
    room: RoomId,
    /// Only the first has begun.
    waiting: VecDeque<(Option<Json>, Outcome)>,
}

impl Moves {
    pub fn new(visitor: Visitor, room: RoomId) -> Moves {
        Moves { visitor: Arc::new(visitor.without_headers()), room, waiting: VecDeque::new() }
    }

    pub fn room_for_more(&self) -> usize {
        MOST_WAITING - self.waiting.len()
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Answers at once, unless the message is a move.
    pub fn take(&mut self, message: &[u8]) -> Option<ServerMessage> {
        let app = &self.visitor.app;
        let Incoming { kind, id: echo, action, hidden, path, arguments } = match serde_json::from_slice(message) {
            Ok(incoming) => incoming,
            Err(error) => return Some(ServerMessage::Error { error: Problem::malformed(error) }),
        };
        let (visitor, id) = (self.visitor.clone(), echo.as_deref().map(read::<String>).transpose());
        // A page that makes moves has no need to ping.
        if let Some(caller) = visitor.caller().filter(|_| !hidden && !matches!(kind, Kind::Action)) {
            app.attention.note(caller.user, &self.room, app.clock.now());
        }
        match kind {
            Kind::Ping => return Some(ServerMessage::Pong { timestamp: app.clock.now(), build: app.build.to_owned() }),
            Kind::Action => {
                let (room, action) = (self.room.clone(), required(action, "action").and_then(read::<ActionRequest>));
                self.wait_for(echo, async move {
                    visitor.confirm_session().await?;
                    let action = action?;
                    let request = ActionRequest { id: id?.or(action.id), ..action };
                    Ok(visitor.act(&room, request, Detail::Version).await?.version)
                });
            }
            Kind::Call => {
                let request = required(path, "path").and_then(|path| {
                    let arguments = required(arguments, "arguments")?.get().to_owned();
                    Request::post(path).body(Body::from(arguments)).map_err(Problem::malformed)
                });
                self.wait_for(echo, async move { call(request?, SocketCall { visitor, id: id? }).await });
            }
        }
        None
    }

    pub fn poll_answer(&mut self, context: &mut Context) -> Poll<ServerMessage> {
        let Some((id, first)) = self.waiting.front_mut() else { return Poll::Pending };
        let answer = match ready!(first.as_mut().poll(context)) {
            Ok(version) => ServerMessage::Ack { id: id.take(), version },
            Err(error) => ServerMessage::Refused { id: id.take(), error },
        };
        self.waiting.pop_front();
        Poll::Ready(answer)
    }

    fn wait_for(&mut self, id: Option<Json>, outcome: impl Future<Output = Result<Version, Problem>> + Send + 'static) {
        self.waiting.push_back((id, Box::pin(outcome)));
    }
}

async fn call(mut request: Request, call: SocketCall) -> Result<Version, Problem> {
    call.visitor.confirm_session().await?;
    let not_a_move = || Problem::malformed("that is not a function that makes a move");
    let run = *call.visitor.app.functions.get().ok_or_else(not_a_move)?;
    request.extensions_mut().insert(call);
    let answer = to_bytes(run(request).await.into_body(), LARGEST_ANSWER).await.map_err(|_| not_a_move())?;
    serde_json::from_slice(&answer).map_err(|_| serde_json::from_slice(&answer).unwrap_or_else(|_| not_a_move()))
}

fn required<T>(field: Option<T>, name: &str) -> Result<T, Problem> {
    field.ok_or_else(|| Problem::malformed(format_args!("missing field `{name}`")))
}

fn read<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Result<T, Problem> {
    serde_json::from_str(json.get()).map_err(Problem::malformed)
}
