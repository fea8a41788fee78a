//! Deleting what nobody will ask for again.

use parlor_games::Millis;
use parlor_protocol::RoomId;

use super::{Result, Store, journal, sequels, sql};

pub const LOBBY_LIFETIME: Millis = 7 * 24 * 60 * 60 * 1000;

impl Store {
    /// What has expired or belongs to nobody, and lobbies that were abandoned before any game.
    pub async fn sweep(&self, now: Millis) -> Result<()> {
        for (expired, before) in [
            ("DELETE FROM sessions WHERE expires_at <= $1", now),
            ("DELETE FROM tickets WHERE expires_at <= $1", now),
            ("DELETE FROM open_tables WHERE listed_until <= $1", now),
            ("DELETE FROM seekers WHERE seen_at <= $1", now - 60_000),
            ("DELETE FROM invitations WHERE at <= $1", now - LOBBY_LIFETIME),
            ("DELETE FROM notices WHERE due_at <= $1", now - LOBBY_LIFETIME),
            (
                "DELETE FROM tournaments WHERE progress = 'lobby' AND (updated_at <= $1 OR owner_id IS NULL)",
                now - 4 * LOBBY_LIFETIME,
            ),
        ] {
            sql(expired).bind(before).run(&self.writer).await?;
        }
        for orphans in [
            "DELETE FROM subscriptions WHERE NOT EXISTS (SELECT 1 FROM sessions WHERE public_id = session_id)",
            "DELETE FROM clubs WHERE NOT EXISTS (SELECT 1 FROM regulars WHERE club_id = clubs.id AND user_id IS NOT NULL)",
        ] {
            sql(orphans).run(&self.writer).await?;
        }
        let idle = sql("SELECT id FROM rooms WHERE progress = 'lobby' AND NOT erased AND updated_at <= $1");
        for room in idle.bind(now - LOBBY_LIFETIME).column::<RoomId>(&self.readers).await? {
            self.delete_if_abandoned(&room, now - LOBBY_LIFETIME).await?;
        }
        Ok(())
    }

    /// Some of the rooms whose games were finished by then.
    pub async fn rooms_finished_by(&self, time: Millis) -> Result<Vec<RoomId>> {
        let query =
            sql("SELECT id FROM rooms WHERE progress = 'finished' AND NOT erased AND updated_at <= $1 LIMIT 100");
        query.bind(time).column(&self.readers).await
    }

    /// Deletes a room's log and chat, and takes it off every list. Results, ratings and standings stay.
    pub async fn erase_room(&self, room: &RoomId) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        journal::file(&mut transaction).await?;
        for step in [
            "UPDATE rooms SET erased = TRUE, shelved = TRUE, packed = TRUE, wake_at = NULL, deadline = NULL WHERE id = $1",
            "UPDATE members SET seated = FALSE, awaited = FALSE WHERE room_id = $1",
            "DELETE FROM chat WHERE room_id = $1",
            "DELETE FROM entries WHERE room_id = $1",
            "DELETE FROM notices WHERE room_id = $1",
            "DELETE FROM open_tables WHERE room_id = $1",
            "DELETE FROM packs WHERE room_id = $1",
            "DELETE FROM snapshots WHERE room_id = $1",
        ] {
            sql(step).bind(room).run(&mut transaction).await?;
        }
        sequels::wake_tournament_of(&mut transaction, room).await?;
        transaction.commit().await
    }

    async fn delete_if_abandoned(&self, room: &RoomId, idle_since: Millis) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        journal::file(&mut transaction).await?;
        let lock_if_abandoned = sql("UPDATE rooms SET progress = progress WHERE id = $1 AND progress = 'lobby'
             AND NOT EXISTS (SELECT 1 FROM entries WHERE room_id = $1 AND (at > $2 OR type = 'start'))
             AND NOT EXISTS (SELECT 1 FROM packs WHERE room_id = $1)
             AND NOT EXISTS (SELECT 1 FROM placings WHERE room_id = $1)
             AND NOT EXISTS (SELECT 1 FROM chat WHERE room_id = $1 AND at > $2)");
        if lock_if_abandoned.bind(room).bind(idle_since).run(&mut transaction).await? > 0 {
            for deletion in [
                "DELETE FROM chat WHERE room_id = $1",
                "DELETE FROM entries WHERE room_id = $1",
                "DELETE FROM members WHERE room_id = $1",
                "DELETE FROM snapshots WHERE room_id = $1",
                "DELETE FROM rooms WHERE id = $1",
            ] {
                sql(deletion).bind(room).run(&mut transaction).await?;
            }
        }
        transaction.commit().await
    }
}
