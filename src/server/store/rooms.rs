//! Reading rooms.

use parlor_games::{
    Millis,
    room::{PlayerId, Version},
};
use parlor_protocol::RoomId;

use super::{Result, Store, sql, values::Row};

#[derive(Clone, Debug)]
pub struct EntryRow {
    pub version: Version,
    pub format: u32,
    pub at: Millis,
    pub seat: Option<u16>,
    pub player_id: Option<i64>,
    pub action_id: Option<String>,
    pub name: String,
    pub data: String,
    pub events: String,
}

#[derive(Clone, Debug)]
pub struct SnapshotRow {
    pub version: Version,
    pub format: u32,
    pub state: String,
}

#[derive(Clone, Debug)]
pub struct StoredMember {
    pub player_id: i64,
    pub user_id: Option<i64>,
    pub name: Option<String>,
    pub avatar: Option<String>,
    pub has_account: bool,
    pub seated: bool,
    pub awaited: bool,
}

impl EntryRow {
    pub(super) fn read(row: &Row) -> Result<EntryRow> {
        Ok(EntryRow {
            version: row.get("version")?,
            format: row.get("format")?,
            at: row.get("at")?,
            seat: row.get("seat")?,
            player_id: row.get("player_id")?,
            action_id: row.get("action_id")?,
            name: row.get("type")?,
            data: row.get("data")?,
            events: row.get("events")?,
        })
    }
}

impl Store {
    pub async fn game_of(&self, room: &RoomId) -> Result<Option<String>> {
        sql("SELECT game FROM rooms WHERE id = $1 AND NOT erased")
            .bind(room)
            .first(&self.readers, |row| row.get("game"))
            .await
    }

    pub async fn members(&self, room: &RoomId) -> Result<Vec<StoredMember>> {
        let query =
            sql("SELECT player_id, user_id, members.name, avatar, handle IS NOT NULL AS has_account, seated, awaited
             FROM members LEFT JOIN users ON users.id = user_id WHERE room_id = $1");
        let read = |row: &Row| {
            Ok(StoredMember {
                player_id: row.get("player_id")?,
                user_id: row.get("user_id")?,
                name: row.get("name")?,
                avatar: row.get("avatar")?,
                has_account: row.get("has_account")?,
                seated: row.get("seated")?,
                awaited: row.get("awaited")?,
            })
        };
        query.bind(room).all(&self.readers, read).await
    }

    pub async fn is_member(&self, room: &RoomId, user: PlayerId) -> Result<bool> {
        let query = sql("SELECT EXISTS (SELECT 1 FROM members WHERE room_id = $1 AND user_id = $2)");
        query.bind(room).bind(user).value(&self.readers).await
    }

    pub async fn unfinished_rooms_of(&self, user: PlayerId) -> Result<Vec<RoomId>> {
        let query = sql(
            "SELECT id FROM members JOIN rooms ON rooms.id = room_id WHERE user_id = $1 AND seated AND progress <> 'finished'",
        );
        query.bind(user).column(&self.readers).await
    }

    /// The latest snapshot that is not after `version`.
    pub async fn snapshot(&self, room: &RoomId, version: Version) -> Result<Option<SnapshotRow>> {
        let query = sql("SELECT * FROM snapshots WHERE room_id = $1 AND version <= $2 ORDER BY version DESC LIMIT 1");
        let read = |row: &Row| {
            Ok(SnapshotRow { version: row.get("version")?, format: row.get("format")?, state: row.get("state")? })
        };
        match query.bind(room).bind(version).first(&self.readers, read).await? {
            None => self.packed_snapshot(room, version).await,
            loose => Ok(loose),
        }
    }

    /// The entries from `first` to `last`, inclusive.
    pub async fn entries(&self, room: &RoomId, first: Version, last: Version) -> Result<Vec<EntryRow>> {
        let query =
            sql("SELECT * FROM loose_entries WHERE room_id = $1 AND version BETWEEN $2 AND $3 ORDER BY version");
        let loose = query.bind(room).bind(first).bind(last).all(&self.readers, EntryRow::read).await?;
        let last_packed = match loose.first() {
            Some(oldest) if oldest.version == first => return Ok(loose),
            oldest => oldest.map_or(last, |oldest| oldest.version - 1),
        };
        Ok(self.packed_entries(room, first, last_packed).await?.into_iter().chain(loose).collect())
    }

    /// Each action that its player gave an id.
    pub async fn action_ids(&self, room: &RoomId) -> Result<Vec<(PlayerId, String, Version)>> {
        let query =
            sql("SELECT player_id, action_id, version FROM loose_entries WHERE room_id = $1 AND action_id IS NOT NULL");
        let read = |row: &Row| Ok((PlayerId(row.get("player_id")?), row.get("action_id")?, row.get("version")?));
        let mut ids = query.bind(room).all(&self.readers, read).await?;
        let packed = self.packed_entries(room, 0, Version::MAX).await?.into_iter();
        ids.extend(packed.filter_map(|row| Some((PlayerId(row.player_id?), row.action_id?, row.version))));
        Ok(ids)
    }

    pub async fn rooms_due_by(&self, time: Millis) -> Result<Vec<RoomId>> {
        sql("SELECT id FROM rooms WHERE wake_at <= $1").bind(time).column(&self.readers).await
    }

    pub async fn cancel_wake_up(&self, room: &RoomId) -> Result<()> {
        sql("UPDATE rooms SET wake_at = NULL WHERE id = $1").bind(room).run(&self.writer).await.map(drop)
    }
}
