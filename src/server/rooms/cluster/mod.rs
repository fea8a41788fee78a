//! Reaching the rooms that other nodes own. Each node has one link to each other, which carries all their rooms.

mod answering;
mod asking;
mod frames;
mod link;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use async_nats::{Client, ConnectOptions, ServerAddr};
use futures_util::StreamExt;
use moka::sync::Cache;
use parlor_protocol::{Problem, RoomId};
use percent_encoding::percent_decode_str;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    call::{Answer, Call, Outcome, Request},
    registry::Registry,
};
use crate::{metrics::METRICS, store::NodeId};

/// For how long a call follows a room that is changing hands.
const PURSUIT: Duration = Duration::from_secs(1);
const MOST_HOPS: usize = 32;
const QUEUE_SIZE: usize = 16 * 1024;

pub struct Cluster {
    node: NodeId,
    nats: Client,
    registry: Arc<Registry>,
    /// Only a guess: a node that no longer has the room says so.
    owners: Cache<RoomId, NodeId>,
    links: Mutex<HashMap<NodeId, mpsc::Sender<asking::Errand>>>,
    handed_over: CancellationToken,
    answerers: TaskTracker,
}

/// # Errors
/// If none of these servers can be reached now. Later, the client reconnects for ever.
pub async fn connect_to_nats(urls: &[String]) -> anyhow::Result<Client> {
    let servers: Vec<ServerAddr> = urls.iter().map(|url| url.trim().parse()).collect::<Result<_, _>>()?;
    let options = ConnectOptions::new()
        .name("parlor")
        .ping_interval(Duration::from_secs(2))
        .reconnect_delay_callback(|attempts| Duration::from_millis(100 * attempts.min(5) as u64));
    // The client does not read them from the address.
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let options = match servers.first().map(|server| (server.username(), server.password())) {
        Some((Some(user), Some(password))) => options.user_and_password(decoded(user), decoded(password)),
        Some((Some(token), None)) => options.token(decoded(token)),
        _ => options,
    };
    Ok(options.connect(servers).await?)
}

impl Cluster {
    pub async fn join(nats: Client, registry: Arc<Registry>, node: NodeId) -> anyhow::Result<Arc<Cluster>> {
        let mut greetings = nats.subscribe(link::door_of(node)).await?;
        let cluster = Arc::new(Cluster {
            node,
            nats,
            registry,
            owners: Cache::builder().max_capacity(500_000).time_to_idle(Duration::from_mins(10)).build(),
            links: Mutex::default(),
            handed_over: CancellationToken::new(),
            answerers: TaskTracker::new(),
        });
        let own = cluster.clone();
        tokio::spawn(cluster.handed_over.clone().run_until_cancelled_owned(async move {
            while let Some(greeting) = greetings.next().await {
                let Cluster { nats, registry, handed_over, answerers, .. } = &*own;
                answerers.spawn(answering::run(nats.clone(), greeting, registry.clone(), handed_over.clone()));
            }
        }));
        Ok(cluster)
    }

    /// Asks again only where it is certain that nothing was done.
    pub async fn ask(&self, room: &RoomId, request: Request) -> Outcome {
        let (started, mut owner) = (Instant::now(), self.owners.get(room));
        for _ in 0..MOST_HOPS {
            let outcome = match owner {
                Some(node) => self.forward(node, room, request.clone()).await,
                None => self.registry.ask(room, request.clone()).await,
            };
            let Ok(Answer::Elsewhere(next)) = outcome else { return outcome };
            owner = next.filter(|&node| node != self.node);
            if let Some(node) = owner {
                self.owners.insert(room.clone(), node);
                continue;
            }
            self.owners.invalidate(room);
            if started.elapsed() > PURSUIT {
                break;
            }
            sleep(Duration::from_millis(10) + started.elapsed() / 2).await;
        }
        Err(Problem::try_again())
    }

    /// Call this once the rooms have stopped and the lease is given up.
    pub async fn leave(&self) {
        self.handed_over.cancel();
        self.answerers.close();
        self.answerers.wait().await;
        let _ = self.nats.flush().await;
    }

    fn forward(&self, node: NodeId, room: &RoomId, request: Request) -> impl Future<Output = Outcome> + use<> {
        METRICS.forwarded_calls.inc();
        let mut links = self.links.lock().unwrap_or_else(PoisonError::into_inner);
        if links.get(&node).is_none_or(mpsc::Sender::is_closed) {
            let (link, errands) = mpsc::channel(QUEUE_SIZE);
            tokio::spawn(asking::run(self.nats.clone(), node, errands));
            links.retain(|_, link| !link.is_closed());
            links.insert(node, link);
        }
        let (call, outcome) = Call::new(request);
        if let Err(refused) = links[&node].try_send((room.clone(), call)) {
            refused.into_inner().1.reply.send_elsewhere();
        }
        outcome
    }
}
