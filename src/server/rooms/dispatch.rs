//! A socket message, encoded once and shared by all who are sent it.

use std::{iter, ops::Range};

use axum::body::Bytes;
use parlor_protocol::{socket::ServerMessage, to_text};
use tokio_tungstenite::tungstenite::Utf8Bytes;

#[derive(Clone)]
pub struct Dispatch {
    shared: Utf8Bytes,
    /// In order, what one viewer reads in the place of a stretch of `shared`.
    amendments: Vec<(Range<usize>, Utf8Bytes)>,
}

impl Dispatch {
    pub fn of(message: &ServerMessage) -> Dispatch {
        encode(message).into()
    }

    pub(super) fn amended(shared: &Utf8Bytes, mut amendments: Vec<(Range<usize>, Utf8Bytes)>) -> Dispatch {
        amendments.sort_by_key(|(stretch, _)| stretch.start);
        Dispatch { shared: shared.clone(), amendments }
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.amendments.iter().fold(self.shared.len(), |size, (stretch, own)| size - stretch.len() + own.len())
    }

    /// Unless it is in pieces.
    pub fn as_text(&self) -> Option<&str> {
        self.amendments.is_empty().then_some(&self.shared)
    }

    /// Its text, piece by piece, with nothing copied.
    pub fn pieces(self) -> impl Iterator<Item = Bytes> {
        let shared = Bytes::from(self.shared);
        let (end, mut from) = (shared.len()..shared.len(), 0);
        let amendments = self.amendments.into_iter().chain(iter::once((end, Utf8Bytes::default())));
        let pieces = amendments.flat_map(move |(stretch, own)| {
            [shared.slice(std::mem::replace(&mut from, stretch.end)..stretch.start), own.into()]
        });
        pieces.filter(|piece| !piece.is_empty())
    }

    pub fn into_text(self) -> Utf8Bytes {
        if self.amendments.is_empty() {
            return self.shared;
        }
        let mut text = self.shared.to_string();
        self.amendments.into_iter().rev().for_each(|(stretch, own)| text.replace_range(stretch, &own));
        text.into()
    }

    pub(super) fn is_state(&self) -> bool {
        self.shared.starts_with(r#"{"type":"state_update""#)
    }

    /// Whether a later state says all that this does.
    pub(super) fn is_outdated_by_a_state(&self) -> bool {
        self.is_state() || self.shared.starts_with(r#"{"type":"events""#)
    }
}

impl From<Utf8Bytes> for Dispatch {
    fn from(shared: Utf8Bytes) -> Dispatch {
        Dispatch { shared, amendments: Vec::new() }
    }
}

pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    to_text(message).into()
}
