//! Replay, rewind, export, clocks and moved seats.

use parlor::{games::conquest::Conquest, server::rooms::GameKind};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Frozen, PUBLIC, Reply, Site, bidding_game, eventually, parlor, play_out, sign_up, table};

const GAMES: &[GameKind] = &[GameKind::of::<Conquest>()];

async fn rewind(client: &Client, room: &str, index: Value) -> Reply {
    client.send(client.request(Method::PUT, &format!("/api/rooms/{room}")).json(&json!({"actionIndex": index}))).await
}

#[tokio::test]
async fn a_rewind_is_an_entry_that_survives_a_restart_and_sends_each_socket_a_fresh_state() {
    let mut site = Site::start().await;
    let (room, players) = bidding_game(&site, 2, json!({"seed": 1})).await;
    let sealed = players[0].act(&room, "submit_bid", json!({"bidAmount": 2})).await.ok();
    players[1].act(&room, "submit_bid", json!({"bidAmount": 1})).await.ok();

    rewind(&site.guest("Newt").await, &room, sealed["version"].clone()).await.refused(403, "no_seat");
    for (index, status, code) in
        [(json!(9999), 400, "no_such_action"), (json!(-1), 400, "malformed"), (json!(0), 409, "before_the_start")]
    {
        rewind(&players[1], &room, index).await.refused(status, code);
    }
    players[0].act(&room, "undo", json!({})).await.refused(409, "nothing_to_undo");
    rewind(&players[1], &room, sealed["version"].clone()).await.ok();
    assert_eq!(players[0].get("/api/rooms").await.ok()[0]["waitingOnYou"], true);
    site.restart().await;

    let (mut socket, _) = players[1].watch(&format!("{room}&stream=events")).await;
    let agreed = players[0].act(&room, "answer", json!({"agree": true})).await.ok();
    assert_eq!(players[0].actions(&room).await.last().unwrap()["index"], agreed["version"]);
    assert_eq!(socket.next().await.unwrap()["events"][0]["type"], "game_rewound");
    assert_eq!(socket.next().await.unwrap()["state"]["bidding"]["bidsSubmitted"], json!({}));
    site.restart().await;
    let state = players[0].state(&room).await;
    for field in ["bidding", "territories", "players", "status"] {
        assert_eq!(state[field], sealed["state"][field]);
    }
}

#[tokio::test]
async fn a_page_of_the_log_stops_at_the_action_asked_for() {
    let site = Site::start().await;
    let (room, players) = bidding_game(&site, 2, json!({})).await;
    let all = players[0].actions(&room).await;
    for last in [0, 2, all.len() - 1] {
        let page =
            players[0].post("/fn/recent_actions", json!({"room": room, "last": last, "spectating": false})).await;
        assert_eq!(page.ok()["actions"], json!(all[..=last]));
    }
}

#[tokio::test]
async fn replay_shows_a_secret_only_once_its_game_is_over() {
    let site = Site::start().await;
    let (room, players) = bidding_game(&site, 2, json!({})).await;
    let sealed = players[0].act(&room, "submit_bid", json!({"bidAmount": 2})).await.ok()["version"].take();
    players[1].act(&room, "submit_bid", json!({"bidAmount": 1})).await.ok();
    players[0].just(&room, "auto_place").await;
    players[0].just(&room, "undo").await;
    let stranger = site.stranger();
    let secrets_from = async |first: u64| {
        let actions = stranger.actions(&room).await.split_off(first as usize);
        let past = stranger.get(&format!("/api/rooms/{room}?at={}", sealed.as_u64().unwrap().max(first))).await.text();
        let all = json!(actions).to_string() + &past;
        ["own_bid", "seed_drawn", "decks_shuffled", "position_restored", "bidAmount", "disclosed"]
            .map(|secret| all.contains(secret))
    };
    assert_eq!(secrets_from(0).await, [false; 6]);
    stranger.get(&format!("/api/rooms/{room}/export")).await.refused(409, "not_finished");
    players[1].just(&room, "resign").await;
    assert_eq!(secrets_from(0).await, [true; 6]);

    let rematch = players[0].just(&room, "restart_game_with_nuking").await["version"].as_u64().unwrap();
    assert_eq!((secrets_from(0).await, secrets_from(rematch).await), ([true; 6], [false; 6]));
    assert_eq!(stranger.get(&format!("/api/rooms/{room}/export")).await.ok()["winners"], json!([0]));
}

