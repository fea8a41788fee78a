//! `/__gsync`: a room's changes, pushed, and its players' moves.

use std::{
    future::poll_fn,
    num::NonZeroU32,
    pin::{Pin, pin},
    time::Duration,
};

use axum::{
    extract::{Query, Request},
    response::Response,
};
use axum_extra::extract::WithRejection;
use futures_util::future::BoxFuture;
use governor::{Quota, RateLimiter};
use parlor_protocol::{
    Problem, RoomId,
    socket::{Interest, ServerMessage, Shape},
};
use serde::Deserialize;
use tokio::{
    task::coop::consume_budget,
    time::{Instant, interval_at, sleep, timeout},
};
use tokio_tungstenite::tungstenite::{
    Message, Utf8Bytes,
    protocol::{CloseFrame, frame::coding::CloseCode},
};

use super::{Checked, proxies, socket_moves::Moves, wire::Wire};
use crate::{
    App,
    auth::Visitor,
    metrics::{Counted, METRICS},
    rooms::{Caller, Dispatch, Subscription},
};

const PROBE_EVERY: Duration = Duration::from_secs(15);
/// A peer that neither answers a probe nor takes a message for this long has gone.
const PEER_TIMEOUT: Duration = Duration::from_secs(40);
/// Keeps a room whose commits fail from being reloaded in a tight loop.
const RESYNC_AFTER: Duration = Duration::from_millis(250);
/// More than the limit on actions, so that a client that moves too fast is told so first.
const MESSAGES_ALLOWED: Quota =
    Quota::per_second(NonZeroU32::new(50).unwrap()).allow_burst(NonZeroU32::new(500).unwrap());

#[derive(Deserialize)]
pub struct Subject {
    key: String,
    #[serde(default)]
    spectate: bool,
    #[serde(default)]
    shape: Shape,
}

#[derive(Clone)]
struct Watch {
    app: App,
    room: RoomId,
    viewer: Option<Caller>,
    interest: Interest,
    shape: Shape,
}

pub async fn connect(
    visitor: Visitor,
    WithRejection(Query(subject), _): Checked<Query<Subject>>,
    WithRejection(Query(interest), _): Checked<Query<Interest>>,
    request: Request,
) -> Result<Response, Problem> {
    proxies::check_upgrade(request.headers())?;
    let (response, wire) = Wire::accept(request)?;
    let visitor = visitor.anonymous_if(subject.spectate);
    let watch = Watch {
        app: visitor.app.clone(),
        room: subject.key.parse()?,
        viewer: visitor.caller(),
        interest,
        shape: subject.shape,
    };
    let (signed_out, place) = (visitor.signed_out(), visitor.admit_socket()?);
    let subscription = visitor.watch_as(&watch.room, interest, watch.shape).await?;
    let (app, moves) = (visitor.app.clone(), Moves::new(visitor, watch.room.clone()));
    app.sockets.spawn(async move {
        let _held = (place, Counted::among(&METRICS.sockets));
        if let Some(mut socket) = wire.await {
            watch.relay(&mut socket, Feed::Live(subscription), moves, pin!(signed_out)).await;
        }
    });
    Ok(response)
}

enum Feed {
    Live(Subscription),
    /// The reader fell behind, or the room is being reloaded or changing nodes.
    Resyncing(BoxFuture<'static, Option<Subscription>>),
}

impl Feed {
    /// None once the room, or this server, has gone. It can be cancelled without loss.
    async fn next(&mut self, watch: &Watch) -> Option<Dispatch> {
        loop {
            *self = match self {
                Feed::Live(subscription) => match poll_fn(|context| subscription.poll_next(context)).await {
                    None => Feed::Resyncing(Box::pin(watch.clone().subscribe_again())),
                    message => return message,
                },
                Feed::Resyncing(fresh) => Feed::Live(fresh.await?),
            };
        }
    }

    fn queue_unread(&mut self, socket: &mut Wire) {
        if let Feed::Live(subscription) = self {
            std::iter::from_fn(|| subscription.next_unread()).for_each(|message| socket.queue(message));
        }
    }
}

/// What a socket is to be sent next.
enum Outgoing {
    News(Dispatch),
    Answer(ServerMessage),
    Probe,
    /// Only what the protocol owes the peer.
    Nothing,
    Close(Option<CloseCode>),
}

impl Watch {
    async fn relay(
        &self,
        socket: &mut Wire,
        mut feed: Feed,
        mut moves: Moves,
        mut signed_out: Pin<&mut impl Future<Output = ()>>,
    ) {
        let mut heard_at = Instant::now();
        let mut probes = interval_at(heard_at + PROBE_EVERY, PROBE_EVERY);
        let allowance = self.app.config.rate_limit.is_on().then(|| RateLimiter::direct(MESSAGES_ALLOWED));
        loop {
            let outgoing = tokio::select! {
                // So that a move's events and its answer leave in one write.
                biased;
                () = &mut signed_out => Outgoing::Close(None),
                answer = moves.next_answer() => Outgoing::Answer(answer),
                update = feed.next(self) => update.map_or(Outgoing::Close(Some(CloseCode::Restart)), Outgoing::News),
                incoming = socket.receive(), if !moves.is_full() => {
                    heard_at = Instant::now();
                    match incoming {
                        None => return,
                        Some(Message::Close(_)) => break,
                        _ if allowance.as_ref().is_some_and(|allowance| allowance.check().is_err()) => {
                            Outgoing::Close(Some(CloseCode::Policy))
                        }
                        Some(message @ (Message::Text(_) | Message::Binary(_))) => {
                            moves.take(&message.into_data()).map_or(Outgoing::Nothing, Outgoing::Answer)
                        }
                        Some(_) => Outgoing::Nothing,
                    }
                }
                _ = probes.tick() => match heard_at.elapsed() < PEER_TIMEOUT {
                    true => Outgoing::Probe,
                    false => return,
                },
            };
            match outgoing {
                Outgoing::News(message) => {
                    socket.queue(message);
                    feed.queue_unread(socket);
                }
                Outgoing::Answer(message) => {
                    feed.queue_unread(socket);
                    socket.queue(Dispatch::of(&message));
                }
                Outgoing::Probe => socket.queue_control(Message::Ping(Default::default())),
                Outgoing::Nothing => {}
                Outgoing::Close(code) => {
                    socket.queue_control(Message::Close(
                        code.map(|code| CloseFrame { code, reason: Utf8Bytes::default() }),
                    ));
                    break;
                }
            }
            if !matches!(timeout(PEER_TIMEOUT, socket.flush()).await, Ok(Ok(()))) {
                return;
            }
            consume_budget().await;
        }
        let _ = timeout(PEER_TIMEOUT, socket.flush()).await;
    }

    /// Gives up in time, so that the page can say that it is offline.
    async fn subscribe_again(self) -> Option<Subscription> {
        let attempts = async {
            loop {
                sleep(RESYNC_AFTER).await;
                match self.app.rooms.watch_as(&self.room, self.viewer, self.interest, self.shape).await {
                    Err(problem) if problem == Problem::try_again() => {}
                    outcome => return outcome.ok(),
                }
            }
        };
        self.app.stopping.run_until_cancelled(timeout(PEER_TIMEOUT, attempts)).await?.ok()?
    }
}
