use serde_json::json;

use crate::support::{Site, table};

#[tokio::test]
async fn chat_is_kept_for_the_players_alone_and_is_no_part_of_the_history() {
    let mut site = Site::start().await;
    let (room, players) = table(&site, 2, json!({})).await;
    let (path, spectator) = (format!("/api/rooms/{room}/chat"), site.guest("Newt").await);
    let key = format!("{room}&talk=true");
    let ((mut heron, _), (mut watching, _), (mut script, _)) =
        (players[1].watch(&key).await, spectator.watch(&key).await, players[1].watch(&room).await);

    let said = players[0].post(&path, json!({"text": "  <b>truce?</b>\n\u{7}مرحبا "})).await.ok();
    assert_eq!(
        (&said["text"], &said["name"], &said["seat"]),
        (&json!("<b>truce?</b> مرحبا"), &json!("Otter"), &json!(0))
    );
    assert_eq!(players[0].just(&room, "add_bot").await["version"], 2);
    assert!(heron.until(&json!(2)).await.contains(&json!({"type": "chat", "message": said})));
    assert!(!json!([watching.until(&json!(2)).await, script.until(&json!(2)).await]).to_string().contains("truce"));
    spectator.get(&path).await.refused(403, "no_seat");
    spectator.post(&path, json!({"text": "hello"})).await.refused(403, "no_seat");

    site.restart().await;
    assert_eq!(players[1].get(&path).await.ok(), json!([said]));
}

#[tokio::test]
async fn chat_has_a_length_and_a_rate_limit() {
    let site = Site::start().await;
    let (room, players) = table(&site, 1, json!({})).await;
    let say = async |text: &str| players[0].post(&format!("/api/rooms/{room}/chat"), json!({"text": text})).await;
    say(" \n").await.refused(400, "bad_message");
    say(&"e\u{301}".repeat(301)).await.refused(400, "bad_message");
    say(&format!("e{}", "\u{301}".repeat(6000))).await.refused(400, "bad_message");
    say(&"e\u{301}".repeat(300)).await.ok();
    let flood = futures_util::future::join_all((0..40).map(|_| say("spam"))).await;
    assert!(flood.iter().any(|reply| reply.status == 429));
}

#[tokio::test]
async fn a_player_is_present_while_any_of_their_tabs_is_open() {
    let site = Site::start().await;
    let (room, players) = table(&site, 2, json!({})).await;
    let (mut otter, _) = players[0].watch(&format!("{room}&talk=true")).await;
    assert_eq!(otter.next().await.unwrap(), json!({"type": "presence", "seats": [0]}));
    let (first, mut second) = (players[1].watch(&room).await.0, players[1].watch(&room).await.0);
    assert_eq!(otter.next().await.unwrap()["seats"], json!([0, 1]));
    drop(first);
    second.ping().await.unwrap();
    assert_eq!(otter.ping().await.unwrap()["type"], "pong");
    drop(second);
    assert_eq!(otter.next().await.unwrap()["seats"], json!([0]));
}

#[tokio::test]
async fn a_sender_stays_the_same_under_a_new_name_and_seat() {
    let site = Site::start().await;
    let (room, players) = table(&site, 2, json!({})).await;
    let say =
        async |seat: usize| players[seat].post(&format!("/api/rooms/{room}/chat"), json!({"text": "hi"})).await.ok();
    let (otter, heron) = (say(0).await, say(1).await);
    players[0].just(&room, "leave").await;
    players[0].act(&room, "join", json!({"name": "Stoat"})).await.ok();
    let stoat = say(0).await;
    assert_eq!((&stoat["sender"], &stoat["seat"], &stoat["name"]), (&otter["sender"], &json!(1), &json!("Stoat")));
    assert_ne!(heron["sender"], otter["sender"]);
}

#[tokio::test]
async fn a_teams_message_is_only_ever_for_those_who_were_in_it() {
    let mut site = Site::start().await;
    let (room, players) = table(&site, 3, json!({"teams": 2})).await;
    let (path, key) = (format!("/api/rooms/{room}/chat"), format!("{room}&talk=true"));
    let ((mut heron, _), (mut badger, _)) = (players[1].watch(&key).await, players[2].watch(&key).await);
    players[0].post(&path, json!({"text": "here", "team": true, "ping": "narnia"})).await.refused(400, "malformed");
    let said = players[0].post(&path, json!({"text": "Brazil first", "team": true, "ping": "brazil"})).await.ok();
    assert_eq!((&said["team"], &said["ping"]), (&json!(true), &json!("brazil")));

    players[1].act(&room, "set_team", json!({"seat": 1, "team": 0})).await.ok();
    let version = players[2].act(&room, "set_team", json!({"seat": 2, "team": 1})).await.ok()["version"].take();
    assert!(badger.until(&version).await.contains(&json!({"type": "chat", "message": said})));
    assert!(!json!(heron.until(&version).await).to_string().contains("Brazil first"));
    site.restart().await;
    for (player, heard) in players.iter().zip([json!([said]), json!([]), json!([said])]) {
        assert_eq!(player.get(&path).await.ok(), heard);
    }

    players[0].act(&room, "update_settings", json!({"teams": null})).await.ok();
    players[0].post(&path, json!({"text": "psst", "team": true})).await.refused(409, "no_teams");
}
