//! Telling a room's sockets what has been committed.

use std::{
    any::Any,
    collections::BTreeMap,
    mem,
    task::{Context, Poll},
};

use parlor_games::{
    Game, Millis, Seat,
    room::{Entry, PlayerId, Veil, Version},
};
use parlor_protocol::{
    ChatMessage, Reaction, Snapshot,
    socket::{Interest, ServerMessage, Shape, Stream},
    to_text,
};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::{ledger::Ledger, presence::Connection, state::Render};

/// A watcher with this many messages unread has fallen behind.
const QUEUE_SIZE: usize = 64;
/// With more watchers than this, changes are gathered.
const CROWD: usize = 24;
const GATHER_FOR: Millis = 100;
/// A screen has no room for more reactions than this lets through.
const BETWEEN_REACTIONS: Millis = 50;

/// A stream of encoded messages that starts with the whole state. It ends if its reader falls behind
/// or the room is reloaded, and subscribing again is the resync.
pub struct Subscription {
    messages: mpsc::Receiver<Utf8Bytes>,
    _presence: Box<dyn Any + Send + Sync>,
}

impl Subscription {
    /// With what feeds it. Dropping `presence` tells the room that the viewer has gone.
    pub(super) fn holding(presence: impl Any + Send + Sync) -> (mpsc::Sender<Utf8Bytes>, Subscription) {
        let (queue, messages) = mpsc::channel(QUEUE_SIZE);
        (queue, Subscription { messages, _presence: Box::new(presence) })
    }

    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        self.messages.recv().await
    }

    pub(super) fn poll_next(&mut self, context: &mut Context) -> Poll<Option<Utf8Bytes>> {
        self.messages.poll_recv(context)
    }
}

struct Watcher<G: Game> {
    render: Render<G>,
    viewer: Option<PlayerId>,
    interest: Interest,
    version: Version,
    queue: mpsc::Sender<Utf8Bytes>,
    is_screen: bool,
}

/// An entry as spectators see it, and as the few who see more do, each as a JSON array.
struct News {
    version: Version,
    needs_resync: bool,
    public: String,
    inside: Vec<(PlayerId, String)>,
}

impl News {
    fn private_to(&self, viewer: Option<PlayerId>) -> Option<&String> {
        self.inside.iter().find(|(insider, _)| Some(*insider) == viewer).map(|(_, events)| events)
    }
}

#[derive(Default)]
pub struct Watchers<G: Game> {
    all: Vec<Watcher<G>>,
    untold: Vec<News>,
    told_at: Millis,
    /// None if someone who wants talk has not been told.
    told_present: Option<Vec<Seat>>,
    any_talk: bool,
    reacted_at: Millis,
}

impl<G: Game> Watchers<G> {
    pub fn add(
        &mut self,
        viewer: Option<PlayerId>,
        interest: Interest,
        (shape, render): (Shape, Render<G>),
        current: Snapshot,
        connection: Option<Connection>,
    ) -> Subscription {
        let (queue, subscription) = Subscription::holding(connection);
        let version = current.version;
        let _ = queue.try_send(state_update(current));
        self.drop_closed();
        self.all.push(Watcher {
            render,
            viewer,
            interest,
            version,
            queue,
            is_screen: viewer.is_none() && shape == Shape::Typed,
        });
        if interest.talk {
            (self.any_talk, self.told_present) = (true, None);
        }
        subscription
    }

    pub fn any(&mut self) -> bool {
        self.drop_closed();
        !self.all.is_empty()
    }

    /// Call this straight after the entry is made, while the seats are as it left them.
    pub fn note(&mut self, entry: &Entry<G>, veil: &Veil<G>, ledger: &Ledger<G>) {
        if !self.all.is_empty() {
            let seen_by = |viewer| to_text(&entry.seen_through(veil, viewer, &ledger.room.roster, &ledger.book.names));
            let roster = &ledger.room.roster;
            let is_watching = |&player: &PlayerId| self.all.iter().any(|watcher| watcher.viewer == Some(player));
            let insiders: Vec<_> = match veil.is_drawn() {
                true => roster.members.iter().map(|member| member.player).filter(is_watching).collect(),
                false => entry.insiders(roster).collect(),
            };
            let inside = insiders.into_iter().map(|player| (player, seen_by(Some(player)))).collect();
            self.untold.push(News {
                version: entry.index,
                needs_resync: entry.needs_resync(),
                public: seen_by(None),
                inside,
            });
        }
    }

