//! The end of a link that has the players: it sends their calls, and feeds their sockets.

use std::{collections::HashMap, ops::ControlFlow};

use async_nats::Client;
use futures_util::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};
use parlor_protocol::RoomId;
use tokio::sync::{mpsc, oneshot};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::{
    frames::{CallNumber, FromOwner, ToOwner},
    link::Link,
};
use crate::{
    rooms::{
        Dispatch, Subscription,
        call::{Answer, Call, Outcome, Reply},
        subscription::Feeder,
    },
    store::NodeId,
};

const CALLS_PER_MESSAGE: usize = 256;

pub type Errand = (RoomId, Call);

/// Runs until the link ends. Sockets then subscribe again, and callers whose answers were lost are told to try again.
pub async fn run(nats: Client, owner: NodeId, mut errands: mpsc::Receiver<Errand>) {
    let conversation = async { Asker::default().converse(Link::dial(nats, owner).await?, &mut errands).await };
    if let Err(error) = conversation.await {
        tracing::warn!(node = owner.0, %error, "cannot reach a node");
    }
    errands.close();
    while let Some((_, unsent)) = errands.recv().await {
        unsent.reply.send_elsewhere();
    }
}

#[derive(Default)]
struct Asker {
    calls: CallNumber,
    unanswered: HashMap<CallNumber, Reply>,
    subscribers: HashMap<CallNumber, Feeder>,
    /// Each completes when its subscription is dropped.
    departures: FuturesUnordered<BoxFuture<'static, CallNumber>>,
}

impl Asker {
    async fn converse(
        mut self,
        mut link: Link<ToOwner, FromOwner>,
        errands: &mut mpsc::Receiver<Errand>,
    ) -> anyhow::Result<()> {
        let mut batch = Vec::new();
        loop {
            tokio::select! {
                frames = link.receive() => for frame in frames? {
                    if self.take(frame).is_break() {
                        return Ok(());
                    }
                },
                1.. = errands.recv_many(&mut batch, CALLS_PER_MESSAGE) => for (room, Call { request, reply }) in batch.drain(..) {
                    self.calls += 1;
                    self.unanswered.insert(self.calls, reply);
                    link.queue(&ToOwner::Ask(self.calls, room, request))?;
                },
                Some(number) = self.departures.next() => {
                    self.subscribers.remove(&number);
                    link.queue(&ToOwner::Unsubscribe(number))?;
                }
            }
            link.flush().await?;
        }
    }

    fn take(&mut self, frame: FromOwner) -> ControlFlow<()> {
        match frame {
            FromOwner::Answer(number, outcome) => self.answer(number, outcome),
            FromOwner::Subscribed(number) => {
                let (present, departed) = oneshot::channel::<()>();
                let (feeder, subscription) = Subscription::holding(present);
                self.subscribers.insert(number, feeder);
                self.departures.push(departed.map(move |_| number).boxed());
                self.answer(number, Ok(Answer::Subscription(subscription)));
            }
            FromOwner::Message(numbers, text) => {
                let text = Dispatch::from(Utf8Bytes::from(text));
                for number in numbers {
                    if self.subscribers.get(&number).is_some_and(|feeder| !feeder.feed(text.clone())) {
                        self.subscribers.remove(&number);
                    }
                }
            }
            FromOwner::Ended(number) => _ = self.subscribers.remove(&number),
            FromOwner::Farewell => {
                self.unanswered.drain().for_each(|(_, reply)| reply.send_elsewhere());
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn answer(&mut self, number: CallNumber, outcome: Outcome) {
        if let Some(reply) = self.unanswered.remove(&number) {
            reply.send(outcome);
        }
    }
}
