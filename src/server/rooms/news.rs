//! An entry's events, encoded for the sockets that follow them.

use std::fmt::Write;

use parlor_games::{
    Game,
    room::{Entry, PlayerId, Veil, Version},
};
use parlor_protocol::to_text;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::{dispatch::Dispatch, ledger::Ledger};

/// An entry as spectators see it, and as the few who see more do, each as a JSON array.
pub struct News {
    pub version: Version,
    pub needs_resync: bool,
    public: String,
    inside: Vec<(PlayerId, String)>,
}

impl News {
    pub fn of<G: Game>(
        entry: &Entry<G>,
        veil: &Veil<G>,
        ledger: &Ledger<G>,
        is_watching: impl Fn(&PlayerId) -> bool,
    ) -> News {
        let Ledger { room, book, .. } = ledger;
        let as_stored = ledger.stored_events(entry).filter(|_| !veil.is_drawn() && entry.is_same_for_all());
        let seen_by = |viewer| to_text(&entry.seen_through(veil, viewer, &room.roster, &book.names));
        let insiders: Vec<_> = match veil.is_drawn() {
            true => room.roster.members.iter().map(|member| member.player).filter(is_watching).collect(),
            false => entry.insiders(&room.roster).collect(),
        };
        News {
            version: entry.index,
            needs_resync: entry.needs_resync(),
            public: as_stored.map_or_else(|| seen_by(None), str::to_owned),
            inside: insiders.into_iter().map(|player| (player, seen_by(Some(player)))).collect(),
        }
    }

    pub fn private_to(&self, viewer: Option<PlayerId>) -> Option<&String> {
        self.inside.iter().find(|(insider, _)| Some(*insider) == viewer).map(|(_, events)| events)
    }
}

/// `ServerMessage::Events`, spliced from what is encoded already, since serde would read it all again.
pub fn message(news: &[News], viewer: Option<PlayerId>) -> Dispatch {
    let arrays = news.iter().map(|news| news.private_to(viewer).unwrap_or(&news.public));
    let mut text = String::with_capacity(64 + arrays.clone().map(String::len).sum::<usize>());
    let _ = write!(text, r#"{{"type":"events","version":{},"events":["#, news.last().map_or(0, |news| news.version));
    for items in arrays.map(|array| &array[1..array.len() - 1]).filter(|items| !items.is_empty()) {
        text.extend([if text.ends_with('[') { "" } else { "," }, items]);
    }
    Utf8Bytes::from(text + "]}").into()
}
