//! An entry's events, encoded for the sockets that follow them.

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
        Ledger { room, book, .. }: &Ledger<G>,
        is_watching: impl Fn(&PlayerId) -> bool,
    ) -> News {
        let seen_by = |viewer| to_text(&entry.seen_through(veil, viewer, &room.roster, &book.names));
        let insiders: Vec<_> = match veil.is_drawn() {
            true => room.roster.members.iter().map(|member| member.player).filter(is_watching).collect(),
            false => entry.insiders(&room.roster).collect(),
        };
        News {
            version: entry.index,
            needs_resync: entry.needs_resync(),
            public: seen_by(None),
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
    let items: Vec<_> = arrays.map(|array| &array[1..array.len() - 1]).filter(|items| !items.is_empty()).collect();
    let version = news.last().map_or(0, |news| news.version).to_string();
    Utf8Bytes::from([r#"{"type":"events","version":"#, &version, r#","events":["#, &items.join(","), "]}"].concat())
        .into()
}
