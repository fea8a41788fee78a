//! What carries a socket's moves to its room, and back the answers and any news that the room could not write itself.

use std::{
    num::NonZeroU32,
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, ready},
    time::Duration,
};

use futures_util::future::BoxFuture;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parlor_protocol::{
    Problem, RoomId,
    socket::{Interest, Shape},
};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::{Message, protocol::frame::coding::CloseCode};

use super::{socket_moves::Moves, wire::Wire};
use crate::{
    App,
    rooms::{Caller, Dispatch, Subscription},
};

/// A peer that neither answers a probe nor takes a message for this long has gone.
pub const PEER_TIMEOUT: Duration = Duration::from_secs(40);
/// Keeps a room whose commits fail from being reloaded in a tight loop.
const RESYNC_AFTER: Duration = Duration::from_millis(250);
/// More than the limit on actions, so that a client that moves too fast is told so first.
const MESSAGES_ALLOWED: Quota =
    Quota::per_second(NonZeroU32::new(50).unwrap()).allow_burst(NonZeroU32::new(500).unwrap());
/// Then the other tasks get the thread.
const MESSAGES_AT_A_TIME: usize = 32;

#[derive(Clone)]
pub struct Watch {
    pub app: App,
    pub room: RoomId,
    pub viewer: Option<Caller>,
    pub interest: Interest,
    pub shape: Shape,
}

pub enum Ending {
    Gone,
    Close(Option<CloseCode>),
}

enum Feed {
    Live(Subscription),
    /// The reader fell behind, or the room is being reloaded or changing nodes.
    Resyncing(BoxFuture<'static, Option<Subscription>>),
}

pub struct Relay {
    wire: Arc<Mutex<Wire>>,
    feed: Feed,
    moves: Moves,
    allowance: Option<DefaultDirectRateLimiter>,
    watch: Watch,
}

pub fn lock(wire: &Mutex<Wire>) -> MutexGuard<'_, Wire> {
    wire.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Relay {
    pub fn new(wire: Arc<Mutex<Wire>>, watch: Watch, subscription: Subscription, moves: Moves) -> Relay {
        let allowance = watch.app.config.rate_limit.is_on().then(|| RateLimiter::direct(MESSAGES_ALLOWED));
        Relay { feed: Feed::Live(subscription.with_outlet(wire.clone())), wire, moves, allowance, watch }
    }
}

impl Future for Relay {
    type Output = Ending;

    /// Holds the wire throughout, so that nothing from the room can overtake what has been taken from its queue.
    fn poll(self: Pin<&mut Self>, context: &mut Context) -> Poll<Ending> {
        let Relay { wire: shared, feed, moves, allowance, watch } = self.get_mut();
        let (mut wire, mut answers, mut news) = (lock(shared), Vec::new(), Vec::new());
        if ready!(wire.poll_flush(context)).is_err() {
            return Poll::Ready(Ending::Gone);
        }
        let (mut ending, mut is_drained) = (None, false);
        for _ in 0..MESSAGES_AT_A_TIME.min(moves.room_for_more()) {
            match wire.poll_receive(context) {
                Poll::Pending => is_drained = true,
                Poll::Ready(None) => return Poll::Ready(Ending::Gone),
                Poll::Ready(Some(Message::Close(_))) => ending = Some(Ending::Close(None)),
                _ if allowance.as_ref().is_some_and(|allowance| allowance.check().is_err()) => {
                    ending = Some(Ending::Close(Some(CloseCode::Policy)))
                }
                Poll::Ready(Some(message @ (Message::Text(_) | Message::Binary(_)))) => {
                    answers.extend(moves.take(&message.into_data()).as_ref().map(Dispatch::of))
                }
                Poll::Ready(Some(_)) => {}
            }
            if is_drained || ending.is_some() {
                break;
            }
        }
        // Answers are taken first and sent last, so that each follows its move's events.
        while let Poll::Ready(answer) = moves.poll_answer(context) {
            answers.push(Dispatch::of(&answer));
        }
        while ending.is_none()
            && let Poll::Ready(message) = feed.poll_next(context, watch, shared)
        {
            match message {
                Some(message) => news.push(message),
                None => ending = Some(Ending::Close(Some(CloseCode::Restart))),
            }
        }
        wire.send(news.iter().chain(&answers));
        wire.owes_answer = moves.is_waiting();
        if let Some(ending) = ending {
            return Poll::Ready(ending);
        } else if ready!(wire.poll_flush(context)).is_err() {
            return Poll::Ready(Ending::Gone);
        } else if !is_drained && moves.room_for_more() > 0 {
            context.waker().wake_by_ref();
        }
        Poll::Pending
    }
}

impl Feed {
    /// None once the room, or this server, has gone.
    fn poll_next(&mut self, context: &mut Context, watch: &Watch, wire: &Arc<Mutex<Wire>>) -> Poll<Option<Dispatch>> {
        loop {
            *self = match self {
                Feed::Live(subscription) => match ready!(subscription.poll_next(context)) {
                    None => Feed::Resyncing(Box::pin(watch.clone().subscribe_again())),
                    message => return Poll::Ready(message),
                },
                Feed::Resyncing(fresh) => match ready!(fresh.as_mut().poll(context)) {
                    Some(subscription) => Feed::Live(subscription.with_outlet(wire.clone())),
                    None => return Poll::Ready(None),
                },
            };
        }
    }
}

impl Watch {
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
