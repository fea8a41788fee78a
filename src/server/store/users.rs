//! Guests and accounts.

use parlor_games::{
    Millis,
    room::{PlayerId, Version},
};
use parlor_protocol::{RoomId, account::BotListing};

use super::{
    EntryRow, Result, Store,
    sql::{Transaction, sql},
    tickets,
    values::Row,
};

#[derive(Clone, Debug)]
pub struct User {
    pub name: String,
    /// The key of their picture in the file store.
    pub avatar: Option<String>,
    /// What their passkeys know them by. A guest has none.
    pub handle: Option<String>,
    pub slug: Option<String>,
    pub created_at: Millis,
    /// Whether this is an outside bot, which has an API token.
    pub is_bot: bool,
}

/// A seat that a user has, or had.
pub struct Membership {
    pub room: RoomId,
    pub game: String,
    pub name: Option<String>,
}

/// Makes another transaction that locks this user wait until this one has ended.
pub(super) async fn lock(transaction: &mut Transaction, user: PlayerId) -> Result<()> {
    sql("UPDATE users SET name = name WHERE id = $1").bind(user).run(transaction).await.map(drop)
}

impl Store {
    /// Creates a guest, or renames a user.
    pub async fn save_user(&self, id: PlayerId, name: &str, now: Millis) -> Result<()> {
        let save = sql(
            "INSERT INTO users (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET name = $2",
        );
        save.bind(id).bind(name).bind(now).run(&self.writer).await.map(drop)
    }

    /// A new guest under `fresh`, unless the same visit has just made one. Answers with the guest.
    pub async fn guest_of_visit(&self, visit: &str, fresh: PlayerId, name: &str, now: Millis) -> Result<PlayerId> {
        let mut transaction = self.writer.begin().await?;
        let create = sql("INSERT INTO users (id, name, created_at) VALUES ($1, $2, $3)");
        create.bind(fresh).bind(name).bind(now).run(&mut transaction).await?;
        let guest = tickets::first_guest_of(&mut transaction, visit, fresh, now).await?;
        if guest != fresh {
            sql("DELETE FROM users WHERE id = $1").bind(fresh).run(&mut transaction).await?;
        }
        transaction.commit().await.map(|()| guest)
    }

    pub async fn rename_member(&self, room: &RoomId, user: PlayerId, from: &str, to: &str) -> Result<()> {
        let rename = sql("UPDATE members SET name = $4 WHERE room_id = $1 AND user_id = $2 AND name = $3");
        rename.bind(room).bind(user).bind(from).bind(to).run(&self.writer).await.map(drop)
    }

    pub async fn user(&self, id: PlayerId) -> Result<Option<User>> {
        let read = |row: &Row| {
            Ok(User {
                name: row.get("name")?,
                avatar: row.get("avatar")?,
                handle: row.get("handle")?,
                slug: row.get("slug")?,
                created_at: row.get("created_at")?,
                is_bot: row.get::<Option<i64>>("owner_id")?.is_some(),
            })
        };
        sql("SELECT * FROM users WHERE id = $1").bind(id).first(&self.readers, read).await
    }

    /// Answers with the key that this one replaces.
    pub async fn set_avatar(&self, id: PlayerId, key: Option<&str>) -> Result<Option<String>> {
        let mut transaction = self.writer.begin().await?;
        lock(&mut transaction, id).await?;
        let earlier = sql("SELECT avatar FROM users WHERE id = $1").bind(id).value(&mut transaction).await?;
        sql("UPDATE users SET avatar = $2 WHERE id = $1").bind(id).bind(key).run(&mut transaction).await?;
        transaction.commit().await?;
        Ok(earlier)
    }

