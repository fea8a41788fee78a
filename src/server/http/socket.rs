//! `/__gsync`: a room's changes, pushed.

use std::{num::NonZeroU32, pin::pin, time::Duration};

use axum::{
    extract::{Query, Request},
    response::Response,
};
use axum_extra::extract::WithRejection;
use futures_util::future::BoxFuture;
use governor::{Quota, RateLimiter};
use parlor_protocol::{
    Problem, RoomId,
    socket::{ClientMessage, Interest, ServerMessage, Shape},
};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::{
    Message, Utf8Bytes,
    protocol::{CloseFrame, frame::coding::CloseCode},
};

use super::{Checked, proxies, wire::Wire};
use crate::{
    App,
    auth::Visitor,
    metrics::{Counted, METRICS},
    rooms::{Caller, Subscription, encode},
};

const PROBE_EVERY: Duration = Duration::from_secs(15);
/// A peer that neither answers a probe nor takes a message for this long has gone.
const PEER_TIMEOUT: Duration = Duration::from_secs(40);
/// Keeps a room whose commits fail from being reloaded in a tight loop.
const RESYNC_AFTER: Duration = Duration::from_millis(250);
/// A page sends one every few seconds.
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
    let signed_out = visitor.signed_out();
    let subscription = visitor.watch_as(&watch.room, interest, watch.shape).await?;
    visitor.app.sockets.spawn(async move {
        if let Some(socket) = wire.await {
            watch.relay(socket, Feed::Live(subscription), signed_out).await;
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
    async fn next(&mut self, watch: &Watch) -> Option<Utf8Bytes> {
        loop {
            *self = match self {
                Feed::Live(subscription) => match subscription.next().await {
                    None => Feed::Resyncing(Box::pin(watch.clone().subscribe_again())),
                    message => return message,
                },
                Feed::Resyncing(fresh) => Feed::Live(fresh.await?),
            };
        }
    }
}

impl Watch {
    async fn relay(self, mut socket: Wire, mut feed: Feed, signed_out: impl Future<Output = ()>) {
        let _counted = Counted::among(&METRICS.sockets);
        let mut signed_out = pin!(signed_out);
        let mut heard_at = Instant::now();
        let mut probes = interval_at(heard_at + PROBE_EVERY, PROBE_EVERY);
        let allowance = self.app.config.rate_limit.is_on().then(|| RateLimiter::direct(MESSAGES_ALLOWED));
        let close = |code| Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }));
        loop {
            let outgoing = tokio::select! {
                // So that the state always comes before a pong.
                biased;
                () = &mut signed_out => Message::Close(None),
                update = feed.next(&self) => update.map_or_else(|| close(CloseCode::Restart), Message::Text),
                incoming = socket.receive() => {
                    heard_at = Instant::now();
                    match incoming {
                        None => return,
                        Some(Message::Close(_)) => break,
                        _ if allowance.as_ref().is_some_and(|allowance| allowance.check().is_err()) => close(CloseCode::Policy),
                        Some(message @ (Message::Text(_) | Message::Binary(_))) => self.answer(&message.into_data()),
                        Some(_) => continue,
                    }
                }
                _ = probes.tick() => match heard_at.elapsed() < PEER_TIMEOUT {
                    true => Message::Ping(Default::default()),
                    false => return,
                },
            };
            let last = matches!(outgoing, Message::Close(_));
            if !matches!(timeout(PEER_TIMEOUT, socket.send(outgoing)).await, Ok(Ok(()))) || last {
                return;
            }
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

    fn answer(&self, message: &[u8]) -> Message {
        Message::Text(encode(&match serde_json::from_slice(message) {
            Ok(ClientMessage::Ping) => {
                ServerMessage::Pong { timestamp: self.app.clock.now(), build: self.app.build.to_owned() }
            }
            Err(error) => ServerMessage::Error { error: Problem::malformed(error) },
        }))
    }
}
