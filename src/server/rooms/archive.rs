//! The stored form of entries and snapshots, and rebuilding a room from them.

use parlor_games::{
    Game, Seat,
    room::{Entry, Event, PlayerId, Room, Veil, Version},
};
use parlor_protocol::{Problem, RoomId, to_text};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use thiserror::Error;

use super::{difference::Difference, submission::LoggedAction};
use crate::store::{EntryRow, SnapshotRow, Store, StoreError};

/// When a stored shape changes, give it a new number and teach [`decode`] the old one.
const FORMAT: u32 = 1;
/// An entry whose events are each a [`Difference`] from a [`Baseline`].
const SHORTENED: u32 = 2;

#[derive(Debug, Error)]
pub enum LoadError {
    #[error("no such room")]
    NotFound,
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}")]
    Unreadable(String),
}

impl LoadError {
    pub fn into_problem(self, room: &RoomId) -> Problem {
        match self {
            LoadError::NotFound => Problem::no_such_room(),
            LoadError::Store(error) => error.into(),
            LoadError::Unreadable(cause) => {
                tracing::error!(%room, cause, "cannot read a room");
                Problem::new(503, "room_unreadable", "This room's record is damaged. Tell whoever runs the server.")
            }
        }
    }
}

pub fn entry_row<G: Game>(entry: &Entry<G>, by: Option<PlayerId>, action: LoggedAction) -> EntryRow {
    EntryRow {
        version: entry.index,
        format: FORMAT,
        at: entry.at,
        seat: entry.seat.map(|seat| seat.0),
        player_id: by.map(|player| player.0),
        action_id: action.id,
        name: action.name,
        data: action.data,
        events: to_text(&entry.events),
    }
}

/// None if they are [shortened](Baseline::shorten).
pub fn plain_events(row: &EntryRow) -> Option<&str> {
    (row.format == FORMAT).then_some(&row.events)
}

/// The event that would bring a game back to where it stood before an entry. An undo or a rewind holds one much like it.
pub struct Baseline(Value);

impl Baseline {
    pub fn of<G: Game>(room: &Room<G>) -> Option<Baseline> {
        room.game.return_to_now().map(|event| Baseline(json!(Event::<G, PlayerId>::Game(event))))
    }

    pub fn shorten<G: Game>(&self, entry: &Entry<G>, row: &mut EntryRow) {
        let differences: Vec<_> =
            entry.events.iter().map(|event| Difference::between(&self.0, &json!(event))).collect();
        let short = to_text(&differences);
        if short.len() < row.events.len() {
            (row.format, row.events) = (SHORTENED, short);
        }
    }
}

fn events_of<G: Game>(row: &EntryRow, before: &Room<G>) -> Result<Vec<Event<G, PlayerId>>, LoadError> {
    if row.format != SHORTENED {
        return decode(row.version, row.format, &row.events);
    }
    let differences: Vec<Difference> = decode(row.version, FORMAT, &row.events)?;
    let events = Baseline::of(before).and_then(|Baseline(base)| {
        differences.into_iter().map(|difference| serde_json::from_value(difference.applied_to(&base)?).ok()).collect()
    });
    events.ok_or_else(|| LoadError::Unreadable(format!("entry {} does not fit the game before it", row.version)))
}

pub fn snapshot_row<G: Game>(room: &Room<G>) -> SnapshotRow {
    SnapshotRow { version: room.version, format: FORMAT, state: to_text(room) }
}

fn decode<T: DeserializeOwned>(version: Version, format: u32, text: &str) -> Result<T, LoadError> {
    if format != FORMAT {
        return Err(LoadError::Unreadable(format!("entry {version} has the unknown format {format}")));
    }
    serde_json::from_str(text).map_err(|error| LoadError::Unreadable(format!("entry {version}: {error}")))
}

/// Rebuilds a room as it was just after `last`, showing `visit` each entry from `first` on,
/// with its row, the veil from just before it and the room just after it.
pub async fn replay<G: Game>(
    store: &Store,
    id: &RoomId,
    (first, last): (Version, Version),
    mut visit: impl FnMut(&Room<G>, (&Entry<G>, &Veil<G>), EntryRow),
) -> Result<Room<G>, LoadError> {
    let snapshot = match first.checked_sub(1) {
        Some(before) => store.snapshot(id, before).await?,
        None => None,
    };
    // A snapshot only saves time, so one that cannot be read is passed over.
    let restored = snapshot.and_then(|row| decode::<Room<G>>(row.version, row.format, &row.state).ok());
    let start = restored.as_ref().map_or(0, |room| room.version + 1);
    let mut room = restored.unwrap_or_default();
    for (index, row) in (start..).zip(store.entries(id, start, last).await?) {
        if row.version != index {
            return Err(LoadError::Unreadable(format!("entry {index} is missing")));
        }
        let entry = Entry { index, at: row.at, seat: row.seat.map(Seat), events: events_of(&row, &room)? };
        let veil = (index >= first).then(|| room.veil());
        room.replay(&entry);
        veil.inspect(|veil| visit(&room, (&entry, veil), row));
    }
    Ok(room)
}
