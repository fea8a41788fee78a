//! What many sockets in one room are sent.

use futures_util::future::join_all;
use parlor::{games::rpsls::Rpsls, protocol::socket::Interest, server::rooms::GameKind};
use serde_json::{Value, json};

use crate::support::{Frozen, Site, eventually, table};

const GAMES: &[GameKind] = &[GameKind::of::<Rpsls>()];

fn timeless(mut state: Value) -> Value {
    state["timeLeftMs"].take();
    state["you"].get_mut("cancelMsLeft").map(Value::take);
    state
}

#[tokio::test]
async fn a_state_that_is_encoded_once_reads_for_each_viewer_as_their_own_does() {
    let site = Site::start().await;
    let (lobby, mut players) = table(&site, 3, json!({})).await;
    for (seat, action) in [(0, "start"), (1, "resign"), (2, "resign")] {
        players[seat].just(&lobby, action).await;
    }
    let moved = players[0].post("/fn/move_table", json!({"room": lobby, "game": "rpsls"})).await.ok();
    let room = moved.as_str().unwrap();
    for name in ["you", r#""you":null"#, r#""you":false"#] {
        players.push(site.guest(name).await);
        players.last().unwrap().just(room, "join").await;
    }
    players.extend([site.guest("Watcher").await, site.stranger()]);
    let mut sockets = join_all(players.iter().map(async |player| player.watch(room).await.0)).await;
    players[0].just(room, "start").await;
    let thrown = eventually(async || {
        Some(players[0].act(room, "throw", json!({"choice": "spock"})).await).filter(|reply| reply.status == 200)
    });
    let thrown = thrown.await.json();
    assert!(thrown["state"]["evening"]["companions"].to_string().contains(r#""you":true"#), "{thrown}");
    players[3].just(room, "leave").await;
    let version = players[0].just(room, "pause").await["version"].take();

    for (player, socket) in players.iter().zip(&mut sockets) {
        let messages = socket.until(&version).await;
        assert_eq!(timeless(messages.last().unwrap()["state"].clone()), timeless(player.state(room).await));
        let saw_throw = messages.iter().any(|message| message["state"]["you"]["throw"] == "spock");
        assert_eq!(saw_throw, std::ptr::eq(player, &players[0]));
    }
}

#[tokio::test]
async fn a_reader_that_stalls_skips_to_the_newest_state_and_keeps_its_chat() {
    let parlor = Frozen::new(GAMES).await;
    let otter = parlor.user("Otter").await;
    let room = parlor.open("rpsls", otter, json!({})).await;
    let interest = Interest { talk: true, ..Interest::default() };
    let mut socket = parlor.rooms.watch(&room, Some(otter.into()), interest).await.unwrap();
    parlor.rooms.say(&room, otter.into(), "hello".to_owned()).await.unwrap();
    for _ in 0..300 {
        parlor.just(&room, otter, "add_bot").await;
    }
    let mut waiting = Vec::new();
    while waiting.last().is_none_or(|last: &Value| last["version"] != 300) {
        waiting.push(serde_json::from_str(&socket.next().await.expect("it was dropped")).unwrap());
    }
    assert!(json!(waiting).to_string().len() < 200_000, "{} messages", waiting.len());
    assert!(waiting.iter().any(|message| message["message"]["text"] == "hello"));
}

#[tokio::test]
async fn presence_that_has_not_changed_goes_only_to_the_newcomer() {
    let site = Site::start().await;
    let (room, players) = table(&site, 1, json!({})).await;
    let key = format!("{room}&talk=true&stream=events");
    let (mut otter, _) = players[0].watch(&key).await;
    let presence = json!({"type": "presence", "seats": [0]});
    assert_eq!(otter.next().await.unwrap(), presence);
    let mut spectators = Vec::new();
    for _ in 0..30 {
        let (mut spectator, _) = site.stranger().watch(&key).await;
        assert_eq!(spectator.next().await.unwrap(), presence);
        spectators.push(spectator);
    }
    assert_eq!(otter.ping().await.unwrap()["type"], "pong");
}
