use serde_json::{Value, json};

use crate::support::{Cluster, bidding_game, eventually, next_move, sign_up, table};

#[tokio::test]
async fn players_on_three_nodes_finish_one_game_and_each_sees_only_their_own_secrets() {
    let cluster = Cluster::start().await;
    let (room, players) = bidding_game(&cluster.nodes[0], 3, json!({})).await;
    let players: Vec<_> = (0..3).map(|seat| cluster.at(seat, &players[seat])).collect();
    let (mut heron, mut badger) = (players[1].watch(&room).await.0, players[2].watch(&room).await.0);

    let version = players[1].act(&room, "submit_bid", json!({"bidAmount": 2})).await.ok()["version"].take();
    let bids = |messages: Vec<Value>| messages.last().unwrap()["state"]["bidding"]["bidsSubmitted"].clone();
    assert_eq!((bids(heron.until(&version).await), bids(badger.until(&version).await)), (json!({"1": 2}), json!({})));
    players[1].act(&room, "end_phase", json!({"phase": 2})).await.refused(409, "wrong_phase");
    players[2].get("/api/rooms/XXXXXX").await.refused(404, "room_not_found");

    let mut view = players[2].view(&room).await;
    while view["state"]["status"] != "finished" {
        for player in &players {
            if let Some((action, data)) = next_move(&player.state(&room).await) {
                player.act(&room, action, data).await.ok();
            }
        }
        view = players[2].view(&room).await;
    }
    assert_eq!(badger.until(&view["version"]).await.pop().unwrap()["state"], view["state"]);
    let export = players[1].get(&format!("/api/rooms/{room}/export")).await.ok();
    parlor::games::conquest::verify::verify(&serde_json::from_value(export).unwrap()).unwrap();
    assert_eq!([cluster.nodes[0].metric("rooms").await, cluster.nodes[1].metric("rooms").await], [1.0, 0.0]);
}

#[tokio::test]
async fn chat_presence_and_the_global_room_reach_across_nodes() {
    let cluster = Cluster::start().await;
    let (room, players) = table(&cluster.nodes[0], 2, json!({})).await;
    let (otter, heron, key) = (cluster.at(1, &players[0]), cluster.at(2, &players[1]), format!("{room}&talk=true"));
    let (mut socket, _) = otter.watch(&key).await;
    assert_eq!(socket.next().await.unwrap(), json!({"type": "presence", "seats": [0]}));
    let visit = heron.watch(&key).await;
    assert_eq!(socket.next().await.unwrap()["seats"], json!([0, 1]));
    let said = heron.post(&format!("/api/rooms/{room}/chat"), json!({"text": "truce?"})).await.ok();
    assert_eq!(socket.next().await.unwrap(), json!({"type": "chat", "message": said}));
    drop(visit);
    assert_eq!(socket.next().await.unwrap()["seats"], json!([0]));

    let id = otter.get("/join-game?user=Lynx").await.ok()["user_id"].take();
    assert_eq!(heron.get("/status").await.ok()["leaderboard"][0]["name"], "Lynx");
    players[0].get(&format!("/leave-game?user_id={}", id.as_str().unwrap())).await.ok();
}

#[tokio::test]
async fn a_sign_out_or_a_deleted_account_on_one_node_is_known_on_the_others() {
    let cluster = Cluster::start().await;
    let (otter, ..) = sign_up(&cluster.nodes[0], "Otter").await;
    let room = otter.open("conquest", json!({})).await;
    let heron = cluster.nodes[0].guest("Heron").await;
    for (player, action) in [(&heron, "join"), (&otter, "add_bot"), (&otter, "start")] {
        player.just(&room, action).await;
    }
    let cookie = otter.cookie.lock().unwrap().clone();
    let elsewhere = cluster.nodes[1].stranger();
    *elsewhere.cookie.lock().unwrap() = cookie;
    let (mut socket, _) = elsewhere.watch(&room).await;

    assert_eq!(cluster.at(2, &otter).post("/fn/delete_account", json!({})).await.status, 200);
    while socket.next().await.is_some() {}
    eventually(async || (elsewhere.get("/api/rooms").await.status == 401).then_some(())).await;
    assert_eq!(heron.state(&room).await["players"][0]["name"], "Former player");
}

#[tokio::test]
async fn a_move_on_a_socket_counts_once_whichever_node_it_reaches() {
    let cluster = Cluster::start().await;
    let (room, players) = table(&cluster.nodes[0], 1, json!({})).await;
    let action = json!({"type": "action", "id": "script", "action": {"type": "add_bot"}});
    let arguments = json!({"room": room, "level": "easy"});
    let call = json!({"type": "call", "id": "page", "path": "/fn/add_bot", "arguments": arguments});
    for node in [1, 2, 0] {
        let (mut socket, _) = cluster.at(node, &players[0]).watch(&room).await;
        assert_eq!(socket.ask(action.clone()).await, json!({"type": "ack", "id": "script", "version": 1}));
        assert_eq!(socket.ask(call.clone()).await, json!({"type": "ack", "id": "page", "version": 2}));
    }
}
