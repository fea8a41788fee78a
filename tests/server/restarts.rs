use serde_json::{Value, json};

use crate::support::{Client, Site, bidding_game, eventually, next_move, table};

#[tokio::test]
async fn a_killed_server_keeps_what_it_acknowledged_and_its_bots_go_on_with_nobody_connected() {
    let mut site = Site::start().await;
    let (room, players) = table(&site, 1, json!({"botPace": "normal"})).await;
    let otter = &players[0];
    for action in ["add_bot", "add_bot", "start", "auto_place"] {
        otter.just(&room, action).await;
    }
    let acknowledged = otter.view(&room).await;
    site.restart().await;

    // Read from the database, since any request would load the room.
    let database = site.database().await;
    let bids = "SELECT COUNT(*) FROM entries WHERE type = 'submit_bid'";
    let count = async || sqlx::query_scalar::<_, i64>(bids).fetch_one(&database).await.unwrap();
    eventually(async || (count().await == 2).then_some(())).await;
    assert_eq!(otter.get(&format!("/api/rooms/{room}?at={}", acknowledged["version"])).await.ok(), acknowledged);
    assert_eq!(otter.state(&room).await["bidding"]["playersWaitingToBid"], json!([0]));
}

/// Attacks from the strongest territory that can, one roll at a time.
async fn attack(player: &Client, room: &str, state: &Value) -> bool {
    let territories = state["territories"].as_object().unwrap();
    let own = territories.iter().filter(|(_, held)| held["owner"] == state["you"] && held["units"].as_u64() > Some(1));
    for (from, held) in own {
        let source: parlor::games::conquest::TerritoryId = serde_json::from_value(json!(from)).unwrap();
        for to in &parlor::games::conquest::Map::world()[source].neighbours {
            let data =
                json!({"fromId": from, "toId": to, "units": held["units"].as_u64().unwrap() - 1, "rolls": "one"});
            if player.act(room, "attack_territory", data).await.status == 200 {
                return true;
            }
        }
    }
    false
}

/// The events of a seeded game's first ten attacks, and of all that led up to them.
async fn opening(restarting: bool) -> Vec<Value> {
    let mut site = Site::start().await;
    let (room, players) = bidding_game(&site, 2, json!({"seed": 99})).await;
    let mut attacks = 0;
    while attacks < 10 {
        for player in &players {
            let state = player.state(&room).await;
            let Some((action, data)) = next_move(&state) else { continue };
            if state["currentPlayerPhase"] == 5 && attack(player, &room, &state).await {
                attacks += 1;
            } else {
                player.act(&room, action, data).await.ok();
            }
            if restarting {
                site.restart().await;
            }
        }
    }
    players[0].actions(&room).await.into_iter().map(|mut action| action["events"].take()).collect()
}

#[tokio::test]
async fn a_game_restarted_after_every_action_rolls_the_same_dice() {
    let (through, restarted) = tokio::join!(opening(false), opening(true));
    assert!(json!(through).to_string().matches("dice_rolled").count() >= 5);
    assert_eq!(through, restarted);
}

#[tokio::test]
async fn an_action_that_cannot_be_stored_is_told_to_nobody_and_can_be_tried_again() {
    let site = Site::start().await;
    let (room, players) = table(&site, 1, json!({})).await;
    let (mut socket, before) = players[0].watch(&room).await;
    let database = site.database().await;
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'no space'); END";
    sqlx::query(fault).execute(&database).await.unwrap();

    players[0].act(&room, "add_bot", json!({})).await.refused(503, "try_again");
    assert_eq!(socket.next().await.unwrap(), before);
    sqlx::query("DROP TRIGGER fault").execute(&database).await.unwrap();
    assert_eq!(players[0].just(&room, "add_bot").await["version"], 1);
    assert_eq!(socket.next().await.unwrap()["version"], 1);
}

#[tokio::test]
async fn one_corrupt_room_does_not_stop_the_rest() {
    let mut site = Site::start().await;
    let (damaged, _) = table(&site, 2, json!({})).await;
    let (sound, players) = table(&site, 2, json!({})).await;
    site.kill().await;
    let damage = sqlx::query("UPDATE entries SET events = '[{' WHERE room_id = $1").bind(&damaged);
    damage.execute(&site.database().await).await.unwrap();
    site.restart().await;

    players[0].get(&format!("/api/rooms/{damaged}")).await.refused(503, "room_unreadable");
    assert_eq!(players[0].just(&sound, "start").await["state"]["status"], "setup");
    assert_eq!(players[0].get("/healthz").await.status, 200);
}
