//! Two games that differ in one secret must send everyone else the same bytes, by every route.

use serde_json::{Value, json};

use crate::support::{Client, Site, bidding_game, eventually, table};

/// These differ from one run to the next, and are no secret.
const TIMES: [&str; 3] = ["at", "endsAt", "timeLeftMs"];

fn timeless(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|name, _| !TIMES.contains(&name.as_str()));
            fields.values_mut().for_each(timeless);
        }
        Value::Array(items) => items.iter_mut().for_each(timeless),
        _ => {}
    }
}

/// All that `viewer` is sent about `action` and the room just after it, the rendered page included.
async fn all_sent_to(viewer: &Client, room: &str, action: impl Future<Output = Value>) -> String {
    let (mut states, _) = viewer.watch(room).await;
    let (mut events, _) = viewer.watch(&format!("{room}&stream=events")).await;
    let version = action.await["version"].take();
    let mut data = json!([
        states.until(&version).await,
        events.until(&version).await,
        viewer.view(room).await,
        viewer.get(&format!("/api/rooms/{room}?at={version}")).await.ok(),
        viewer.actions(room).await,
        viewer.post("/fn/enter_room", json!({"code": room})).await.ok(),
    ]);
    timeless(&mut data);
    let page = viewer.get(&format!("/game/{room}")).await.text();
    assert!(page.contains("__RESOLVED_RESOURCES"), "the page carries its hydration data");
    let nonce = page.split("nonce=\"").nth(1).and_then(|rest| rest.split('"').next()).unwrap_or("no nonce");
    let mut page = page.replace(nonce, "NONCE");
    for time in TIMES {
        let mut pieces: Vec<_> = page.split(&format!("{time}\\\":")).collect();
        pieces[1..].iter_mut().for_each(|piece| *piece = piece.trim_start_matches(char::is_numeric));
        page = pieces.concat();
    }
    format!("{data}\n{page}").replace(room, "ROOM")
}

#[tokio::test]
async fn a_sealed_bid_reaches_nobody_else() {
    let site = Site::start().await;
    let sent = async |bid: u32, viewer: Option<usize>| {
        let (room, players) = bidding_game(&site, 3, json!({"seed": 5})).await;
        let viewer = viewer.map_or_else(|| site.stranger(), |seat| players[seat].clone());
        all_sent_to(&viewer, &room, async { players[0].act(&room, "submit_bid", json!({"bidAmount": bid})).await.ok() })
            .await
    };
    for viewer in [Some(1), None] {
        assert_eq!(sent(1, viewer).await, sent(3, viewer).await);
    }
    assert_ne!(sent(1, Some(0)).await, sent(3, Some(0)).await, "the bidder does see it");
}

/// Seat 0's territories that seat 1 cannot see, in a seeded game that has just been dealt.
async fn in_fog(site: &Site, fog: &str) -> (String, Vec<Client>, Vec<String>) {
    let (room, players) = table(site, 5, json!({"seed": 5, "rules": "standard", "fog": fog})).await;
    let own = players[0].just(&room, "start").await["state"]["territories"].take();
    let seen = players[1].state(&room).await["territories"].take();
    let ids = own.as_object().unwrap().keys().filter(|&id| own[id]["owner"] == 0 && seen[id]["fogged"] == true);
    let hidden = ids.cloned().collect();
    (room, players, hidden)
}

#[tokio::test]
async fn a_move_under_the_fog_reaches_nobody_else_until_the_game_is_over() {
    let site = Site::start().await;
    for fog in ["light", "full"] {
        let sent = async |place: usize, viewer: Option<usize>| {
            let (room, players, hidden) = in_fog(&site, fog).await;
            let viewer = viewer.map_or_else(|| site.stranger(), |seat| players[seat].clone());
            let placing = json!({"territoryId": hidden[place], "count": 1 + place});
            let sent =
                all_sent_to(&viewer, &room, async { players[0].act(&room, "place_unit", placing).await.ok() }).await;
            let screen = viewer.get(&format!("/game/{room}/screen")).await.text();
            assert!(!screen.contains(r#"class="count" y="8.5">1"#), "the TV shows pieces");
            sent
        };
        for viewer in [Some(1), None] {
            let one = sent(0, viewer).await;
            assert!(one.contains("unseen_move") && !one.contains("place_unit"));
            assert_eq!(one, sent(1, viewer).await);
        }
        assert_ne!(sent(0, Some(0)).await, sent(1, Some(0)).await, "the player does see it");
    }

    let (room, players, hidden) = in_fog(&site, "full").await;
    let placed = players[0].act(&room, "place_unit", json!({"territoryId": hidden[0], "count": 4})).await.ok();
    let then = async || players[1].get(&format!("/api/rooms/{room}?at={}", placed["version"])).await.ok();
    assert_eq!(then().await["state"]["territories"][&hidden[0]]["units"], Value::Null);
    for player in &players[1..] {
        player.just(&room, "resign").await;
    }
    assert_eq!(then().await["state"]["territories"][&hidden[0]]["units"], 5);
    assert!(players[1].actions(&room).await.iter().any(|action| action["type"] == "place_unit"));
}

#[tokio::test]
async fn a_running_games_seed_never_leaves_the_server() {
    let site = Site::start().await;
    let (room, players) = bidding_game(&site, 2, json!({})).await;
    let bid = async { players[0].act(&room, "submit_bid", json!({"bidAmount": 1})).await.ok() };
    let sent = all_sent_to(&players[0], &room, bid).await;
    let hash = players[0].state(&room).await["seedHash"].take();

    let log: Vec<String> =
        sqlx::query_scalar("SELECT events FROM entries").fetch_all(&site.database().await).await.unwrap();
    let is_seed = |text: &&str| hash == parlor::games::sha256_hex(text);
    let seed = log.iter().flat_map(|events| events.split('"')).find(is_seed).expect("the log holds the seed");
    assert!(sent.contains(hash.as_str().unwrap()) && !sent.contains(seed));
}

#[tokio::test]
async fn a_sealed_throw_reaches_nobody_else() {
    let site = Site::start().await;
    let sent = async |choice: &str, viewer: Option<usize>| {
        let players = [site.guest("Otter").await, site.guest("Heron").await];
        let room = players[0].open("rpsls", json!({"throwSeconds": 60})).await;
        players[1].just(&room, "join").await;
        players[0].just(&room, "start").await;
        eventually(async || (players[0].state(&room).await["phase"] == "throwing").then_some(())).await;
        let viewer = viewer.map_or_else(|| site.stranger(), |seat| players[seat].clone());
        all_sent_to(&viewer, &room, async { players[0].act(&room, "throw", json!({"choice": choice})).await.ok() })
            .await
    };
    for viewer in [Some(1), None] {
        let (rock, spock) = tokio::join!(sent("rock", viewer), sent("spock", viewer));
        assert_eq!(rock, spock);
    }
}
