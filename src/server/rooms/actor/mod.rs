//! The task that runs one room: decide, commit, and only then tell.

mod acting;
mod outage;
mod reading;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use parlor_games::{
    Game, Millis,
    room::{Context, Person, PlayerId, SystemCommand},
};
use parlor_protocol::{Problem, socket::ServerMessage};
use tokio::{sync::mpsc::Receiver, task::yield_now};

use self::outage::Outage;
use super::{
    archive::LoadError,
    bots::PendingMove,
    call::{Answer, Call, Caller, Request},
    ledger::Ledger,
    names::NameBook,
    presence::Presence,
    registry::{Mailbox, Registry},
    replay_queue::ReplayQueue,
    state::Render,
    submission::LoggedAction,
    watchers::Watchers,
};
use crate::{Clock, random::entropy, store::StoreError};

const CALLS_PER_COMMIT: usize = 256;
/// How long a busy room keeps its thread from the others.
const LONGEST_SLICE: Duration = Duration::from_millis(1);
/// Longer than any absence that a rule asks about, since who was seen when is kept only in memory.
const IDLE_AFTER: Millis = 5 * 60 * 1000;

struct Actor<G: Game> {
    registry: Arc<Registry>,
    clock: Clock,
    outage: Option<Outage>,
    ledger: Ledger<G>,
    watchers: Watchers<G>,
    render_typed: Render<G>,
    presence: Presence,
    replays: ReplayQueue,
    pending_move: Option<PendingMove<G>>,
}

/// Runs until the room is idle. A commit that may or may not have been made ends it too, and the next call loads the
/// room as the store has it.
pub async fn run<G: Game>(mailbox: &mut Mailbox, render_typed: Render<G>) -> Result<(), LoadError> {
    let mut actor = Box::pin(Actor::<G>::load(mailbox, render_typed)).await?;
    let (clock, mut calls) = (actor.clock, Vec::new());
    let (mut alarm, mut active_at) = (clock.alarm(), clock.now());
    loop {
        let bot = actor.ledger.room.next_bot().filter(|_| actor.pending_move.is_none() && actor.outage.is_none());
        let retry_at = actor.outage.map(|outage| outage.retry_at);
        let times = [retry_at, actor.deadline(), bot.map(|bot| bot.due), actor.watchers.due()];
        let next = times.into_iter().flatten().fold(active_at + IDLE_AFTER, Millis::min);
        tokio::select! {
            biased;
            () = alarm.ring_at(next) => {
                let is_due = |time: Option<Millis>| time == Some(next);
                if is_due(retry_at) {
                    Box::pin(actor.catch_up()).await?;
                } else if is_due(actor.deadline()) {
                    actor.meet_deadline();
                    // A crowd's news is gathered, but a reveal does not wait.
                    actor.watchers.hurry();
                    actor.commit().await?;
                } else if is_due(bot.map(|bot| bot.due)) {
                    actor.pending_move = bot.map(|bot| mailbox.registry.bots.think(&actor.ledger.room, bot));
                } else if is_due(actor.watchers.due()) {
                    actor.watchers.tell(&actor.ledger, clock.now());
                } else if !actor.watchers.any() {
                    mailbox.close_if(Receiver::is_empty);
                }
            }
            chosen = PendingMove::chosen(actor.pending_move.as_mut()) => {
                actor.move_bot(chosen)?;
                actor.commit().await?;
            }
            received = mailbox.calls.recv_many(&mut calls, CALLS_PER_COMMIT) => {
                if received == 0 {
                    return Ok(());
                }
                actor.serve(calls.drain(..)).await?;
            }
            () = actor.presence.disconnection(), if actor.watchers.any_talk() => {}
        }
        active_at = clock.now();
        actor.watchers.tell_presence(active_at, || actor.presence.connected_seats(&actor.ledger.room.roster));
    }
}

impl<G: Game> Actor<G> {
    async fn load(
        Mailbox { registry, room, claim, .. }: &Mailbox,
        render_typed: Render<G>,
    ) -> Result<Box<Self>, LoadError> {
        let clock = registry.clock;
        let ledger = Ledger::load(&registry.store, room.clone(), *claim).await?;

        // Nobody's absence includes a time when they could not have been seen.
        let presence = Presence::new(clock, registry.settled_since().max(ledger.room.changed_at));
        let mut actor = Box::new(Actor {
            registry: registry.clone(),
            outage: None,
            clock,
            ledger,
            watchers: Watchers::default(),
            render_typed,
            presence,
            replays: registry.replayers.queue(),
            pending_move: None,
        });
        actor.catch_up().await?;
        Ok(actor)
    }

