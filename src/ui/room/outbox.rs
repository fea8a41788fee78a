//! The moves that the server has yet to answer. Each has an id, so it can be sent again on a new socket and still
//! count once.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use futures_channel::oneshot;
use parlor_actions::{Courier, Delivery};
use parlor_games::{Millis, room::Version};
use parlor_protocol::{Json, Problem, socket::call_message};

use super::{server_clock::local_time, socket::Socket};

/// A move that has waited longer is not sent again, since its player has stopped expecting it.
const STALE_AFTER: Millis = 60_000;

pub struct Outbox {
    /// From a random start, so that no other page of this player has the same.
    latest_id: Cell<u64>,
    unanswered: RefCell<Vec<Letter>>,
    pub socket: RefCell<Weak<Socket>>,
}

struct Letter {
    id: String,
    text: String,
    first_sent_at: Option<Millis>,
    answer: oneshot::Sender<Result<Version, Problem>>,
}

impl Outbox {
    pub fn new() -> Rc<Outbox> {
        let latest_id = Cell::new((js_sys::Math::random() * 2f64.powi(50)) as u64);
        Rc::new(Outbox { latest_id, unanswered: RefCell::default(), socket: RefCell::default() })
    }

    pub fn is_waiting(&self) -> bool {
        !self.unanswered.borrow().is_empty()
    }

    pub fn send_all(&self, socket: &Socket) {
        self.give_up_stale();
        self.unanswered.borrow_mut().iter_mut().for_each(|letter| letter.send(socket));
    }

    pub fn settle(&self, id: &Json, outcome: Result<Version, Problem>) {
        let mut unanswered = self.unanswered.borrow_mut();
        if let Some(place) = unanswered.iter().position(|letter| letter.id == id.get().trim_matches('"')) {
            let _ = unanswered.remove(place).answer.send(outcome);
        }
    }

    /// One that never left has certainly not been made, and its player can be told so at once.
    pub fn note_loss(&self) {
        self.unanswered.borrow_mut().retain(|letter| letter.first_sent_at.is_some());
        self.give_up_stale();
    }

    fn give_up_stale(&self) {
        let is_fresh = |letter: &Letter| letter.first_sent_at.is_none_or(|at| local_time() - at < STALE_AFTER);
        self.unanswered.borrow_mut().retain(is_fresh);
    }
}

impl Letter {
    fn send(&mut self, socket: &Socket) {
        if socket.send(&self.text) {
            self.first_sent_at.get_or_insert_with(local_time);
        }
    }
}

impl Courier for Outbox {
    fn deliver(&self, path: &str, arguments: &str) -> Delivery {
        self.latest_id.update(|id| id + 1);
        let (id, (answer, outcome)) = (self.latest_id.get().to_string(), oneshot::channel());
        let mut letter = Letter { text: call_message(&id, path, arguments), id, first_sent_at: None, answer };
        let (socket, is_first) = (self.socket.borrow().upgrade(), !self.is_waiting());
        socket.iter().for_each(|socket| letter.send(socket));
        self.unanswered.borrow_mut().push(letter);
        socket.iter().filter(|_| is_first).for_each(|socket| socket.expect_answer());
        Box::pin(async { outcome.await.unwrap_or_else(|_| Err(Problem::offline())) })
    }
}
