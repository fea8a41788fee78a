//! A room's next game, and what becomes of the last.

use serde_json::{Value, json};

use crate::support::{Client, PUBLIC, Site, play_out, sign_up, table};

const REMATCH: &str = "restart_game_with_nuking";

async fn duel(site: &Site) -> (String, Client, Client) {
    let (otter, heron) = (sign_up(site, "Otter").await.0, sign_up(site, "Heron").await.0);
    let room = otter.open("conquest", json!({"botPace": "instant"})).await;
    heron.just(&room, "join").await;
    otter.just(&room, "start").await;
    (room, otter, heron)
}

async fn standing_of(client: &Client) -> [Value; 2] {
    let board = client.get("/api/leaderboard").await.ok();
    let own = board.as_array().unwrap().iter().find(|row| row["person"]["you"] == true).unwrap();
    [own["rating"].clone(), own["ratedGames"].clone()]
}

#[tokio::test]
async fn a_rematch_after_someone_left_is_a_game_that_is_not_theirs() {
    let site = Site::with(&PUBLIC).await;
    let (room, otter, heron) = duel(&site).await;
    for action in ["resign", "leave"] {
        heron.just(&room, action).await;
    }
    let before = standing_of(&heron).await;
    otter.just(&room, REMATCH).await;
    assert_eq!(play_out(&otter, &room).await["players"][1]["name"], "Cog");
    assert_eq!((standing_of(&heron).await, &standing_of(&otter).await[1]), (before, &json!(2)));
}

#[tokio::test]
async fn a_room_that_was_stuck_on_the_stand_in_of_someone_who_left_opens_and_does_not_rate_them() {
    let mut site = Site::with(&PUBLIC).await;
    let (room, otter, heron) = duel(&site).await;
    for action in ["resign", "leave"] {
        heron.just(&room, action).await;
    }
    let (before, version) = (standing_of(&heron).await, otter.just(&room, REMATCH).await["version"].take());
    site.kill().await;
    // The entry as the first release wrote it.
    let (database, entry) = (site.database().await, "FROM entries WHERE room_id = $1 AND version = $2");
    let read = sqlx::query_scalar::<_, String>(sqlx::AssertSqlSafe(format!("SELECT events {entry}")));
    let mut events: Vec<Value> =
        serde_json::from_str(&read.bind(&room).bind(version.as_i64()).fetch_one(&database).await.unwrap()).unwrap();
    let seating = events.iter().position(|event| event["type"] == "player_joined").unwrap();
    events.splice(seating..seating + 2, [json!({"type": "stand_in_seated", "seat": 1, "until": "until_back"})]);
    let write = sqlx::query("UPDATE entries SET events = $3 WHERE room_id = $1 AND version = $2");
    write.bind(&room).bind(version.as_i64()).bind(json!(events).to_string()).execute(&database).await.unwrap();

    site.restart().await;
    assert_eq!(play_out(&otter, &room).await["players"][1]["name"], "Heron");
    assert_eq!(standing_of(&heron).await, before);
}

#[tokio::test]
async fn whoever_has_gone_to_bed_is_invited_and_never_rated() {
    let site = Site::with(&PUBLIC).await;
    let (room, otter, heron) = duel(&site).await;
    heron.just(&room, "resign").await;
    let before = [standing_of(&otter).await, standing_of(&heron).await];
    for action in [REMATCH, "resign", REMATCH, "resign", REMATCH] {
        otter.just(&room, action).await;
    }
    assert_eq!([standing_of(&otter).await, standing_of(&heron).await], before);
    assert_eq!(heron.get("/api/rooms").await.ok()[0]["waitingOnYou"], true);
}

#[tokio::test]
async fn a_restart_against_bots_is_a_rated_loss_once() {
    let mut site = Site::with(&PUBLIC).await;
    let otter = sign_up(&site, "Otter").await.0;
    let room = otter.open("conquest", json!({})).await;
    for action in ["add_bot", "start", "auto_place", REMATCH] {
        otter.just(&room, action).await;
    }
    site.restart().await;
    let [rating, games] = standing_of(&otter).await;
    assert!(rating.as_i64() < Some(1000) && games == 1, "{rating} after {games}");
    assert_eq!(otter.state(&room).await["status"], "setup");
}

#[tokio::test]
async fn every_game_of_a_room_keeps_its_export_and_its_chances() {
    let site = Site::with(&PUBLIC).await;
    let (room, otter, heron) = duel(&site).await;
    let mut ends = Vec::new();
    for loser in [&heron, &otter] {
        ends.insert(0, loser.just(&room, "resign").await);
        otter.just(&room, REMATCH).await;
        heron.just(&room, "auto_place").await;
    }
    let games = otter.post("/fn/earlier_games", json!({"room": room})).await.ok();
    assert_eq!(
        [&games[0]["winners"], &games[1]["winners"], &games[2]],
        [&json!(["Heron"]), &json!(["Otter"]), &Value::Null]
    );
    for (number, (end, chances)) in ends.iter().zip([[0, 100], [100, 0]]).enumerate() {
        let at = &games[number]["last"];
        let export = otter.get(&format!("/api/rooms/{room}/export?at={at}")).await.ok();
        assert_eq!(export["seed"], end["state"]["seed"]);
        parlor::games::conquest::verify::verify(&serde_json::from_value(export).unwrap()).unwrap();
        assert_eq!(otter.post("/fn/win_chances_at", json!({"room": room, "at": at})).await.ok(), json!([chances]));
    }
    otter.get(&format!("/api/rooms/{room}/export?at=1")).await.refused(409, "not_finished");
}

#[tokio::test]
async fn a_deleted_account_leaves_a_chat_that_goes_on_and_a_table_that_can_play_again() {
    let site = Site::with(&PUBLIC).await;
    for has_finished in [false, true] {
        let (room, otter, heron) = duel(&site).await;
        let chat = format!("/api/rooms/{room}/chat");
        let last = heron.post(&chat, json!({"text": "bye"})).await.ok();
        if has_finished {
            heron.just(&room, "resign").await;
        }
        heron.post("/fn/delete_account", json!({})).await.ok();
        let next = otter.post(&chat, json!({"text": "hello?"})).await.ok();
        assert!(next["number"].as_u64() > last["number"].as_u64());
        assert_eq!(otter.get(&chat).await.ok(), json!([next]));
        assert_eq!(otter.get("/api/rooms").await.ok()[0]["others"], json!(["Former player"]));
        otter.just(&room, REMATCH).await;
        assert_eq!(play_out(&otter, &room).await["players"][1]["bot"], "medium");
    }
}

#[tokio::test]
async fn a_paused_game_waits_for_nobody() {
    let site = Site::start().await;
    let (room, players) = table(&site, 2, json!({})).await;
    for (action, waiting) in [("start", true), ("pause", false), ("resume", true)] {
        players[0].just(&room, action).await;
        assert_eq!(players[0].get("/api/rooms").await.ok()[0]["waitingOnYou"], waiting);
    }
}
