//! What a game takes on disk.

use parlor::protocol::ActionRequest;
use serde_json::{Value, json};
use sqlx::SqlitePool;

use crate::support::{Client, Script, Site, eventually};

/// A game that three of its four players resign after so many moves, each made with its number for an id.
async fn finished_game(site: &Site, moves: usize) -> (String, Vec<Client>) {
    let ((room, players), mut script) = (Script::stage(site, 1).await, Script::new(1));
    for number in 0..moves {
        let (seat, chosen) = script.step();
        let request = ActionRequest { id: Some(number.to_string()), ..ActionRequest::of(&chosen) };
        players[seat]
            .with("prefer", "return=minimal")
            .post(&format!("/api/rooms/{room}/actions"), json!(request))
            .await
            .ok();
    }
    for player in &players[1..] {
        player.just(&room, "resign").await;
    }
    (room, players)
}

async fn all_that_is_read(player: &Client, room: &str) -> Vec<Value> {
    let mut read = vec![json!(player.actions(room).await)];
    for path in ["", "/export", "?at=0", "?at=99", "?at=100", "?at=101", "?at=200", "?at=210"] {
        read.push(player.get(&format!("/api/rooms/{room}{path}")).await.ok());
    }
    read
}

async fn count(database: &SqlitePool, query: &'static str) -> i64 {
    sqlx::query_scalar(query).fetch_one(database).await.unwrap()
}

async fn age(site: &mut Site) {
    site.kill().await;
    sqlx::query("UPDATE rooms SET updated_at = updated_at - 3600000").execute(&site.database().await).await.unwrap();
}

async fn packed(site: &mut Site) -> SqlitePool {
    site.restart().await;
    let (database, unpacked) =
        (site.database().await, "SELECT COUNT(*) FROM rooms WHERE progress = 'finished' AND NOT packed");
    eventually(async || (count(&database, unpacked).await == 0).then_some(())).await;
    database
}

#[tokio::test]
async fn a_game_reads_the_same_once_packed_however_often_that_was_cut_short_and_has_a_rematch() {
    let mut site = Site::with(&["--rate-limit", "off"]).await;
    let (room, players) = finished_game(&site, 220).await;
    let before = all_that_is_read(&players[0], &room).await;
    age(&mut site).await;
    for millis in [0, 5, 15, 30] {
        site.restart().await;
        tokio::time::sleep(std::time::Duration::from_millis(millis)).await;
    }
    let database = packed(&mut site).await;
    assert_eq!(count(&database, "SELECT COUNT(*) FROM entries WHERE room_id <> 'global'").await, 1);
    assert_eq!(count(&database, "SELECT COUNT(snapshot) FROM packs").await, 2);
    assert_eq!(all_that_is_read(&players[0], &room).await, before);
    parlor::games::conquest::verify::verify(&serde_json::from_value(before[2].clone()).unwrap()).unwrap();
    let repeat = players[0].post(&format!("/api/rooms/{room}/actions"), json!({"type": "leave", "id": "0"})).await;
    assert_eq!(repeat.ok()["version"], 5);

    players[0].just(&room, "restart_game_with_nuking").await;
    site.restart().await;
    assert_eq!(players[0].get(&format!("/api/rooms/{room}/export")).await.ok(), before[2]);
}

#[tokio::test]
async fn a_packed_game_takes_a_fifth_of_the_bytes_or_less() {
    let mut site = Site::start().await;
    finished_game(&site, 60).await;
    let loose = "SELECT SUM(LENGTH(room_id || at || COALESCE(action_id, '') || type || data || events)) FROM entries
        WHERE room_id <> 'global'";
    let before = count(&site.database().await, loose).await;
    age(&mut site).await;
    let database = packed(&mut site).await;
    let after = count(&database, loose).await + count(&database, "SELECT SUM(LENGTH(entries)) FROM packs").await;
    assert!(5 * after <= before, "{before} became {after}");
}

#[tokio::test]
async fn a_rewind_is_stored_as_what_it_changed_and_is_exported_whole() {
    let mut site = Site::start().await;
    let otter = site.guest("Otter").await;
    let room = otter.open("conquest", json!({"seed": 7, "botPace": "instant"})).await;
    for action in ["add_bot", "start", "auto_place"] {
        otter.just(&room, action).await;
    }
    let bidding = eventually(async || {
        Some(otter.view(&room).await).filter(|view| view["state"]["bidding"]["playersWaitingToBid"] == json!([0]))
    });
    let bidding = bidding.await;
    for _ in 0..5 {
        otter.act(&room, "submit_bid", json!({"bidAmount": 3})).await.ok();
        otter.act(&room, "rewind_to_action", json!({"actionIndex": bidding["version"]})).await.ok();
    }
    let longest = "SELECT MAX(LENGTH(events)) FROM entries WHERE type = 'rewind_to_action'";
    let longest = count(&site.database().await, longest).await;
    assert!(longest < 1500, "{longest}");

    site.restart().await;
    let state = otter.state(&room).await;
    for field in ["bidding", "territories", "players"] {
        assert_eq!(state[field], bidding["state"][field]);
    }
    otter.just(&room, "resign").await;
    let export = otter.get(&format!("/api/rooms/{room}/export")).await.ok();
    assert_eq!(export.to_string().matches(r#""undrawn":[{"#).count(), 5);
    parlor::games::conquest::verify::verify(&serde_json::from_value(export).unwrap()).unwrap();
}
