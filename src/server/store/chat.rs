use parlor_games::{Millis, room::PlayerId};
use parlor_protocol::{RoomId, to_text};

use super::{Result, Store, sql, values::Row};

/// In each room.
const MESSAGES_KEPT: u32 = 500;

#[derive(Clone, Debug)]
pub struct ChatRow {
    pub number: u32,
    pub player_id: i64,
    pub at: Millis,
    pub text: String,
    /// For a team's message, all who may ever see it.
    pub hearers: Option<Vec<PlayerId>>,
    pub ping: Option<String>,
}

impl ChatRow {
    fn read(row: &Row) -> Result<ChatRow> {
        Ok(ChatRow {
            number: row.get("number")?,
            player_id: row.get("player_id")?,
            at: row.get("at")?,
            text: row.get("text")?,
            hearers: row.get::<Option<String>>("hearers")?.map(|ids| serde_json::from_str(&ids).unwrap_or_default()),
            ping: row.get("ping")?,
        })
    }

    pub fn is_for(&self, player: PlayerId) -> bool {
        self.hearers.as_ref().is_none_or(|hearers| hearers.contains(&player))
    }
}

impl Store {
    pub async fn add_chat(&self, room: &RoomId, player: PlayerId, text: String, at: Millis) -> Result<ChatRow> {
        self.keep_chat(room, ChatRow { number: 0, player_id: player.0, at, text, hearers: None, ping: None }).await
    }

    /// Gives the message the room's next number.
    pub async fn keep_chat(&self, room: &RoomId, message: ChatRow) -> Result<ChatRow> {
        let hearers = message.hearers.as_ref().map(to_text);
        let mut transaction = self.writer.begin().await?;
        let insert = sql(
            "INSERT INTO chat (room_id, number, player_id, at, text, hearers, ping)
             SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3, $4, $5, $6 FROM chat WHERE room_id = $1 RETURNING number",
        );
        let insert = insert.bind(room).bind(message.player_id).bind(message.at).bind(&message.text);
        let number: u32 = insert.bind(hearers.as_deref()).bind(message.ping.as_deref()).value(&mut transaction).await?;
        let prune = sql("DELETE FROM chat WHERE room_id = $1 AND number <= $2");
        prune.bind(room).bind(number.saturating_sub(MESSAGES_KEPT)).run(&mut transaction).await?;
        transaction.commit().await?;
        Ok(ChatRow { number, ..message })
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
