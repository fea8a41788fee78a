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
    socket::{ClientMessage, PATH, ServerMessage},
    to_json,
};
use wasm_bindgen::{JsCast, prelude::Closure};
use web_sys::{Event, MessageEvent, WebSocket};

use super::server_clock::{Offset, local_time};

const PING_EVERY: Duration = Duration::from_secs(4);
const PONG_WITHIN: Duration = Duration::from_secs(4);
const PONG_AFTER_WAKING_WITHIN: Duration = Duration::from_millis(700);
const CONNECT_WITHIN: Duration = Duration::from_secs(6);
const FIRST_RETRY: Duration = Duration::from_millis(200);
const LONGEST_RETRY: Duration = Duration::from_secs(10);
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
    pub fn open(query: &str, report: impl Fn(Report) + 'static) -> Rc<Socket> {
        let origin = window().location().origin().unwrap_or_default();
        let socket = Rc::new_cyclic(|this: &Weak<Socket>| {
            let listening = this.clone();
            Socket {
                url: format!("{}{PATH}?{query}", origin.replacen("http", "ws", 1)),
                report: Box::new(report),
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

    fn handle(&self, event: &Event) {
        match event.type_().as_str() {
            "open" => self.probe(PONG_WITHIN),
            "close" => self.retry(),
            "message" => {
                self.failures.set(0);
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                if let Some(message) = text.as_deref().and_then(ServerMessage::parse) {
                    if let ServerMessage::Pong { timestamp, .. } = message {
                        self.hear_pong(timestamp);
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
        self.after(PING_EVERY, |socket| socket.probe(PONG_WITHIN));
        if let Some(sent_at) = self.pinged_at.take() {
            let offset = Offset::measured(self.offset.get(), sent_at, server_time);
            self.offset.set(Some(offset));
            (self.report)(Report::Clock(offset));
        }
    }

    fn probe(&self, timeout: Duration) {
        self.pinged_at.update(|earlier| earlier.or(Some(local_time())));
        let open = self.wire.borrow().clone().filter(|wire| wire.ready_state() == WebSocket::OPEN);
        match open.map(|wire| wire.send_with_str(to_json(&ClientMessage::Ping).get())) {
            Some(Ok(())) => self.after(timeout, Socket::retry),
            _ => self.connect(),
        }
    }

    fn retry(&self) {
        self.hang_up();
        (self.report)(Report::Lost);
        let failures = self.failures.replace(self.failures.get() + 1);
        let ceiling = (FIRST_RETRY * 2u32.pow(failures.min(8))).min(LONGEST_RETRY);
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
