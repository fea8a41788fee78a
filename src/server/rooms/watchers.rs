//! Telling a room's sockets what has been committed.

use std::mem;

use parlor_games::{
    Game, Millis, Seat,
    room::{Entry, PlayerId, Veil, Version},
};
use parlor_protocol::{
    ChatMessage, Reaction,
    socket::{Interest, ServerMessage, Shape, Stream},
};

use super::{
    dispatch::Dispatch,
    ledger::Ledger,
    news::{self, News},
    presence::Connection,
    state::Render,
    state_messages::StateMessages,
    subscription::{Feeder, MOST_UNREAD, Subscription},
};

/// With more watchers than this, changes are gathered.
const CROWD: usize = 24;
const GATHER_FOR: Millis = 100;
/// A crowd waits longer when it has been sent more than this for each millisecond of that.
const BYTES_PER_MILLISECOND: usize = 40_000;
/// A screen has no room for more reactions than this lets through.
const BETWEEN_REACTIONS: Millis = 50;

struct Watcher<G: Game> {
    form: (Shape, Render<G>),
    viewer: Option<PlayerId>,
    interest: Interest,
    version: Version,
    feeder: Feeder,
    knows_presence: bool,
}

/// When one kind of message is next sent.
#[derive(Default)]
struct Pace {
    is_owed: bool,
    not_before: Millis,
}

impl Pace {
    fn due(&self) -> Option<Millis> {
        self.is_owed.then_some(self.not_before)
    }

    fn is_due(&self, now: Millis) -> bool {
        self.due().is_some_and(|due| due <= now)
    }

    fn after_sending(bytes: usize, watchers: usize, now: Millis) -> Pace {
        let wait = if watchers > CROWD { GATHER_FOR.max((bytes / BYTES_PER_MILLISECOND) as Millis) } else { 0 };
        Pace { is_owed: false, not_before: now + wait }
    }
}

#[derive(Default)]
pub struct Watchers<G: Game> {
    all: Vec<Watcher<G>>,
    untold: Vec<News>,
    state_messages: StateMessages,
    events: Pace,
    states: Pace,
    presence: Pace,
    told_present: Vec<Seat>,
    any_talk: bool,
    reacted_at: Millis,
}

impl<G: Game> Watchers<G> {
    pub fn add(
        &mut self,
        (viewer, connection): (Option<PlayerId>, Option<Connection>),
        interest: Interest,
        form: (Shape, Render<G>),
        ledger: &Ledger<G>,
        now: Millis,
    ) -> Subscription {
        let (feeder, subscription) = Subscription::holding(connection);
        feeder.feed(self.state_messages.for_viewer(ledger, viewer, form, now));
        if form.0 == Shape::Typed && interest.talk {
            feeder.feed(Dispatch::of(&ServerMessage::Subscribed));
        }
        if self.all.len() == self.all.capacity() || self.all.len() == CROWD {
            self.drop_abandoned();
        }
        self.all.push(Watcher { form, viewer, interest, version: ledger.room.version, feeder, knows_presence: false });
        self.state_messages.forget(self.all.len() > CROWD);
        self.any_talk |= interest.talk;
        subscription
    }

    pub fn any_talk(&self) -> bool {
        self.any_talk
    }

    pub fn any(&mut self) -> bool {
        self.drop_abandoned();
        !self.all.is_empty()
    }

    /// Call this straight after the entry is made, while the seats are as it left them.
    pub fn note(&mut self, entry: &Entry<G>, veil: &Veil<G>, ledger: &Ledger<G>) {
        self.states.is_owed |= self.any_follow(Stream::States);
        if self.any_follow(Stream::Events) {
            let is_watching = |&player: &PlayerId| self.all.iter().any(|watcher| watcher.viewer == Some(player));
            self.untold.push(News::of(entry, veil, ledger, is_watching));
            self.events.is_owed = true;
        }
    }

    /// When there is next something to tell.
    pub fn due(&self) -> Option<Millis> {
        [&self.events, &self.states, &self.presence].into_iter().filter_map(Pace::due).min()
    }

    /// For what should not wait until a crowd's news has been gathered.
    pub fn hurry(&mut self) {
        (self.events.not_before, self.states.not_before) = (0, 0);
    }

    /// Tells what is due. Call this only when the ledger is written.
    pub fn tell(&mut self, ledger: &Ledger<G>, now: Millis) {
        if self.events.is_due(now) {
            self.events = Pace::after_sending(self.tell_events(ledger, now), self.all.len(), now);
        }
        if self.states.is_due(now) {
            self.states = Pace::after_sending(self.tell_states(ledger, now), self.all.len(), now);
        }
        self.state_messages.forget(self.all.len() > CROWD);
    }

