//! A room as signals: the socket drives them, and actions go out through server functions.

use std::{pin::Pin, rc::Rc, sync::Arc, time::Duration};

use leptos::{prelude::*, task::spawn_local};
use parlor_actions::{
    appoint_courier,
    room::{Arrival, room_is_gone},
};
use parlor_games::{
    Data, Game, Millis,
    room::{Event, Person, RoomView, Roster, Version},
};
use parlor_protocol::{Json, Problem, RoomId, socket::ServerMessage};
use serde::de::DeserializeOwned;

use super::{
    outbox::Outbox,
    server_clock::Offset,
    socket::{Report, Socket},
    status,
    talk::Talk,
    tidings::Tiding,
};
use crate::widgets::{DOUBLE_TAP, Overlay};

/// What has just been applied to the view.
pub enum News<G: Game> {
    Resync,
    Events(Vec<G::Event>),
}

/// As much of a room's state as a page reads.
pub trait Followed: DeserializeOwned + Send + Sync + 'static {
    fn version(&self) -> Version;
    fn roster(&self) -> &Roster<Person>;
    fn roster_mut(&mut self) -> &mut Roster<Person>;

    fn of(state: &Json) -> Option<Self> {
        serde_json::from_str(state.get()).ok()
    }
}

impl<G: Game<View: Data>> Followed for RoomView<G> {
    fn version(&self) -> Version {
        self.version
    }

    fn roster(&self) -> &Roster<Person> {
        &self.roster
    }

    fn roster_mut(&mut self) -> &mut Roster<Person> {
        &mut self.roster
    }
}

/// Is given a version's events, still encoded, or nothing after a fresh state.
type Listener = Arc<dyn Fn(Option<(Version, Json)>) + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Live {
    /// With the last state to have come whole.
    pub arrival: StoredValue<Arrival>,
    pub roster: Memo<Roster<Person>>,
    pub version: Memo<Version>,
    pub talk: Talk,
    /// Whether the socket brings chat, and who is present.
    pub(super) with_talk: bool,
    pub offline: RwSignal<bool>,
    /// How many times in a row the socket has failed while the server answered a request.
    pub(super) lone_failures: RwSignal<u32>,
    pub refusal: RwSignal<Option<Problem>>,
    pub(super) tiding: RwSignal<Option<Tiding>>,
    /// Whether the player is giving up their place themselves, and so needs no telling.
    pub(super) leaving: StoredValue<bool>,
    /// Counts the socket's fresh starts, so that changing it starts one.
    reconnects: RwSignal<u32>,
    listener: RwSignal<Option<Listener>>,
    requests: RwSignal<u32>,
    acknowledged: RwSignal<Version>,
    just_tapped: RwSignal<bool>,
    offset: StoredValue<Option<Offset>>,
}

