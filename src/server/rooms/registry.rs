//! Which rooms are in this node's memory. A room is loaded by the first call for it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use parlor_games::Millis;
use parlor_protocol::{Problem, RoomId};
use tokio::sync::{Notify, OnceCell, Semaphore, SemaphorePermit, mpsc};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    GameKind,
    archive::LoadError,
    bots::BotPool,
    call::{Answer, Call, Outcome, Request},
    lease::Lease,
    replay_queue::Replayers,
};
use crate::{
    Clock,
    metrics::{Counted, METRICS},
    store::{Claim, NodeId, Ownership, Store, StoreError},
};

/// Room for every player of the largest game to act at once.
const MAILBOX_SIZE: usize = 2048;
/// With so many unanswered, the server is overloaded, and a refusal is kinder than a wait.
const MOST_ACTIONS_AT_ONCE: usize = 4096;
const WAKE_EVERY: Duration = Duration::from_secs(5);

pub struct Registry {
    pub store: Store,
    pub clock: Clock,
    /// Only on a database that nodes share.
    pub lease: Option<Lease>,
    pub bots: BotPool,
    pub replayers: Replayers,
    /// Has the rooms that are due looked for at once.
    pub alarm: Notify,
    pub games: &'static [GameKind],
    actions: Semaphore,
    run_noted: OnceCell<()>,
    live: Mutex<HashMap<RoomId, mpsc::Sender<Call>>>,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Registry {
    pub async fn start(store: Store, clock: Clock, games: &'static [GameKind]) -> Result<Arc<Registry>, Problem> {
        let bots = BotPool::one_for_each_core().map_err(|error| {
            tracing::error!(%error, "cannot start the bots' threads");
            Problem::try_again()
        })?;
        let lease = if store.is_shared() { Some(Lease::take(&store, clock).await?) } else { None };
        let registry = Arc::new(Registry {
            store,
            clock,
            lease,
            bots,
            replayers: Replayers::default(),
            actions: Semaphore::new(MOST_ACTIONS_AT_ONCE),
            alarm: Notify::new(),
            run_noted: OnceCell::new(),
            games,
            live: Mutex::default(),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        });
        // On a full disk the server still starts, and this is tried again.
        let _ = registry.note_run().await;
        registry
            .tasks
            .spawn(registry.stopping.clone().run_until_cancelled_owned(registry.clone().run_background_work()));
        Ok(registry)
    }

    /// Stores when this run of the server began, so that clocks get the time before it back. A lease has done so.
    pub async fn note_run(&self) -> Result<(), StoreError> {
        let begin = async || if self.lease.is_some() { Ok(()) } else { self.store.begin_run(self.clock.now()).await };
        self.run_noted.get_or_try_init(begin).await.copied()
    }

    pub fn kind(&self, game: &str) -> Option<&'static GameKind> {
        self.games.iter().find(|kind| kind.name.eq_ignore_ascii_case(game))
    }

