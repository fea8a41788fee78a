use serde_json::{Value, json};

use crate::support::{PUBLIC, Site, Socket, sign_up, table};

fn add_bot(id: &str) -> Value {
    json!({"type": "action", "id": id, "action": {"type": "add_bot", "data": {}}})
}

fn call(id: &str, function: &str, arguments: Value) -> Value {
    json!({"type": "call", "id": id, "path": format!("/fn/{function}"), "arguments": arguments})
}

#[tokio::test]
async fn a_move_is_acknowledged_after_its_events_and_counts_once_by_any_road() {
    let mut site = Site::start().await;
    let (room, players) = table(&site, 1, json!({})).await;
    let (mut socket, _) = players[0].watch(&format!("{room}&stream=events")).await;
    socket.say(&add_bot("once").to_string()).await;
    assert_eq!(socket.next().await.unwrap()["events"][0]["type"], "player_joined");
    let ack = json!({"type": "ack", "id": "once", "version": 1});
    assert_eq!(socket.next().await.unwrap(), ack);

    site.restart().await;
    assert_eq!(players[0].watch(&room).await.0.ask(add_bot("once")).await, ack);
    let by_http =
        players[0].post(&format!("/api/rooms/{room}/actions"), json!({"type": "add_bot", "id": "once"})).await;
    assert_eq!(by_http.ok()["state"]["players"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn moves_sent_together_are_made_and_answered_in_order() {
    let site = Site::start().await;
    let otter = site.guest("Otter").await;
    let room = otter.open("rpsls", json!({})).await;
    let (mut socket, _) = otter.watch(&format!("{room}&stream=events")).await;
    for number in 1..=100 {
        socket.say(&add_bot(&number.to_string()).to_string()).await;
    }
    for number in 1..=100 {
        assert_eq!(socket.answer().await, json!({"type": "ack", "id": number.to_string(), "version": number}));
    }
}

#[tokio::test]
async fn a_refusal_has_its_moves_id_and_the_code_that_http_gives() {
    let site = Site::start().await;
    let (room, players) = table(&site, 2, json!({})).await;
    let refusal = async |socket: &mut Socket, message: Value| {
        let answer = socket.ask(message.clone()).await;
        assert_eq!((&answer["type"], &answer["id"]), (&json!("error"), &message["id"]));
        answer["error"]["code"].as_str().unwrap().to_owned()
    };
    assert_eq!(refusal(&mut players[1].watch(&room).await.0, add_bot("a")).await, "not_host");
    assert_eq!(refusal(&mut site.stranger().watch(&room).await.0, add_bot("a")).await, "no_session");
    let screen = format!("{room}&spectate=true");
    assert_eq!(refusal(&mut players[0].watch(&screen).await.0, add_bot("a")).await, "no_session");

    let (mut host, _) = players[0].watch(&room).await;
    for (message, code) in [
        (json!({"type": "action", "id": "a"}), "malformed"),
        (json!({"type": "action", "id": "a", "action": 7}), "malformed"),
        (json!({"type": "action", "id": 7, "action": {"type": "add_bot"}}), "malformed"),
        (add_bot(&"x".repeat(129)), "malformed"),
        (json!({"type": "action", "id": "a", "action": {"type": "dance"}}), "unknown_action"),
        (call("a", "add_bot", json!({})), "malformed"),
        (call("a", "no such", json!({})), "malformed"),
        (call("a", "nothing", json!({})), "malformed"),
        (call("a", "say", json!({"room": room, "text": "hi"})), "malformed"),
        (call("a", "remove_player", json!({"room": room, "seat": 6})), "unknown_seat"),
    ] {
        assert_eq!(refusal(&mut host, message.clone()).await, code, "{message}");
    }
    assert_eq!(players[0].view(&room).await["version"], 1);
}

#[tokio::test]
async fn a_server_function_is_called_on_the_socket_and_counts_once() {
    let site = Site::start().await;
    let (room, players) = table(&site, 1, json!({})).await;
    let (mut socket, _) = players[0].watch(&room).await;
    for _ in 0..2 {
        let answer = socket.ask(call("tap", "add_bot", json!({"room": room, "level": "hard"}))).await;
        assert_eq!(answer, json!({"type": "ack", "id": "tap", "version": 1}));
    }
    assert_eq!(players[0].state(&room).await["players"][1]["bot"], "hard");
}

#[tokio::test]
async fn a_socket_shares_its_players_limit_on_actions() {
    let site = Site::start().await;
    let (room, players) = table(&site, 2, json!({})).await;
    let mut served = 0;
    'flood: loop {
        let (mut socket, _) = players[1].watch(&room).await;
        for _ in 0..400 {
            socket.say(&add_bot("a").to_string()).await;
        }
        for _ in 0..400 {
            if socket.answer().await["error"]["code"] == "rate_limited" {
                break 'flood;
            }
            served += 1;
        }
        assert!(served < 4000, "nothing was refused");
    }
    assert!(served >= 299);
}

#[tokio::test]
async fn a_socket_whose_session_has_ended_cannot_move() {
    let site = Site::with(&PUBLIC).await;
    let (otter, ..) = sign_up(&site, "Otter").await;
    let room = otter.open("conquest", json!({})).await;
    let (mut socket, _) = otter.watch(&room).await;
    otter.post("/fn/sign_out", json!({})).await.ok();
    let _ = futures_util::SinkExt::send(&mut socket.0, add_bot("late").to_string().into()).await;
    while let Some(message) = socket.next().await {
        assert_eq!(message["error"]["code"], "no_session");
    }
    assert_eq!(site.stranger().view(&room).await["version"], 0);
}