    /// Actions share one commit. All else waits for it, so that nothing is shown that could be lost.
    async fn serve(&mut self, calls: impl ExactSizeIterator<Item = Call>) -> Result<(), LoadError> {
        let (mut decided, mut later, mut slice) = (Vec::with_capacity(calls.len()), Vec::new(), None);
        for Call { request, reply } in calls {
            share_thread(&mut slice).await;
            let writes = matches!(*request, Request::Act(_) | Request::System(_));
            if writes && self.outage.is_some() && decided.is_empty() {
                Box::pin(self.catch_up()).await?;
            }
            // The clock decides what was in time, not the order in which this task heard of things.
            self.meet_deadline();
            let outcome = match *request {
                _ if writes && self.outage.is_some() => Err(Problem::try_again()),
                Request::Act(act) => self.act(act).await?,
                Request::System(command) => {
                    self.execute_system(command, &self.context());
                    Ok(Answer::Done)
                }
                request => {
                    later.push((request, reply));
                    continue;
                }
            };
            decided.push((reply, outcome, self.ledger.room.version));
        }
        self.commit().await?;
        for (reply, outcome, version) in decided {
            reply.send(if version <= self.ledger.room.version { outcome } else { Err(Problem::try_again()) });
        }
        slice = None;
        for (request, reply) in later {
            share_thread(&mut slice).await;
            match request {
                Request::Read(caller, read) => self.read(caller, read, reply),
                Request::Say(caller, message) => {
                    reply.send(Box::pin(self.say(caller, message)).await.map(Answer::Said))
                }
                Request::React(caller, reaction) => reply.send(self.react(caller, reaction).map(|()| Answer::Done)),
                Request::Refresh => reply.send(Ok(Box::pin(self.refresh()).await.map(|()| Answer::Done)?)),
                Request::Resync => {
                    self.watchers = Watchers::default();
                    reply.send(Ok(Answer::Done));
                }
                Request::Evict => return Err(LoadError::NotFound),
                Request::Act(_) | Request::System(_) | Request::Wake => {}
            }
        }
        Ok(())
    }

    async fn commit(&mut self) -> Result<(), LoadError> {
        if !self.ledger.is_written() {
            match self.registry.store.commit(self.ledger.take_commit()).await {
                Err(error) if error.is_turned_down() => Box::pin(self.roll_back(error)).await?,
                outcome => outcome?,
            }
        }
        self.watchers.tell(&self.ledger, self.clock.now());
        Ok(())
    }

    async fn refresh(&mut self) -> Result<(), StoreError> {
        let book = NameBook::of(self.registry.store.members(&self.ledger.id).await?);
        let news =
            |Person { name, avatar, .. }: &Person| ServerMessage::Avatar { name: name.clone(), avatar: avatar.clone() };
        match book.new_pictures_since(&self.ledger.book) {
            _ if book.names == self.ledger.book.names => {}
            Some(changed) => self.watchers.tell_pictures(&Vec::from_iter(changed.into_iter().map(news))),
            // Each socket subscribes again, and so gets the state with the new names.
            None => self.watchers = Watchers::default(),
        }
        self.ledger.book = book;
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        self.ledger.room.deadline().filter(|_| self.outage.is_none())
    }

    fn meet_deadline(&mut self) {
        if self.deadline().is_some_and(|deadline| deadline <= self.clock.now()) {
            self.execute_system(SystemCommand::Deadline, &self.context());
        }
    }

    fn execute_system(&mut self, command: SystemCommand, context: &Context) {
        let (action, veil) = (LoggedAction::named(&command), self.ledger.room.veil());
        if let Some(entry) = self.ledger.room.execute_system(command, context) {
            self.ledger.record(&entry, None, action, None);
            self.watchers.note(&entry, &veil, &self.ledger);
        }
    }

    fn recognise(&self, caller: Caller) -> PlayerId {
        let player = self.ledger.book.player_of(caller, &self.ledger.room.roster);
        self.presence.touch(player);
        player
    }

    fn context(&self) -> Context {
        let roster = &self.ledger.room.roster;
        let host_absent_for = roster.host.map_or(0, |host| self.presence.absent_for(roster.members[host].player));
        Context {
            now: self.clock.now(),
            entropy: entropy(),
            host_absent_for,
            erased: self.ledger.book.erased_seats(roster),
            ..Context::default()
        }
    }
}

async fn share_thread(slice_began: &mut Option<Instant>) {
    match slice_began {
        Some(began) if began.elapsed() <= LONGEST_SLICE => return,
        Some(_) => yield_now().await,
        None => {}
    }
    *slice_began = Some(Instant::now());
}
