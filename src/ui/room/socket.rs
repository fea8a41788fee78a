//! A socket that outlasts a sleeping phone: it retries for ever, and trusts only a recent pong,
//! since a dead connection often never says that it has closed.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
    time::Duration,
};

use leptos::prelude::{document, set_timeout, window};
use parlor_games::Millis;
use parlor_protocol::{
    socket::{ClientMessage, HIDDEN_PING, PATH, ServerMessage},
    to_json,
};
use wasm_bindgen::{JsCast, prelude::Closure};
use web_sys::{Event, MessageEvent, WebSocket};

use super::{
    outbox::Outbox,
    server_clock::{Offset, local_time},
};

const PING_EVERY: Duration = Duration::from_secs(4);
const PONG_WITHIN: Duration = Duration::from_secs(4);
const PONG_AFTER_WAKING_WITHIN: Duration = Duration::from_millis(700);
/// While a move waits, these two find a dead link in under 3 s.
const PING_FOR_MOVE_AFTER: Duration = Duration::from_millis(500);
const PONG_FOR_MOVE_WITHIN: Duration = Duration::from_millis(2200);
const CONNECT_WITHIN: Duration = Duration::from_secs(6);
const FIRST_RETRY: Duration = Duration::from_millis(200);
const LONGEST_RETRY: Duration = Duration::from_secs(10);
const LONGEST_RETRY_FOR_MOVE: Duration = Duration::from_secs(1);
/// `visibilitychange` bubbles from the document to the window.
const WAKE_EVENTS: [&str; 3] = ["visibilitychange", "pageshow", "online"];

pub enum Report {
    Message(ServerMessage),
    Clock(Offset),
    Lost,
}

/// Closes when dropped.
pub struct Socket {
    url: String,
    report: Box<dyn Fn(Report)>,
    outbox: Rc<Outbox>,
    wire: RefCell<Option<WebSocket>>,
    /// How many timers have been set. Only the latest has any effect.
    timers: Cell<u32>,
    failures: Cell<u32>,
    /// When the oldest unanswered ping was sent.
    pinged_at: Cell<Option<Millis>>,
    offset: Cell<Option<Offset>>,
    listener: Closure<dyn Fn(Event)>,
    this: Weak<Socket>,
}

impl Socket {
    pub fn open(query: &str, outbox: Rc<Outbox>, report: impl Fn(Report) + 'static) -> Rc<Socket> {
        let origin = window().location().origin().unwrap_or_default();
        let socket = Rc::new_cyclic(|this: &Weak<Socket>| {
            let listening = this.clone();
            outbox.socket.replace(this.clone());
            Socket {
                url: format!("{}{PATH}?{query}", origin.replacen("http", "ws", 1)),
                report: Box::new(report),
                outbox,
                wire: RefCell::default(),
                timers: Cell::default(),
                failures: Cell::default(),
                pinged_at: Cell::default(),
                offset: Cell::default(),
                listener: Closure::new(move |event| {
                    listening.upgrade().into_iter().for_each(|socket| socket.handle(&event))
                }),
                this: this.clone(),
            }
        });
        for name in WAKE_EVENTS {
            let _ = window().add_event_listener_with_callback(name, socket.callback());
        }
        socket.connect();
        socket
    }

    /// Starts afresh, which brings the whole state and presents the current session.
    pub fn connect(&self) {
        self.hang_up();
        let Ok(wire) = WebSocket::new(&self.url) else { return self.retry() };
        self.listen(&wire, Some(self.callback()));
        self.wire.replace(Some(wire));
        self.after(CONNECT_WITHIN, Socket::retry);
    }

    /// False unless the socket is open.
    pub fn send(&self, text: &str) -> bool {
        let wire = self.wire.borrow();
        wire.as_ref().is_some_and(|wire| wire.ready_state() == WebSocket::OPEN && wire.send_with_str(text).is_ok())
    }