    /// When what has been noted should be told.
    pub fn due(&self) -> Option<Millis> {
        let wait = if self.all.len() > CROWD { GATHER_FOR } else { 0 };
        (!self.untold.is_empty()).then_some(self.told_at + wait)
    }

    /// Call this only when the ledger is written.
    pub fn tell(&mut self, ledger: &Ledger<G>, now: Millis) {
        let untold = mem::take(&mut self.untold);
        let latest = ledger.room.version;
        let per_message = if self.all.len() > CROWD || untold.len() > QUEUE_SIZE / 2 { untold.len() } else { 1 };
        // Most watchers get the same messages, which are encoded once.
        let mut encoded = BTreeMap::new();
        self.all.retain_mut(|watcher| {
            let Watcher { viewer, version, .. } = *watcher;
            let unseen = &untold[untold.partition_point(|news| news.version <= version)..];
            watcher.version = latest;
            let wants_events = watcher.interest.stream == Stream::Events;
            let took_events = !wants_events
                || unseen.chunks(per_message.max(1)).all(|news| {
                    let insider = viewer.filter(|_| news.iter().any(|news| news.private_to(viewer).is_some()));
                    let message = encoded.entry((news[0].version, insider)).or_insert_with(|| events(news, insider));
                    watcher.queue.try_send(message.clone()).is_ok()
                });
            let needs_state = unseen.iter().any(|news| !wants_events || news.needs_resync);
            let state = || state_update(ledger.state_for(viewer, watcher.render, now).into());
            took_events && (!needs_state || watcher.queue.try_send(state()).is_ok())
        });
        self.told_at = now;
    }

    pub fn tell_presence(&mut self, present: impl FnOnce() -> Vec<Seat>) {
        let Some(seats) = self.any_talk.then(present).filter(|seats| self.told_present.as_ref() != Some(seats)) else {
            return;
        };
        self.told_present = Some(seats.clone());
        self.talk(&ServerMessage::Presence { seats }, |_| true);
    }

    pub fn tell_chat(&mut self, message: &ChatMessage, may_hear: impl Fn(PlayerId) -> bool) {
        self.talk(&ServerMessage::Chat { message: message.clone() }, |viewer| viewer.is_some_and(&may_hear));
    }

    /// One that comes too soon after another is dropped, and none can make a screen fall behind.
    pub fn tell_reaction(&mut self, seat: Seat, reaction: Reaction, now: Millis) {
        if now - self.reacted_at >= BETWEEN_REACTIONS {
            self.reacted_at = now;
            let message = encode(&ServerMessage::Reaction { seat, reaction });
            let screens =
                self.all.iter().filter(|watcher| watcher.is_screen && watcher.queue.capacity() > QUEUE_SIZE / 2);
            screens.for_each(|screen| _ = screen.queue.try_send(message.clone()));
        }
    }

    fn talk(&mut self, message: &ServerMessage, may_hear: impl Fn(Option<PlayerId>) -> bool) {
        let message = encode(message);
        self.all.retain(|watcher| {
            !(watcher.interest.talk && may_hear(watcher.viewer)) || watcher.queue.try_send(message.clone()).is_ok()
        });
    }

    fn drop_closed(&mut self) {
        self.all.retain(|watcher| !watcher.queue.is_closed());
    }
}

fn state_update(Snapshot { version, state, .. }: Snapshot) -> Utf8Bytes {
    encode(&ServerMessage::StateUpdate { version, state })
}

/// [`ServerMessage::Events`], spliced from what is encoded already, since serde would read it all again.
fn events(news: &[News], viewer: Option<PlayerId>) -> Utf8Bytes {
    let arrays = news.iter().map(|news| news.private_to(viewer).unwrap_or(&news.public));
    let items: Vec<_> = arrays.map(|array| &array[1..array.len() - 1]).filter(|items| !items.is_empty()).collect();
    let version = news.last().map_or(0, |news| news.version).to_string();
    [r#"{"type":"events","version":"#, &version, r#","events":["#, &items.join(","), "]}"].concat().into()
}

pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    to_text(message).into()
}
