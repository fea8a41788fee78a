//! Open tables, those who wait for opponents, invitations and blocks.

use parlor_games::{Millis, room::PlayerId};
use parlor_protocol::{
    RoomId,
    people::{Invitation, OpenTable},
};
use serde_json::value::RawValue;

use super::{Result, Store, notices, sql, values::Row};

/// For a room whose game has begun. One that is still a lobby keeps its invitations for as long as it lasts.
const INVITATION_LASTS: Millis = 60 * 60 * 1000;

#[derive(Clone, Debug)]
pub struct Seeker {
    pub user: PlayerId,
    /// None before their first rated game.
    pub rating: Option<i32>,
    pub since: Millis,
    /// Those whom they have blocked.
    pub shuns: Vec<PlayerId>,
}

pub struct AcquaintanceRow {
    pub user: PlayerId,
    pub name: String,
    pub avatar: Option<String>,
}

impl AcquaintanceRow {
    fn read(row: &Row) -> Result<AcquaintanceRow> {
        Ok(AcquaintanceRow { user: row.get("id")?, name: row.get("name")?, avatar: row.get("avatar")? })
    }
}

impl Store {
    /// The fullest first, without those of anyone whom the viewer has blocked or is blocked by.
    pub async fn open_tables(&self, viewer: Option<PlayerId>, now: Millis) -> Result<Vec<OpenTable>> {
        let query = sql("SELECT open_tables.*, game, name FROM open_tables JOIN rooms ON rooms.id = open_tables.room_id
             JOIN members ON members.room_id = rooms.id AND player_id = host_id
             WHERE listed_until > $2 AND name IS NOT NULL AND NOT EXISTS (SELECT 1 FROM blocks
                 WHERE blocks.user_id = members.user_id AND blocked_id = $1 OR blocks.user_id = $1 AND blocked_id = members.user_id)
             ORDER BY players DESC, listed_until DESC LIMIT 50");
        let read = |row: &Row| {
            Ok(OpenTable {
                id: row.get("room_id")?,
                game: row.get("game")?,
                settings: RawValue::from_string(row.get("settings")?).unwrap_or_default(),
                players: row.get("players")?,
                seats: row.get("seats")?,
                host: row.get("name")?,
            })
        };
        query.bind(viewer.map(|viewer| viewer.0)).bind(now).all(&self.readers, read).await
    }

    /// Notes that a user is still waiting, or begins their wait. Answers with the room that they have been given.
    pub async fn note_seeker(&self, user: PlayerId, game: &str, now: Millis) -> Result<Option<RoomId>> {
        let note = sql("INSERT INTO seekers (user_id, game, since, seen_at) VALUES ($1, $2, $3, $3)
             ON CONFLICT (user_id) DO UPDATE SET game = $2, seen_at = $3 RETURNING room_id");
        note.bind(user).bind(game).bind(now).value(&self.writer).await
    }

    /// Answers with the room that they had been given.
    pub async fn forget_seeker(&self, user: PlayerId) -> Result<Option<RoomId>> {
        let forget = sql("DELETE FROM seekers WHERE user_id = $1 RETURNING room_id");
        Ok(forget.bind(user).column(&self.writer).await?.pop().flatten())
    }

    /// Those who have no room and have been seen since then, the longest waiting first.
    pub async fn seekers(&self, game: &str, seen_since: Millis) -> Result<Vec<Seeker>> {
        let query = sql("SELECT user_id, rating, since,
                 (SELECT string_agg(CAST(blocked_id AS TEXT), ' ') FROM blocks WHERE blocks.user_id = seekers.user_id) AS shuns
             FROM seekers LEFT JOIN ratings USING (user_id)
             WHERE game = $1 AND room_id IS NULL AND seen_at >= $2 ORDER BY since LIMIT 500");
        let read = |row: &Row| {
            let shuns = row.get::<Option<String>>("shuns")?.unwrap_or_default();
            let shuns = shuns.split(' ').flat_map(str::parse).map(PlayerId).collect();
            Ok(Seeker { user: row.get("user_id")?, rating: row.get("rating")?, since: row.get("since")?, shuns })
        };
        query.bind(game).bind(seen_since).all(&self.readers, read).await
    }

    /// Those with whom a user has finished one of their latest games, the latest first.
    pub async fn past_opponents(&self, user: PlayerId) -> Result<Vec<AcquaintanceRow>> {
        let query = sql("SELECT users.id, MAX(members.name) AS name, avatar FROM (
                 SELECT room_id, version FROM members JOIN placings USING (room_id, player_id)
                 WHERE user_id = $1 ORDER BY at DESC LIMIT 50
             ) AS own JOIN placings USING (room_id, version) JOIN members USING (room_id, player_id)
             JOIN users ON users.id = user_id WHERE user_id <> $1 GROUP BY users.id ORDER BY MAX(at) DESC, name LIMIT 50");
        query.bind(user).all(&self.readers, AcquaintanceRow::read).await
    }

    pub async fn blocked_by(&self, user: PlayerId) -> Result<Vec<AcquaintanceRow>> {
        let query = sql("SELECT users.* FROM blocks JOIN users ON id = blocked_id WHERE user_id = $1 ORDER BY name");
        query.bind(user).all(&self.readers, AcquaintanceRow::read).await
    }

    pub async fn blockers_of(&self, user: PlayerId) -> Result<Vec<PlayerId>> {
        sql("SELECT user_id FROM blocks WHERE blocked_id = $1").bind(user).column(&self.readers).await
    }

    pub async fn set_block(&self, user: PlayerId, other: PlayerId, blocked: bool) -> Result<()> {
        let change = match blocked {
            true => "INSERT INTO blocks SELECT $1, id FROM users WHERE id = $2 ON CONFLICT DO NOTHING",
            false => "DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2",
        };
        sql(change).bind(user).bind(other).run(&self.writer).await.map(drop)
    }

    /// Nobody is invited to a room twice, or by someone whom they have blocked.
    pub async fn invite(&self, from: PlayerId, users: &[PlayerId], room: &RoomId, now: Millis) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        for &user in users {
            let invite = sql("INSERT INTO invitations SELECT id, $2, $3, $4, FALSE FROM users WHERE id = $1
                 AND NOT EXISTS (SELECT 1 FROM blocks WHERE user_id = $1 AND blocked_id = $3) ON CONFLICT DO NOTHING");
            if invite.bind(user).bind(room).bind(from).bind(now).run(&mut transaction).await? > 0 {
                notices::queue_invitation(&mut transaction, user, room, now).await?;
            }
        }
        transaction.commit().await
    }

    /// Those that are still worth answering, the latest first.
    pub async fn invitations_of(&self, user: PlayerId, now: Millis) -> Result<Vec<Invitation>> {
        let query = sql("SELECT room_id, game, name, at FROM invitations JOIN rooms ON rooms.id = room_id
             JOIN users ON users.id = from_id
             WHERE user_id = $1 AND NOT dismissed AND NOT erased AND (progress = 'lobby' AND NOT shelved OR at > $2)
             AND NOT EXISTS (SELECT 1 FROM members WHERE room_id = rooms.id AND members.user_id = $1)
             AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.user_id = $1 AND blocked_id = from_id)
             ORDER BY at DESC LIMIT 10");
        let read = |row: &Row| {
            Ok(Invitation {
                room: row.get("room_id")?,
                game: row.get("game")?,
                from: row.get("name")?,
                at: row.get("at")?,
            })
        };
        query.bind(user).bind(now - INVITATION_LASTS).all(&self.readers, read).await
    }

    pub async fn dismiss_invitation(&self, user: PlayerId, room: &RoomId) -> Result<()> {
        let dismiss = sql("UPDATE invitations SET dismissed = TRUE WHERE user_id = $1 AND room_id = $2");
        dismiss.bind(user).bind(room).run(&self.writer).await.map(drop)
    }
}
