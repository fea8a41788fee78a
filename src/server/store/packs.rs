//! The logs of finished games, compressed in stretches that each begin at a snapshot.
//!
//! A room's last entry stays loose, since it is what a commit is checked against. Rows only ever move from loose to
//! packed, so a reader who looks in that order misses none.

use std::io::{Read, Write};

use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use parlor_games::{Millis, room::Version};
use parlor_protocol::{RoomId, to_text};
use serde::{Serialize, de::DeserializeOwned};
use tokio::task::spawn_blocking;

use super::{EntryRow, Result, SnapshotRow, Store, StoreError, journal, sql, values::Row};

/// By then the table has had its rematch, or gone.
pub const PACK_AFTER: Millis = 5 * 60 * 1000;

/// An [`EntryRow`] but for its version. This is stored, so it must never change.
type Packed = (u32, Millis, Option<u16>, Option<i64>, Option<String>, String, String, String);

impl Store {
    /// Some of the rooms that have something to pack.
    pub async fn rooms_to_pack(&self, now: Millis) -> Result<Vec<RoomId>> {
        let query = sql("SELECT id FROM rooms WHERE progress = 'finished' AND NOT packed
             AND updated_at <= $1 ORDER BY updated_at LIMIT 100");
        query.bind(now - PACK_AFTER).column(&self.readers).await
    }

    /// Each stretch is a transaction, so this can be stopped at any time, or run by two nodes at once.
    pub async fn pack(&self, room: &RoomId) -> Result<()> {
        let changed_at: Millis =
            sql("SELECT updated_at FROM rooms WHERE id = $1").bind(room).value(&self.readers).await?;
        while let Some(stretch) = self.next_stretch(room).await? {
            self.pack_stretch(room, stretch).await?;
        }
        let note = sql("UPDATE rooms SET packed = TRUE WHERE id = $1 AND updated_at = $2");
        note.bind(room).bind(changed_at).run(&self.writer).await.map(drop)
    }

    /// The packed entries from `first` to `last`, inclusive.
    pub(super) async fn packed_entries(&self, room: &RoomId, first: Version, last: Version) -> Result<Vec<EntryRow>> {
        let query = sql("SELECT first_version, entries FROM packs
             WHERE room_id = $1 AND last_version >= $2 AND first_version <= $3 ORDER BY first_version");
        let read = |row: &Row| {
            let entries = (row.get("first_version")?..).zip(unpacked::<Vec<Packed>>(&row.get::<Vec<u8>>("entries")?)?);
            let entries = entries.filter(|(version, _)| (first..=last).contains(version));
            Ok(Vec::from_iter(entries.map(
                |(version, (format, at, seat, player_id, action_id, name, data, events))| EntryRow {
                    version,
                    format,
                    at,
                    seat,
                    player_id,
                    action_id,
                    name,
                    data,
                    events,
                },
            )))
        };
        Ok(query.bind(room).bind(first).bind(last).all(&self.readers, read).await?.into_iter().flatten().collect())
    }

    /// The latest packed snapshot that is not after `version`.
    pub(super) async fn packed_snapshot(&self, room: &RoomId, version: Version) -> Result<Option<SnapshotRow>> {
        let query = sql("SELECT first_version, snapshot FROM packs
             WHERE room_id = $1 AND first_version <= $2 AND snapshot IS NOT NULL ORDER BY first_version DESC LIMIT 1");
        let read = |row: &Row| {
            let (format, state) = unpacked(&row.get::<Vec<u8>>("snapshot")?)?;
            Ok(SnapshotRow { version: row.get::<Version>("first_version")?.saturating_sub(1), format, state })
        };
        query.bind(room).bind(i64::from(version) + 1).first(&self.readers, read).await
    }

    /// From the first loose entry to the next snapshot, or else to the last entry but one.
    async fn next_stretch(&self, room: &RoomId) -> Result<Option<(Version, Version)>> {
        let query = sql("SELECT oldest, newest,
                 (SELECT MIN(version) FROM snapshots WHERE room_id = $1 AND version >= oldest) AS snapshot
             FROM (SELECT MIN(version) AS oldest, MAX(version) AS newest FROM loose_entries WHERE room_id = $1) AS loose
             WHERE oldest < newest");
        let read = |row: &Row| {
            let last = row.get::<Version>("newest")? - 1;
            Ok((row.get("oldest")?, row.get::<Option<Version>>("snapshot")?.map_or(last, |at| at.min(last))))
        };
        query.bind(room).first(&self.readers, read).await
    }

    async fn pack_stretch(&self, room: &RoomId, (first, last): (Version, Version)) -> Result<()> {
        let rows = self.entries(room, first, last).await?;
        if !rows.iter().map(|row| row.version).eq(first..=last) {
            return Err(damaged(format!("an entry from {first} to {last} is missing")));
        }
        let snapshot = match first.checked_sub(1) {
            Some(before) => self.snapshot(room, before).await?.filter(|snapshot| snapshot.version == before),
            None => None,
        };
        let compress = move || {
            let entries = rows.into_iter().map(|row| -> Packed {
                (row.format, row.at, row.seat, row.player_id, row.action_id, row.name, row.data, row.events)
            });
            let snapshot = snapshot.map(|row| packed(&(row.format, row.state))).transpose()?;
            Result::Ok((packed(&Vec::from_iter(entries))?, snapshot))
        };
        let (entries, snapshot) = spawn_blocking(compress).await.map_err(|_| StoreError::Closed)??;

        let mut transaction = self.writer.begin().await?;
        journal::file(&mut transaction).await?;
        let deletion = sql("DELETE FROM entries WHERE room_id = $1 AND version BETWEEN $2 AND $3");
        if deletion.bind(room).bind(first).bind(last).run(&mut transaction).await? != u64::from(last - first + 1) {
            // Another node has packed it.
            return Ok(());
        }
        let deletion = sql("DELETE FROM snapshots WHERE room_id = $1 AND version < $2");
        deletion.bind(room).bind(first).run(&mut transaction).await?;
        sql("INSERT INTO packs (room_id, first_version, last_version, entries, snapshot) VALUES ($1, $2, $3, $4, $5)")
            .bind(room)
            .bind(first)
            .bind(last)
            .bind(Some(entries.as_slice()))
            .bind(snapshot.as_deref())
            .run(&mut transaction)
            .await?;
        transaction.commit().await
    }
}

fn packed(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(to_text(value).as_bytes()).and_then(|()| encoder.finish()).map_err(damaged)
}

fn unpacked<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let mut text = Vec::new();
    ZlibDecoder::new(bytes).read_to_end(&mut text).map_err(damaged)?;
    serde_json::from_slice(&text).map_err(damaged)
}

fn damaged(cause: impl ToString) -> StoreError {
    sqlx::Error::Decode(cause.to_string().into()).into()
}