impl Live {
    /// Provides a `Live` as context, and keeps the view that it answers with up to date, by whole states.
    pub fn follow<V: Followed>(arrival: Arrival, with_talk: bool) -> Option<(Live, RwSignal<V>)> {
        let view = RwSignal::new(V::of(&arrival.snapshot.state)?);
        let live = Live {
            arrival: StoredValue::new(arrival),
            roster: Memo::new(move |_| view.read().roster().clone()),
            version: Memo::new(move |_| view.read().version()),
            talk: Talk::default(),
            with_talk,
            offline: RwSignal::new(false),
            lone_failures: RwSignal::new(0),
            refusal: RwSignal::new(None),
            tiding: RwSignal::new(None),
            leaving: StoredValue::new(false),
            reconnects: RwSignal::new(0),
            listener: RwSignal::new(None),
            requests: RwSignal::new(0),
            acknowledged: RwSignal::new(0),
            just_tapped: RwSignal::new(false),
            offset: StoredValue::new(None),
        };
        provide_context(live);
        Overlay::provide(status::toasts);
        let unread = StoredValue::new(Vec::new());
        let catch_up = move || {
            for report in unread.try_update_value(std::mem::take).unwrap_or_default() {
                untrack(|| live.receive(view, report));
            }
        };
        // The effect keeps the socket, and drops it when it runs again or the page is left.
        Effect::new(move |earlier: Option<(Rc<Socket>, Rc<Outbox>)>| {
            live.reconnects.track();
            let outbox = earlier.map_or_else(Outbox::new, |(_, outbox)| outbox);
            // The big screen's socket speaks for nobody.
            if !live.is_big_screen() {
                appoint_courier(&outbox);
            }
            let stream = if live.listener.read().is_some() { "events" } else { "states" };
            let query = format!(
                "shape=typed&stream={stream}&key={}&talk={with_talk}&spectate={}",
                live.room(),
                live.is_big_screen()
            );
            let socket = Socket::open(&query, outbox.clone(), move |report| {
                // Bots can move faster than a phone draws, so events that have queued up are drawn together.
                let can_wait = matches!(report, Report::Message(ServerMessage::Events { .. }));
                unread.update_value(|unread| unread.push(report));
                if can_wait { set_timeout(catch_up, Duration::ZERO) } else { catch_up() }
            });
            (socket, outbox)
        });
        Some((live, view))
    }

    /// Changes to events for as long as the calling screen lasts. Apart from [`Live::follow`], so that a lobby
    /// downloads none of the code that reads and applies them.
    pub fn listen<G: Game>(
        self,
        view: RwSignal<RoomView<G>>,
        on_news: impl Fn(&RoomView<G>, News<G>) + Send + Sync + 'static,
    ) {
        self.listener.set(Some(Arc::new(move |change| {
            let mut news = News::Resync;
            if let Some((version, events)) = change {
                let Ok(events) = serde_json::from_str::<Vec<Event<G, Person>>>(events.get()) else { return };
                view.update(|view| view.observe(version, &events));
                news = News::Events(game_events(events));
            }
            on_news(&view.get(), news);
        })));
        on_cleanup(move || _ = self.listener.try_set(None));
    }

    fn receive<V: Followed>(self, view: RwSignal<V>, report: Report) {
        let tell = |change| self.listener.get().map(|listener| listener(change));
        let lost = matches!(report, Report::Lost);
        if lost && self.offline.get() {
            let room = self.room();
            spawn_local(async move {
                let is_gone = room_is_gone(room).await;
                if is_gone == Ok(true) {
                    let _ = window().location().reload();
                }
                self.lone_failures.try_update(|count| *count = if is_gone.is_ok() { *count + 1 } else { 0 });
            });
        } else if lost {
            self.lone_failures.set(0);
        }
        self.offline.maybe_update(|offline| std::mem::replace(offline, lost) != lost);
        let is_seated = move || view.read().roster().you().is_some();
        match report {
            Report::Message(ServerMessage::StateUpdate { state, .. }) => {
                let Some(fresh) = V::of(&state) else { return };
                self.arrival.write_value().snapshot.state = state;
                let was_seated = is_seated();
                view.set(fresh);
                if self.with_talk && !was_seated && is_seated() {
                    self.talk.catch_up(self.room());
                }
                tell(None);
            }
            Report::Message(ServerMessage::Subscribed) if is_seated() => self.talk.catch_up(self.room()),
            // The next state has every move that was acknowledged, unless a backup has been restored and it never will.
            Report::Lost => self.acknowledged.set(0),
            Report::Message(ServerMessage::Avatar { name, avatar }) => {
                for person in view.write().roster_mut().people_mut().filter(|person| person.name == name) {
                    person.avatar.clone_from(&avatar);
                }
            }
            Report::Message(ServerMessage::Events { version, events }) => _ = tell(Some((version, events))),
            Report::Message(ServerMessage::Pong { build, .. }) => {
                if document().document_element().is_some_and(|page| page.get_attribute("data-build") != Some(build)) {
                    let _ = window().location().reload();
                }
            }
            Report::Message(ServerMessage::Presence { seats }) => self.talk.present.set(seats),
            Report::Message(ServerMessage::Chat { message }) => self.talk.hear(message),
            Report::Message(ServerMessage::Reaction { seat, reaction }) => self.talk.float(seat, reaction),
            Report::Clock(offset) => self.offset.set_value(Some(offset)),
            Report::Message(_) => {}
        }
    }

