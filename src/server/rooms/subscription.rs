//! The messages that wait for one socket, which are bounded in number and in bytes.

use std::{
    any::Any,
    collections::VecDeque,
    future::poll_fn,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, Waker},
};

use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::dispatch::Dispatch;

/// A reader with this many messages unread has fallen behind.
pub const MOST_UNREAD: usize = 64;
/// The same in bytes. A state does not count, since a newer one takes its place.
const MOST_BYTES_UNREAD: usize = 128 * 1024;

/// A reader's socket, to which a room can write without waking the reader.
pub trait Outlet: Send + Sync {
    fn hand_over(&self, message: &Dispatch) -> Handover;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handover {
    Sent,
    /// The reader must send the rest.
    Begun,
    Declined,
}

#[derive(Default)]
struct Queue {
    outlet: Option<Arc<dyn Outlet>>,
    unread: VecDeque<Dispatch>,
    reader: Option<Waker>,
    has_ended: bool,
}

/// A stream of encoded messages that starts with the whole state. It ends if its reader falls behind
/// or the room is reloaded, and subscribing again is the resync.
pub struct Subscription {
    queue: Arc<Mutex<Queue>>,
    _presence: Box<dyn Any + Send + Sync>,
}

/// Dropping it ends the subscription.
pub struct Feeder(Arc<Mutex<Queue>>);

impl Subscription {
    /// Dropping `presence` tells the room that the viewer has gone.
    pub(super) fn holding(presence: impl Any + Send + Sync) -> (Feeder, Subscription) {
        let queue = Arc::<Mutex<Queue>>::default();
        (Feeder(queue.clone()), Subscription { queue, _presence: Box::new(presence) })
    }

    pub(crate) fn with_outlet(self, outlet: Arc<dyn Outlet>) -> Subscription {
        lock(&self.queue).outlet = Some(outlet);
        self
    }

    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        poll_fn(|context| self.poll_next(context)).await.map(Dispatch::into_text)
    }

    pub(crate) fn poll_next(&mut self, context: &mut Context) -> Poll<Option<Dispatch>> {
        let mut queue = lock(&self.queue);
        match queue.unread.pop_front() {
            None if !queue.has_ended => {
                queue.reader.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
                Poll::Pending
            }
            message => Poll::Ready(message),
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut queue = lock(&self.queue);
        (queue.outlet, queue.reader) = (None, None);
    }
}

impl Feeder {
    /// [`Feeder::feed`], but on this thread if the socket is ready for it. That suits a few readers, and not a crowd.
    pub fn deliver(&self, message: &Dispatch) -> bool {
        let queue = lock(&self.0);
        let outlet = queue.outlet.as_ref().filter(|_| queue.unread.is_empty());
        match outlet.map_or(Handover::Declined, |outlet| outlet.hand_over(message)) {
            Handover::Sent => {}
            Handover::Begun => wake_reader(queue),
            Handover::Declined => {
                drop(queue);
                return self.feed(message.clone());
            }
        }
        true
    }

    /// False if the reader has gone or fallen behind.
    pub fn feed(&self, message: Dispatch) -> bool {
        let mut queue = lock(&self.0);
        let unread = &mut queue.unread;
        if message.is_state()
            && (unread.len() >= MOST_UNREAD / 2 || unread.iter().map(Dispatch::size).sum::<usize>() > MOST_BYTES_UNREAD)
        {
            unread.retain(|earlier| !earlier.is_outdated_by_a_state());
        }
        let backlog: usize = unread.iter().filter(|earlier| !earlier.is_state()).map(Dispatch::size).sum();
        if self.is_abandoned() || unread.len() >= MOST_UNREAD || backlog > MOST_BYTES_UNREAD {
            return false;
        }
        unread.push_back(message);
        wake_reader(queue);
        true
    }

    pub fn is_abandoned(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }

    pub fn has_room_to_spare(&self) -> bool {
        lock(&self.0).unread.len() < MOST_UNREAD / 2
    }
}

impl Drop for Feeder {
    fn drop(&mut self) {
        let mut queue = lock(&self.0);
        queue.has_ended = true;
        wake_reader(queue);
    }
}

fn wake_reader(mut queue: MutexGuard<Queue>) {
    let reader = queue.reader.take();
    drop(queue);
    reader.into_iter().for_each(Waker::wake);
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