#[tokio::test]
async fn an_exported_game_verifies_and_a_tampered_one_does_not() {
    let site = Site::start().await;
    let (room, players) = table(&site, 1, json!({"botPace": "instant"})).await;
    for action in ["add_bot", "add_bot", "start"] {
        players[0].just(&room, action).await;
    }
    let hash = players[0].state(&room).await["seedHash"].take();
    play_out(&players[0], &room).await;
    let export = site.stranger().get(&format!("/api/rooms/{room}/export")).await;
    assert_eq!(hash, parlor::games::sha256_hex(export.ok()["seed"].as_str().unwrap()));

    let verify = async |text: &str| {
        let file = site.data.path().join("game.json");
        std::fs::write(&file, text).unwrap();
        let output = parlor().arg("verify").arg(file).output().await.unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    assert!(matches!(verify(&export.text()).await, (true, said) if said.starts_with("Verified")));
    let tampered = export.text().replacen("{\"roll\":6,", "{\"roll\":5,", 1);
    assert!(matches!(verify(&tampered).await, (false, said) if said.contains("does not come out as it is recorded")));
    assert!(matches!(verify("{}").await, (false, said) if said.contains("not an exported game")));
}

#[tokio::test(start_paused = true)]
async fn a_deadline_fires_with_nobody_connected_and_downtime_is_given_back() {
    const HOUR: u64 = 60 * 60 * 1000;
    let mut parlor = Frozen::new(GAMES).await;
    let (otter, heron) = (parlor.user("Otter").await, parlor.user("Heron").await);
    let room = parlor.open("conquest", otter, json!({"turnSeconds": 24 * 60 * 60})).await;
    for (player, action) in [(heron, "join"), (otter, "start"), (otter, "auto_place"), (heron, "auto_place")] {
        parlor.just(&room, player, action).await;
    }
    let (version, start) = (parlor.version(&room).await, parlor.clock.now());
    for _ in 0..2 {
        parlor.pass(HOUR).await;
        parlor.restart(30 * HOUR).await;
    }
    let listed = parlor.store.rooms_of(heron, parlor.clock.now()).await.unwrap();
    assert_eq!(listed[0].time_left_ms, Some(22 * HOUR as i64));

    let due = start + 84 * HOUR as i64;
    assert_eq!(parlor.state(&room).await["deadline"], due);
    parlor.restart(0).await;
    parlor.pass(22 * HOUR).await;
    // From the store, since any request would load the room.
    let logged = async || {
        parlor
            .store
            .entries(&room, version, version + 9)
            .await
            .unwrap()
            .into_iter()
            .find(|entry| entry.name == "deadline")
    };
    assert_eq!(eventually(logged).await.at, due);
    assert_eq!(parlor.state(&room).await["bidding"]["bidsSubmitted"], json!({"0": 0, "1": 0}));
}

#[tokio::test]
async fn the_hosts_link_moves_a_guests_seat_to_one_new_phone_and_the_table_is_told() {
    let site = Site::with(&PUBLIC).await;
    let (room, players) = table(&site, 2, json!({})).await;
    sign_up(&site, "Newt").await.0.just(&room, "join").await;
    players[0].just(&room, "start").await;
    let link = async |by: &Client, seat: u16| by.post("/fn/seat_link", json!({"room": room, "seat": seat})).await;
    link(&players[1], 1).await.refused(403, "not_host");
    link(&players[0], 2).await.refused(409, "not_a_guest");
    link(&players[0], 9).await.refused(400, "unknown_seat");
    let url = link(&players[0], 1).await.ok()["url"].take();
    let follow = async |client: &Client| {
        let body = format!("token={}", url.as_str().unwrap().rsplit('/').next().unwrap());
        client
            .send(
                client
                    .request(Method::POST, "/fn/take_linked_seat")
                    .header("content-type", "application/x-www-form-urlencoded")
                    .body(body),
            )
            .await
    };

    follow(&players[0]).await.refused(409, "already_seated");
    let (mut old_phone, _) = players[1].watch(&format!("{room}&stream=events")).await;
    let new_phone = site.stranger();
    follow(&new_phone).await.ok();
    let state = new_phone.state(&room).await;
    assert_eq!((&state["you"], &state["players"][1]["name"]), (&json!(1), &json!("Heron")));
    assert!(old_phone.next().await.unwrap().to_string().contains("seat_moved"));
    assert_eq!(old_phone.next().await.unwrap()["state"]["you"], Value::Null);
    follow(&site.stranger()).await.refused(404, "link_expired");
}
