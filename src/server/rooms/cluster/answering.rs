//! The end of a link that has the rooms: it puts another node's calls to them, and sends back what they say.

use std::{collections::HashMap, sync::Arc};

use async_nats::{Client, Message};
use futures_util::{
    FutureExt, StreamExt,
    stream::{self, AbortHandle, BoxStream, SelectAll},
};
use tokio_util::sync::CancellationToken;

use super::{
    frames::{CallNumber, FromOwner, ToOwner},
    link::Link,
};
use crate::rooms::{
    call::{Answer, Outcome},
    registry::Registry,
};

const FRAMES_PER_FLUSH: usize = 1024;

pub async fn run(nats: Client, greeting: Message, registry: Arc<Registry>, handed_over: CancellationToken) {
    let conversation = async {
        let link = Link::accept(nats, greeting).await?;
        Answerer { link, under_way: HashMap::new(), responses: SelectAll::new() }.converse(registry, handed_over).await
    };
    if let Err(error) = conversation.await {
        tracing::info!(%error, "a link from another node has ended");
    }
}

struct Answerer {
    link: Link<FromOwner, ToOwner>,
    under_way: HashMap<CallNumber, AbortHandle>,
    responses: SelectAll<BoxStream<'static, FromOwner>>,
}

impl Answerer {
    async fn converse(mut self, registry: Arc<Registry>, handed_over: CancellationToken) -> anyhow::Result<()> {
        loop {
            tokio::select! {
                frames = self.link.receive() => frames?.into_iter().for_each(|frame| self.take(frame, &registry)),
                Some(first) = self.responses.next() => self.queue_ready(first)?,
                () = handed_over.cancelled() => break,
            }
            self.link.flush().await?;
        }
        while let Some(first) = self.responses.next().await {
            self.queue_ready(first)?;
        }
        self.link.queue(&FromOwner::Farewell)?;
        self.link.flush().await
    }

    fn take(&mut self, frame: ToOwner, registry: &Arc<Registry>) {
        match frame {
            ToOwner::Ask(number, room, request) => {
                let response = registry.ask(&room, *request).map(move |outcome| response(number, outcome));
                let (response, handle) = stream::abortable(response.flatten_stream());
                self.under_way.insert(number, handle);
                self.responses.push(response.boxed());
            }
            ToOwner::Unsubscribe(number) => self.under_way.remove(&number).iter().for_each(AbortHandle::abort),
        }
    }

    /// A message for several sockets crosses once.
    fn queue_ready(&mut self, first: FromOwner) -> anyhow::Result<()> {
        let mut frames = vec![first];
        for frame in std::iter::from_fn(|| self.responses.next().now_or_never()?).take(FRAMES_PER_FLUSH) {
            match (frames.last_mut(), frame) {
                (Some(FromOwner::Message(all, text)), FromOwner::Message(more, same)) if *text == same => {
                    all.extend(more)
                }
                (_, frame) => frames.push(frame),
            }
        }
        for frame in &frames {
            if let FromOwner::Answer(number, _) | FromOwner::Ended(number) = frame {
                self.under_way.remove(number);
            }
            self.link.queue(frame)?;
        }
        Ok(())
    }
}

fn response(number: CallNumber, outcome: Outcome) -> BoxStream<'static, FromOwner> {
    let Ok(Answer::Subscription(mut subscription)) = outcome else {
        return stream::iter([FromOwner::Answer(number, outcome)]).boxed();
    };
    let messages = stream::poll_fn(move |context| subscription.poll_next(context));
    stream::iter([FromOwner::Subscribed(number)])
        .chain(messages.map(move |text| FromOwner::Message(vec![number], text.into_text().to_string())))
        .chain(stream::iter([FromOwner::Ended(number)]))
        .boxed()
}