    pub fn room(self) -> RoomId {
        self.arrival.read_value().room.clone()
    }

    /// The server's address, as someone would type it.
    pub fn site(self) -> String {
        self.arrival.read_value().invitation.split('/').nth(2).unwrap_or_default().to_owned()
    }

    pub fn is_big_screen(self) -> bool {
        self.arrival.read_value().spectating
    }

    /// None until the socket has learnt it.
    pub fn server_time(self) -> Option<Millis> {
        self.offset.try_get_value()?.map(Offset::server_time)
    }

    pub fn reconnect(self) {
        self.reconnects.update(|count| *count += 1);
    }

    /// Whether an action has been sent whose effect is not yet on the page.
    pub fn is_pending(self) -> bool {
        self.requests.get() > 0 || self.version.get() < self.acknowledged.get()
    }

    pub fn is_busy(self) -> bool {
        self.just_tapped.get() || self.is_pending()
    }

    /// Sends an action unless another is under way.
    pub fn send<Call>(self, call: impl FnOnce(RoomId) -> Call)
    where
        Call: Future<Output = Result<Version, Problem>> + 'static,
    {
        if !untrack(|| self.is_busy()) {
            self.just_tapped.set(true);
            set_timeout(move || _ = self.just_tapped.try_set(false), DOUBLE_TAP);
            self.send_at_once(call);
        }
    }

    /// For an action that is meant to be tapped in quick succession, or that a second tap has confirmed.
    pub fn send_at_once<Call>(self, call: impl FnOnce(RoomId) -> Call)
    where
        Call: Future<Output = Result<Version, Problem>> + 'static,
    {
        self.await_answer(Box::pin(call(self.room())));
    }

    /// Not generic, so that the wasm holds it once.
    fn await_answer(self, answer: Pin<Box<dyn Future<Output = Result<Version, Problem>>>>) {
        self.refusal.set(None);
        self.requests.update(|count| *count += 1);
        spawn_local(async move {
            match answer.await {
                Ok(version) => _ = self.acknowledged.try_update(|latest| *latest = version.max(*latest)),
                Err(problem) => _ = self.refusal.try_set(Some(problem)),
            }
            self.requests.try_update(|count| *count -= 1);
        });
    }
}

/// The game's own events out of an entry of the history, less any that a page does not read.
pub fn events_of<G: Game>(events: &Json) -> Vec<G::Event> {
    let events: Vec<Json> = serde_json::from_str(events.get()).unwrap_or_default();
    game_events::<G>(events.iter().filter_map(|event| serde_json::from_str(event.get()).ok()).collect())
}

fn game_events<G: Game>(events: Vec<Event<G, Person>>) -> Vec<G::Event> {
    let own = |event| if let Event::Game(event) = event { Some(event) } else { None };
    events.into_iter().filter_map(own).collect()
}

/// A button that sends an action, and waits while any is under way.
#[component]
pub fn ActionButton(
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "button")] class: &'static str,
    #[prop(into, default = false.into())] disabled: Signal<bool>,
    /// For a screen reader, where the text leaves out whom it is about.
    #[prop(optional)]
    label: Option<String>,
    children: Children,
) -> impl IntoView {
    let live = expect_context::<Live>();
    // `disabled` would throw the keyboard's focus away.
    let waiting = move || live.is_busy().then_some("true");
    view! {
        <button
            type="button"
            class=class
            disabled=disabled
            aria-label=label
            aria-disabled=waiting
            on:click=move |_| on_press.run(())
        >
            {children()}
        </button>
    }
}
