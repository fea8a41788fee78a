//! "My games", from what each commit repeats of its room.

use std::collections::HashSet;

use parlor_games::{
    Millis,
    room::{FORMER_PLAYER, PlayerId},
};
use parlor_protocol::RoomListing;

use super::{Result, Store, sql, values::Row};

const ROOMS_OF: &str = "SELECT own.*,
    deadline + (
        SELECT CAST(COALESCE(SUM(started_at - CASE WHEN down_since > updated_at THEN down_since ELSE updated_at END), 0) AS BIGINT)
        FROM runs WHERE started_at > updated_at
    ) AS due,
    (SELECT string_agg(name, $2) FROM (
        SELECT COALESCE(name, $3) AS name FROM members WHERE room_id = own.id AND COALESCE(user_id <> $1, TRUE)
        AND (seated OR ending IS NOT NULL AND player_id IN (SELECT player_id FROM placings WHERE room_id = own.id)) LIMIT 4
    ) AS few) AS others,
    CASE WHEN progress = 'playing' THEN (SELECT string_agg(name, $2) FROM (
        SELECT COALESCE(name, $3) AS name FROM members WHERE room_id = own.id AND awaited AND player_id <> own.player_id LIMIT 4
    ) AS few) END AS waiting_for,
    CASE WHEN awaited THEN COALESCE(awaited_since, updated_at) WHEN progress = 'playing' THEN
        (SELECT MIN(COALESCE(awaited_since, updated_at)) FROM members WHERE room_id = own.id AND awaited)
    END AS waiting_since,
    (SELECT string_agg(name, $2) FROM (
        SELECT COALESCE(name, $3) AS name FROM placings JOIN members USING (room_id, player_id)
        WHERE room_id = own.id AND version = ending AND rank = 1 ORDER BY player_id <> own.player_id, seat LIMIT 4
    ) AS few) AS winners,
    EXISTS (
        SELECT 1 FROM placings WHERE room_id = own.id AND version = ending AND rank = 1 AND player_id = own.player_id
    ) AS you_won,
    (SELECT at FROM placings WHERE room_id = own.id AND version = ending LIMIT 1) AS finished_at
FROM (
    SELECT rooms.id, game, progress, deadline, updated_at, player_id, awaited, awaited_since, stood_in,
        CASE WHEN progress = 'finished' THEN (SELECT MAX(version) FROM placings WHERE room_id = rooms.id) END AS ending
    FROM members JOIN rooms ON rooms.id = members.room_id WHERE user_id = $1 AND seated AND NOT shelved
    ORDER BY awaited DESC, progress = 'finished', updated_at DESC LIMIT 200
) AS own
ORDER BY awaited DESC, CASE WHEN awaited THEN deadline END NULLS LAST, progress = 'finished', updated_at DESC";

impl Store {
    /// A player's rooms: those waiting on them, the most urgent first; then the unfinished, latest first.
    pub async fn rooms_of(&self, player: PlayerId, now: Millis) -> Result<Vec<RoomListing>> {
        let read = |row: &Row| {
            let names = |column| -> Result<Vec<String>> {
                Ok(row.get::<Option<String>>(column)?.unwrap_or_default().lines().map(str::to_owned).collect())
            };
            Ok(RoomListing {
                id: row.get("id")?,
                game: row.get("game")?,
                progress: row.get("progress")?,
                waiting_on_you: row.get("awaited")?,
                others: names("others")?,
                updated_at: row.get("updated_at")?,
                time_left_ms: row.get::<Option<Millis>>("due")?.map(|due| (due - now).max(0)),
                waiting_for: names("waiting_for")?,
                waiting_since: row.get("waiting_since")?,
                bot_has_seat: row.get("stood_in")?,
                winners: names("winners")?,
                you_won: row.get("you_won")?,
                finished_at: row.get("finished_at")?,
            })
        };
        let mut listings = sql(ROOMS_OF).bind(player).bind("\n").bind(FORMER_PLAYER).all(&self.readers, read).await?;
        // An account has two seats in a room where one of its guests also sat.
        let mut listed = HashSet::new();
        listings.retain(|listing| listed.insert(listing.id.clone()));
        Ok(listings)
    }
}
