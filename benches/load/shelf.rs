//! Whether start-up, "my games" and opening a room cost more as stored games pile up.

use std::time::Instant;

use parlor::{
    games::Seed,
    protocol::{ActionRequest, RoomId},
};
use serde_json::json;

use crate::{
    gauges::{Spread, pinned_server},
    support::{Script, Site},
};

const MOVES: usize = 60;
/// The player who is timed has this many, and every other has 10.
const OWN_GAMES: usize = 50;
const TRIES: usize = 200;

pub async fn run() {
    let mut site = pinned_server().await;
    let ((model, players), mut script) = (Script::stage(&site, 1).await, Script::new(1));
    for _ in 0..MOVES {
        let (seat, chosen) = script.step();
        players[seat].post(&format!("/api/rooms/{model}/actions"), json!(ActionRequest::of(&chosen))).await.ok();
    }
    let mut chance = Seed::chosen(1).chance("rooms");
    let mut rooms: Vec<_> = (0..110_000).map(|_| RoomId::random(&mut chance).to_string()).collect();
    let mut seen = std::collections::HashSet::from([model.clone()]);
    rooms.retain(|room| seen.insert(room.clone()));

    for (from, to) in [(0, 10_000), (10_000, 100_000)] {
        site.shut_down().await;
        copy_game(&site, &model, from, &rooms[from..to]).await;
        let (mut starts, mut lists, mut openings) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..9 {
            site.kill().await;
            starts.push(timed(site.restart()).await);
        }
        for room in rooms[..to].iter().step_by(to / TRIES) {
            openings.push(timed(players[0].view(room)).await);
            lists.push(
                timed(async {
                    assert_eq!(players[0].get("/api/rooms").await.ok().as_array().unwrap().len(), OWN_GAMES + 1)
                })
                .await,
            );
        }
        let size = std::fs::metadata(site.data.path().join("parlor.db")).unwrap().len() >> 20;
        println!("{to} stored games, {size} MiB");
        for (what, times) in [("start-up", starts), ("my games", lists), ("opening a room", openings)] {
            println!("  {what}: {}", Spread::of(times));
        }
    }
}

async fn timed(work: impl Future) -> std::time::Duration {
    let started = Instant::now();
    work.await;
    started.elapsed()
}

async fn copy_game(site: &Site, model: &str, first_number: usize, rooms: &[String]) {
    let database = site.database().await;
    for copy in [
        "INSERT INTO rooms SELECT value, game, progress, wake_at, deadline, updated_at, shelved, packed, erased, club_id FROM json_each($2) CROSS JOIN rooms WHERE rooms.id = $1",
        "INSERT INTO members SELECT value, player_id, CASE WHEN key + $3 < $4 THEN user_id ELSE (key + $3) / 10 * 10 + members.rowid % 4 END,
         name, seated, awaited, awaited_since, stood_in FROM json_each($2) CROSS JOIN members WHERE room_id = $1",
        "INSERT INTO entries SELECT value, version, format, at, seat, player_id, action_id, entries.type, data, events
         FROM json_each($2) CROSS JOIN entries WHERE room_id = $1",
    ] {
        let copy = sqlx::query(copy).bind(model).bind(json!(rooms).to_string()).bind(first_number as i64).bind(OWN_GAMES as i64);
        copy.execute(&database).await.unwrap();
    }
    database.close().await;
}
