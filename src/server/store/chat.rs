use parlor_games::{Millis, room::PlayerId};
use parlor_protocol::RoomId;

use super::{Result, Store, sql, values::Row};

/// In each room.
const MESSAGES_KEPT: u32 = 500;

#[derive(Clone, Debug)]
pub struct ChatRow {
    pub number: u32,
    pub player_id: i64,
    pub at: Millis,
    pub text: String,
}

impl ChatRow {
    fn read(row: &Row) -> Result<ChatRow> {
        Ok(ChatRow {
            number: row.get("number")?,
            player_id: row.get("player_id")?,
            at: row.get("at")?,
            text: row.get("text")?,
        })
    }
}

impl Store {
    pub async fn add_chat(&self, room: &RoomId, player: PlayerId, text: String, at: Millis) -> Result<ChatRow> {
        let mut transaction = self.writer.begin().await?;
        let insert = sql("INSERT INTO chat (room_id, number, player_id, at, text)
             SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3, $4 FROM chat WHERE room_id = $1 RETURNING number");
        let number: u32 = insert.bind(room).bind(player).bind(at).bind(&text).value(&mut transaction).await?;
        let prune = sql("DELETE FROM chat WHERE room_id = $1 AND number <= $2");
        prune.bind(room).bind(number.saturating_sub(MESSAGES_KEPT)).run(&mut transaction).await?;
        transaction.commit().await?;
        Ok(ChatRow { number, player_id: player.0, at, text })
    }

    pub async fn chat(&self, room: &RoomId) -> Result<Vec<ChatRow>> {
        let kept = sql("SELECT * FROM chat WHERE room_id = $1 AND text <> '' ORDER BY number");
        kept.bind(room).all(&self.readers, ChatRow::read).await
    }

    pub async fn chat_by(&self, room: &RoomId, user: PlayerId) -> Result<Vec<ChatRow>> {
        let query = sql("SELECT chat.* FROM chat JOIN members USING (room_id, player_id)
             WHERE room_id = $1 AND user_id = $2 ORDER BY number");
        query.bind(room).bind(user).all(&self.readers, ChatRow::read).await
    }
}