    /// A place among the actions that are under way.
    pub fn admit_action(&self) -> Result<SemaphorePermit<'_>, Problem> {
        self.actions.try_acquire().map_err(|_| Problem::try_again())
    }

    /// The request is delivered at once, whether or not its outcome is awaited.
    pub fn ask(self: &Arc<Self>, room: &RoomId, request: Request) -> impl Future<Output = Outcome> + use<> {
        let (call, outcome) = Call::new(request);
        let mut live = self.live();
        if self.stopping.is_cancelled() || !self.may_host() {
            call.reply.send_elsewhere();
        } else if let Some(mailbox) = live.get(room) {
            let _ = mailbox.try_send(call);
        } else {
            let (mailbox, calls) = mpsc::channel(MAILBOX_SIZE);
            let _ = mailbox.try_send(call);
            live.insert(room.clone(), mailbox);
            self.tasks.spawn(host(Mailbox { registry: self.clone(), room: room.clone(), calls, claim: None }));
        }
        outcome
    }

    /// Whether any node has the room in memory.
    pub async fn is_loaded(&self, room: &RoomId) -> bool {
        match self.lease {
            Some(_) => !matches!(self.store.owner_of(room).await, Ok(None)),
            None => self.live().contains_key(room),
        }
    }

    /// Since when this node could have seen each player who was present.
    pub fn settled_since(&self) -> Millis {
        self.lease.as_ref().map_or(self.clock.started_at(), Lease::settled_since)
    }

    /// Each room answers the calls that it has, and ends.
    pub fn unload_all(&self) {
        self.live().clear();
    }

    pub async fn stop(&self) {
        self.stopping.cancel();
        self.unload_all();
        self.tasks.close();
        self.tasks.wait().await;
        let _ = self.note_alive().await;
        if let Some(lease) = &self.lease {
            // Failing this, it runs out.
            let _ = self.store.give_up_lease(lease.node).await;
        }
    }

    async fn note_alive(&self) -> Result<(), StoreError> {
        self.note_run().await?;
        self.store.note_alive(self.clock.now()).await
    }

    pub fn may_host(&self) -> bool {
        self.lease.as_ref().is_none_or(Lease::is_held)
    }

    fn live(&self) -> MutexGuard<'_, HashMap<RoomId, mpsc::Sender<Call>>> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn run_background_work(self: Arc<Self>) {
        match &self.lease {
            Some(lease) => {
                let look_again = || self.alarm.notify_one();
                tokio::join!(
                    self.wake_due_rooms(),
                    lease.keep(&self.store, || self.unload_all(), look_again),
                    lease.watch_other_nodes(&self.store, look_again),
                );
            }
            None => self.wake_due_rooms().await,
        }
    }

    /// Keeps bots and timers going after a restart or a failure, with nobody connected.
    async fn wake_due_rooms(self: &Arc<Self>) {
        loop {
            if self.may_host() {
                match self.due_rooms().await {
                    Ok(rooms) => rooms.iter().for_each(|room| drop(self.ask(room, Request::Wake))),
                    Err(error) => tracing::error!(%error, "cannot list the rooms that are due"),
                }
                if let Err(error) = self.note_alive().await {
                    tracing::error!(%error, "cannot note that the server is alive");
                }
            }
            let _ = tokio::time::timeout(WAKE_EVERY, self.alarm.notified()).await;
        }
    }

    async fn due_rooms(&self) -> Result<Vec<RoomId>, StoreError> {
        let horizon = self.clock.now() + 2 * WAKE_EVERY.as_millis() as Millis;
        match &self.lease {
            Some(lease) => self.store.rooms_due_for(lease.node, horizon).await,
            None => self.store.rooms_due_by(horizon).await,
        }
    }
}

/// A room's place in the registry. It is given up when dropped, by a panic too.
pub struct Mailbox {
    pub registry: Arc<Registry>,
    pub room: RoomId,
    pub calls: mpsc::Receiver<Call>,
    pub claim: Option<Claim>,
}

impl Mailbox {
    /// Calls are delivered under the same lock, so none can slip in between the check and the close.
    pub fn close_if(&mut self, condition: fn(&mpsc::Receiver<Call>) -> bool) {
        let mut live = self.registry.live();
        if !self.calls.is_closed() && condition(&self.calls) {
            live.remove(&self.room);
        }
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.close_if(|_| true);
    }
}

async fn host(mut mailbox: Mailbox) {
    let (registry, room) = (mailbox.registry.clone(), mailbox.room.clone());
    let outcome = match run(&mut mailbox).await {
        Err(error @ LoadError::Unreadable(_)) => {
            let _ = Box::pin(registry.store.cancel_wake_up(&room)).await;
            Err(error.into_problem(&room))
        }
        outcome => outcome.map_err(|error| error.into_problem(&room)),
    };
    mailbox.close_if(|_| true);
    while let Some(call) = mailbox.calls.recv().await {
        call.reply.send(outcome.clone().map(Answer::Elsewhere));
    }
    if let Some(claim) = mailbox.claim.filter(|_| !registry.stopping.is_cancelled()) {
        // Failing this, calls still come here, and the room is claimed again.
        let _ = Box::pin(registry.store.release(&room, claim)).await;
    }
}

/// Answers with the node that has the room, if this one could not claim it.
async fn run(mailbox: &mut Mailbox) -> Result<Option<NodeId>, LoadError> {
    let registry = mailbox.registry.clone();
    let game = Box::pin(registry.store.game_of(&mailbox.room)).await?.ok_or(LoadError::NotFound)?;
    let kind = registry.kind(&game).ok_or_else(|| LoadError::Unreadable(format!("unknown game {game:?}")))?;
    if let Some(lease) = &registry.lease {
        match Box::pin(registry.store.claim(&mailbox.room, lease.node)).await? {
            Ownership::Ours(claim) => mailbox.claim = Some(claim),
            Ownership::Theirs(owner) => return Ok(owner),
        }
    }
    let _counted = Counted::among(&METRICS.rooms);
    (kind.run)(mailbox).await.map(|()| None)
}
