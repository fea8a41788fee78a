//! Deleting what nobody will ask for again.

use parlor_games::Millis;
use parlor_protocol::RoomId;

use super::{Result, Store, journal, sql};

pub const LOBBY_LIFETIME: Millis = 7 * 24 * 60 * 60 * 1000;

impl Store {
    /// Sessions and tickets that have expired, and lobbies that were abandoned before any game.
    pub async fn sweep(&self, now: Millis) -> Result<()> {
        for expired in ["DELETE FROM sessions WHERE expires_at <= $1", "DELETE FROM tickets WHERE expires_at <= $1"] {
            sql(expired).bind(now).run(&self.writer).await?;
        }
        let idle = sql("SELECT id FROM rooms WHERE progress = 'lobby' AND updated_at <= $1");
        for room in idle.bind(now - LOBBY_LIFETIME).column::<RoomId>(&self.readers).await? {
            self.delete_if_abandoned(&room, now - LOBBY_LIFETIME).await?;
        }
        Ok(())
    }

    async fn delete_if_abandoned(&self, room: &RoomId, idle_since: Millis) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
journal::file(&mut transaction).await?;
        let lock_if_abandoned = sql("UPDATE rooms SET progress = progress WHERE id = $1 AND progress = 'lobby'
             AND NOT EXISTS (SELECT 1 FROM entries WHERE room_id = $1 AND (at > $2 OR type = 'start'))
             AND NOT EXISTS (SELECT 1 FROM packs WHERE room_id = $1)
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