    /// A newcomer is told who is present, and the rest only of a change.
    pub fn tell_presence(&mut self, now: Millis, present: impl FnOnce() -> Vec<Seat>) {
        self.presence.is_owed = self.any_talk;
        if !self.presence.is_due(now) {
            return;
        }
        let (seats, mut bytes) = (present(), 0);
        let has_changed = seats != self.told_present;
        let is_uninformed = |watcher: &Watcher<G>| watcher.interest.talk && (has_changed || !watcher.knows_presence);
        if self.all.iter().any(is_uninformed) {
            let message = Dispatch::of(&ServerMessage::Presence { seats: seats.clone() });
            self.all.retain_mut(|watcher| {
                let is_kept = !is_uninformed(watcher) || watcher.feed(message.clone(), &mut bytes);
                watcher.knows_presence = true;
                is_kept
            });
        }
        (self.told_present, self.presence) = (seats, Pace::after_sending(bytes, self.all.len(), now));
    }

    /// Those who follow events are told of each new picture, and the rest get their next state with it.
    pub fn tell_pictures(&mut self, changes: &[ServerMessage]) {
        self.state_messages = StateMessages::default();
        let messages: Vec<_> = changes.iter().map(Dispatch::of).collect();
        self.all.retain_mut(|watcher| match watcher.interest.stream {
            Stream::Events => messages.iter().all(|message| watcher.feeder.feed(message.clone())),
            Stream::States => {
                (watcher.version, self.states.is_owed) = (Version::MAX, true);
                true
            }
        });
    }

    pub fn tell_chat(&mut self, message: &ChatMessage, may_hear: impl Fn(PlayerId) -> bool) {
        let message = Dispatch::of(&ServerMessage::Chat { message: message.clone() });
        self.all.retain(|watcher| {
            !(watcher.interest.talk && watcher.viewer.is_some_and(&may_hear)) || watcher.feeder.feed(message.clone())
        });
    }

    /// One that comes too soon after another is dropped, and none can make a screen fall behind.
    pub fn tell_reaction(&mut self, seat: Seat, reaction: Reaction, now: Millis) {
        if now - self.reacted_at >= BETWEEN_REACTIONS {
            self.reacted_at = now;
            let message = Dispatch::of(&ServerMessage::Reaction { seat, reaction });
            let screens = self.all.iter().filter(|watcher| watcher.viewer.is_none() && watcher.form.0 == Shape::Typed);
            for screen in screens.filter(|screen| screen.feeder.has_room_to_spare()) {
                screen.feeder.feed(message.clone());
            }
        }
    }

    /// Answers with the bytes sent.
    fn tell_events(&mut self, ledger: &Ledger<G>, now: Millis) -> usize {
        let (untold, is_crowd) = (&self.untold, self.all.len() > CROWD);
        let per_message = if is_crowd || untold.len() > MOST_UNREAD / 2 { untold.len() } else { 1 };
        // Most watchers get the same messages, which are encoded once.
        let (mut public, mut bytes) = (Vec::<(Version, Dispatch)>::new(), 0);
        self.all.retain_mut(|watcher| {
            if watcher.interest.stream != Stream::Events {
                return true;
            }
            let (viewer, seen) = (watcher.viewer, mem::replace(&mut watcher.version, ledger.room.version));
            let unseen = &untold[untold.partition_point(|news| news.version <= seen)..];
            let took_events = unseen.chunks(per_message.max(1)).all(|some| {
                let own =
                    some.iter().any(|news| news.private_to(viewer).is_some()).then(|| news::message(some, viewer));
                let message = own.as_ref().unwrap_or_else(|| {
                    let known = public.iter().position(|(first, _)| *first == some[0].version);
                    public.extend(known.is_none().then(|| (some[0].version, news::message(some, None))));
                    &public[known.unwrap_or(public.len() - 1)].1
                });
                bytes += message.size();
                if is_crowd { watcher.feeder.feed(message.clone()) } else { watcher.feeder.deliver(message) }
            });
            took_events
                && (!unseen.iter().any(|news| news.needs_resync)
                    || watcher.feed(self.state_messages.for_viewer(ledger, viewer, watcher.form, now), &mut bytes))
        });
        self.untold.clear();
        self.untold.shrink_to(4);
        bytes
    }

    /// Answers with the bytes sent.
    fn tell_states(&mut self, ledger: &Ledger<G>, now: Millis) -> usize {
        let (latest, mut bytes) = (ledger.room.version, 0);
        self.all.retain_mut(|watcher| {
            watcher.interest.stream != Stream::States
                || mem::replace(&mut watcher.version, latest) == latest
                || watcher.feed(self.state_messages.for_viewer(ledger, watcher.viewer, watcher.form, now), &mut bytes)
        });
        bytes
    }

    fn any_follow(&self, stream: Stream) -> bool {
        self.all.iter().any(|watcher| watcher.interest.stream == stream)
    }

    fn drop_abandoned(&mut self) {
        self.all.retain(|watcher| !watcher.feeder.is_abandoned());
    }
}

impl<G: Game> Watcher<G> {
    fn feed(&self, message: Dispatch, bytes_sent: &mut usize) -> bool {
        *bytes_sent += message.size();
        self.feeder.feed(message)
    }
}