    /// Gives an account all that a guest has. The log goes on naming them by the guest's id.
    pub async fn absorb_guest(&self, account: PlayerId, guest: PlayerId) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        for step in [
            "UPDATE members SET user_id = $1 WHERE user_id = $2",
            "UPDATE maps SET owner = $1 WHERE owner = $2",
            "UPDATE regulars SET user_id = $1 WHERE user_id = $2",
// Where both were regulars they become the earlier one, but for a game in which they met.
"UPDATE club_results SET regular = (SELECT MIN(number) FROM regulars WHERE club_id = club_results.club_id AND user_id = $1)
             WHERE (club_id, regular) IN (SELECT club_id, number FROM regulars WHERE user_id IN ($1, $2))
             AND NOT EXISTS (SELECT 1 FROM club_results AS other JOIN regulars USING (club_id)
                 WHERE club_id = club_results.club_id AND room_id = club_results.room_id AND version = club_results.version
                 AND other.regular = number AND user_id = $1 AND number < club_results.regular)",
"UPDATE regulars SET user_id = NULL, name = NULL WHERE user_id IN ($1, $2)
             AND number > (SELECT MIN(number) FROM regulars AS own WHERE club_id = regulars.club_id AND user_id = $1)",
            "UPDATE reports SET accused_id = $1 WHERE accused_id = $2",
            "UPDATE entrants SET user_id = $1
             WHERE user_id = $2 AND tournament_id NOT IN (SELECT tournament_id FROM entrants WHERE user_id = $1)",
            "INSERT INTO blocks SELECT $1, blocked_id FROM blocks WHERE user_id = $2 AND blocked_id <> $1 ON CONFLICT DO NOTHING",
            "INSERT INTO blocks SELECT user_id, $1 FROM blocks WHERE blocked_id = $2 AND user_id <> $1 ON CONFLICT DO NOTHING",
            "INSERT INTO invitations SELECT $1, room_id, from_id, at, dismissed FROM invitations WHERE user_id = $2
             ON CONFLICT DO NOTHING",
        ] {
            sql(step).bind(account).bind(guest).run(&mut transaction).await?;
        }
        sql("DELETE FROM users WHERE id = $1").bind(guest).run(&mut transaction).await?;
        transaction.commit().await
    }

    /// Their passkeys, tickets, rating and chat go with them. Their moves and maps stay, under no name.
    pub async fn delete_user(&self, id: PlayerId) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        for step in [
            // The rows stay, or their numbers would be given out again.
            "UPDATE chat SET text = ''
             WHERE (room_id, player_id) IN (SELECT room_id, player_id FROM members WHERE user_id = $1)",
            "UPDATE members SET name = NULL, user_id = NULL WHERE user_id = $1",
            "UPDATE regulars SET name = NULL, user_id = NULL WHERE user_id = $1",
            "DELETE FROM users WHERE id = $1",
        ] {
            sql(step).bind(id).run(&mut transaction).await?;
        }
        transaction.commit().await
    }

    pub async fn add_bot(&self, id: PlayerId, owner: PlayerId, name: &str, now: Millis) -> Result<()> {
        let add = sql("INSERT INTO users (id, name, created_at, owner_id) VALUES ($1, $2, $3, $4)");
        add.bind(id).bind(name).bind(now).bind(owner).run(&self.writer).await.map(drop)
    }

    /// Each with the listing of its token, unless that has been revoked.
    pub async fn bots_of(&self, owner: PlayerId) -> Result<Vec<(PlayerId, Option<BotListing>)>> {
        let query = sql("SELECT id, name, created_at, public_id FROM users LEFT JOIN sessions ON user_id = id
             WHERE owner_id = $1 ORDER BY created_at");
        let read = |row: &Row| {
            let (name, created_at) = (row.get("name")?, row.get("created_at")?);
            Ok((row.get("id")?, row.get::<Option<String>>("public_id")?.map(|id| BotListing { id, name, created_at })))
        };
        query.bind(owner).all(&self.readers, read).await
    }

    pub async fn seats_of(&self, user: PlayerId) -> Result<Vec<Membership>> {
        let query =
            sql("SELECT DISTINCT room_id, game, name FROM members JOIN rooms ON rooms.id = room_id WHERE user_id = $1");
        let read =
            |row: &Row| Ok(Membership { room: row.get("room_id")?, game: row.get("game")?, name: row.get("name")? });
        query.bind(user).all(&self.readers, read).await
    }

    pub async fn entries_by(&self, room: &RoomId, user: PlayerId) -> Result<Vec<EntryRow>> {
        let query = sql("SELECT player_id FROM members WHERE room_id = $1 AND user_id = $2");
        let players: Vec<Option<i64>> = query.bind(room).bind(user).column(&self.readers).await?;
        let mut entries = self.entries(room, 0, Version::MAX).await?;
        entries.retain(|entry| players.contains(&entry.player_id));
        Ok(entries)
    }
}
