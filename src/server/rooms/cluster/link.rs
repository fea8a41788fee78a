//! A conversation between two nodes over core NATS: every frame arrives in order, or both ends learn that it broke.
//!
//! Frames are lines of JSON, cut into numbered messages that fit the server's limit. An empty one is a heartbeat.

use std::{marker::PhantomData, mem, time::Duration};

use anyhow::{Context, ensure};
use async_nats::{Client, Message, Subject, Subscriber, connection::State};
use futures_util::StreamExt;
use serde::{Serialize, de::DeserializeOwned};
use tokio::time::{Instant, timeout, timeout_at};

use crate::store::NodeId;

const HEARTBEAT: Duration = Duration::from_millis(500);
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
const NUMBER_SIZE: usize = size_of::<u64>();

/// Where a node is asked for links.
pub fn door_of(node: NodeId) -> String {
    format!("parlor.node.{}", node.0)
}

pub struct Link<Out, In> {
    nats: Client,
    inbox: Subscriber,
    own: Subject,
    peer: Subject,
    sending: Flow,
    receiving: Flow,
    frames: PhantomData<fn(Out) -> In>,
}

struct Flow {
    messages: u64,
    last_at: Instant,
    bytes: Vec<u8>,
}

impl<Out: Serialize, In: DeserializeOwned> Link<Out, In> {
    pub async fn dial(nats: Client, node: NodeId) -> anyhow::Result<Self> {
        ensure!(nats.connection_state() == State::Connected, "NATS is away");
        let mut link = Link::new(nats, door_of(node).into()).await?;
        link.publish(&[]).await?;
        link.peer = timeout(LONGEST_SILENCE, link.next_message()).await??.reply.context("no way to answer")?;
        Ok(link)
    }

    pub async fn accept(nats: Client, greeting: Message) -> anyhow::Result<Self> {
        let mut link = Link::new(nats, greeting.reply.context("no way to answer")?).await?;
        link.receiving.messages = 1;
        link.publish(&[]).await?;
        Ok(link)
    }

    pub fn queue(&mut self, frame: &Out) -> anyhow::Result<()> {
        serde_json::to_writer(&mut self.sending.bytes, frame)?;
        self.sending.bytes.push(b'\n');
        Ok(())
    }

    /// Sends what is queued, or a heartbeat if one is due.
    pub async fn flush(&mut self) -> anyhow::Result<()> {
        for part in mem::take(&mut self.sending.bytes).chunks(self.nats.max_payload() - NUMBER_SIZE) {
            self.publish(part).await?;
        }
        if self.sending.last_at.elapsed() >= HEARTBEAT { self.publish(&[]).await } else { Ok(()) }
    }

    /// Answers with no frames when it is time to flush. It can be cancelled without loss.
    pub async fn receive(&mut self) -> anyhow::Result<Vec<In>> {
        // Before reading, so that a node that was frozen does not act on what its caller has given up on.
        ensure!(self.receiving.last_at.elapsed() < LONGEST_SILENCE, "the other node has fallen silent");
        if let Ok(message) = timeout_at(self.sending.last_at + HEARTBEAT, self.next_message()).await {
            message?;
        }
        let bytes = &mut self.receiving.bytes;
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let frames = serde_json::Deserializer::from_slice(&bytes[..whole]).into_iter().collect::<Result<_, _>>()?;
        bytes.drain(..whole);
        Ok(frames)
    }

    async fn new(nats: Client, peer: Subject) -> anyhow::Result<Self> {
        let own = Subject::from(nats.new_inbox());
        let flow = || Flow { messages: 0, last_at: Instant::now(), bytes: Vec::new() };
        let inbox = timeout(LONGEST_SILENCE, nats.subscribe(own.clone())).await??;
        Ok(Link { nats, inbox, own, peer, sending: flow(), receiving: flow(), frames: PhantomData })
    }

    async fn publish(&mut self, part: &[u8]) -> anyhow::Result<()> {
        // The client would keep it, and send it long after its caller had been told to try again.
        ensure!(self.nats.connection_state() == State::Connected, "NATS is away");
        let payload = [&self.sending.messages.to_be_bytes(), part].concat();
        // With an address for replies, NATS says at once if nobody is listening.
        let publishing = self.nats.publish_with_reply(self.peer.clone(), self.own.clone(), payload.into());
        timeout(LONGEST_SILENCE, publishing).await??;
        (self.sending.messages, self.sending.last_at) = (self.sending.messages + 1, Instant::now());
        Ok(())
    }

    async fn next_message(&mut self) -> anyhow::Result<Message> {
        let message = self.inbox.next().await.context("the NATS client has stopped")?;
        ensure!(message.status.is_none(), "the other node is not listening");
        ensure!(self.receiving.last_at.elapsed() < LONGEST_SILENCE, "a message came too late");
        let part =
            message.payload.strip_prefix(&self.receiving.messages.to_be_bytes()).context("a message was lost")?;
        self.receiving.bytes.extend_from_slice(part);
        (self.receiving.messages, self.receiving.last_at) = (self.receiving.messages + 1, Instant::now());
        Ok(message)
    }
}
