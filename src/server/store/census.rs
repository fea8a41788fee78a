//! What the operator is told of the database.

use parlor_games::room::Person;
use parlor_protocol::{
    RoomId,
    account::avatar_path,
    operator::{Census, PlayerSummary, RoomSummary},
};

use super::{Result, Store, sql, values::Row};

pub(super) fn player(row: &Row) -> Result<PlayerSummary> {
    let avatar = row.get::<Option<String>>("avatar")?.as_deref().map(avatar_path);
    Ok(PlayerSummary {
        user: row.get::<i64>("id")?.to_string(),
        person: Person { name: row.get("name")?, avatar, you: false },
        has_account: row.get("has_account")?,
        banned: row.get("banned")?,
    })
}

impl Store {
    pub async fn census(&self) -> Result<Census> {
        let query = sql("SELECT * FROM (SELECT COUNT(*) FILTER (WHERE progress = 'lobby') AS lobbies,
                 COUNT(*) FILTER (WHERE progress = 'playing') AS playing,
                 COUNT(*) FILTER (WHERE progress = 'finished') AS finished FROM rooms WHERE NOT erased) AS games,
             (SELECT COUNT(*) - COUNT(handle) AS guests, COUNT(handle) AS accounts FROM users) AS people");
        let nodes = match self.is_shared() {
            true => sql("SELECT COUNT(*) FROM nodes WHERE lease_until > now()").value(&self.readers).await?,
            false => 1,
        };
        let read = |row: &Row| {
            Ok(Census {
                lobbies: row.get("lobbies")?,
                playing: row.get("playing")?,
                finished: row.get("finished")?,
                guests: row.get("guests")?,
                accounts: row.get("accounts")?,
                nodes,
            })
        };
        Ok(query.first(&self.readers, read).await?.unwrap_or_default())
    }

    pub async fn size_in_bytes(&self) -> Result<i64> {
        let query = match self.is_shared() {
            true => "SELECT pg_database_size(current_database())",
            false => "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()",
        };
        sql(query).value(&self.readers).await
    }

    /// That one, or else the latest to have changed.
    pub async fn room_summaries(&self, wanted: Option<&RoomId>) -> Result<Vec<RoomSummary>> {
        let query =
            sql("SELECT *, (SELECT COUNT(*) FROM members WHERE room_id = latest.id AND seated) AS players FROM (
                 SELECT id, game, progress, updated_at FROM rooms WHERE NOT erased AND id = COALESCE($1, id)
                 ORDER BY updated_at DESC LIMIT 20
             ) AS latest ORDER BY updated_at DESC");
        let read = |row: &Row| {
            Ok(RoomSummary {
                id: row.get("id")?,
                game: row.get("game")?,
                progress: row.get("progress")?,
                players: row.get("players")?,
                updated_at: row.get("updated_at")?,
            })
        };
        query.bind(wanted.map(RoomId::as_str)).all(&self.readers, read).await
    }

    /// The newest of those who are in that room, or whose names hold that text.
    pub async fn player_summaries(&self, room: Option<&RoomId>, text: &str) -> Result<Vec<PlayerSummary>> {
        let query = sql("SELECT id, name, avatar, handle IS NOT NULL AS has_account,
                 EXISTS (SELECT 1 FROM bans WHERE user_id = users.id) AS banned
             FROM users WHERE id IN (SELECT user_id FROM members WHERE room_id = $1)
                 OR $2 = '' OR REPLACE(LOWER(name), LOWER($2), '') <> LOWER(name)
             ORDER BY created_at DESC LIMIT 20");
        query.bind(room.map(RoomId::as_str)).bind(text).all(&self.readers, player).await
    }

    pub async fn banned_players(&self) -> Result<Vec<PlayerSummary>> {
        let query = sql("SELECT id, name, avatar, handle IS NOT NULL AS has_account, TRUE AS banned
             FROM bans JOIN users ON id = user_id ORDER BY at DESC LIMIT 200");
        query.all(&self.readers, player).await
    }
}