    /// A move has begun to wait.
    pub fn expect_answer(&self) {
        let state = self.wire.borrow().as_ref().map(WebSocket::ready_state);
        match state {
            Some(WebSocket::OPEN) => self.schedule_probe(),
            Some(WebSocket::CONNECTING) => {}
            _ => self.connect(),
        }
    }

    fn handle(&self, event: &Event) {
        match event.type_().as_str() {
            "open" => {
                self.outbox.send_all(self);
                self.probe(PONG_WITHIN);
            }
            "close" => self.retry(),
            "message" => {
                self.failures.set(0);
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                if let Some(message) = text.as_deref().and_then(ServerMessage::parse) {
                    match &message {
                        ServerMessage::Pong { timestamp, .. } => self.hear_pong(*timestamp),
                        ServerMessage::Ack { id: Some(id), version } => self.outbox.settle(id, Ok(*version)),
                        ServerMessage::Refused { id: Some(id), error } => self.outbox.settle(id, Err(error.clone())),
                        _ => {}
                    }
                    (self.report)(Report::Message(message));
                }
            }
            _ if document().hidden() => {}
            _ => {
                self.failures.set(0);
                self.probe(PONG_AFTER_WAKING_WITHIN);
            }
        }
    }

    fn hear_pong(&self, server_time: Millis) {
        self.schedule_probe();
        if let Some(sent_at) = self.pinged_at.take() {
            let offset = Offset::measured(self.offset.get(), sent_at, server_time);
            self.offset.set(Some(offset));
            (self.report)(Report::Clock(offset));
        }
    }

    fn schedule_probe(&self) {
        if !self.outbox.is_waiting() {
            return self.after(PING_EVERY, |socket| socket.probe(PONG_WITHIN));
        }
        self.after(PING_FOR_MOVE_AFTER, |socket| match socket.outbox.is_waiting() {
            true => socket.probe(PONG_FOR_MOVE_WITHIN),
            false => socket.schedule_probe(),
        });
    }

    fn probe(&self, timeout: Duration) {
        self.pinged_at.update(|earlier| earlier.or(Some(local_time())));
        let ping = to_json(&ClientMessage::Ping);
        if self.send(if document().hidden() { HIDDEN_PING } else { ping.get() }) {
            self.after(timeout, Socket::retry)
        } else {
            self.connect()
        }
    }

    fn retry(&self) {
        self.hang_up();
        self.outbox.note_loss();
        (self.report)(Report::Lost);
        let failures = self.failures.replace(self.failures.get() + 1);
        let longest = if self.outbox.is_waiting() { LONGEST_RETRY_FOR_MOVE } else { LONGEST_RETRY };
        let ceiling = (FIRST_RETRY * 2u32.pow(failures.min(8))).min(longest);
        // Jitter, so that a restarted server is not met by every phone at once.
        self.after(ceiling.mul_f64(0.5 + js_sys::Math::random() / 2.0), Socket::connect);
    }

    fn after(&self, delay: Duration, then: fn(&Socket)) {
        self.timers.update(|count| count + 1);
        let (this, number) = (self.this.clone(), self.timers.get());
        let fire = move || {
            if let Some(socket) = this.upgrade().filter(|socket| socket.timers.get() == number) {
                then(&socket);
            }
        };
        set_timeout(fire, delay);
    }

    fn hang_up(&self) {
        self.pinged_at.set(None);
        if let Some(wire) = self.wire.take() {
            self.listen(&wire, None);
            let _ = wire.close();
        }
    }

    fn listen(&self, wire: &WebSocket, callback: Option<&js_sys::Function>) {
        wire.set_onopen(callback);
        wire.set_onmessage(callback);
        wire.set_onclose(callback);
    }

    fn callback(&self) -> &js_sys::Function {
        self.listener.as_ref().unchecked_ref()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.hang_up();
        for name in WAKE_EVENTS {
            let _ = window().remove_event_listener_with_callback(name, self.callback());
        }
    }
}
