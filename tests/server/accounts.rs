use serde_json::{Value, json};

use crate::support::{Authenticator, Client, PUBLIC, Site, bidding_game, sign_up, table};

async fn sessions(client: &Client) -> Vec<Value> {
    serde_json::from_value(client.post("/fn/account", json!({})).await.ok()["sessions"].take()).unwrap()
}

/// Someone who has copied a client's cookie.
fn eavesdropper(site: &Site, client: &Client) -> Client {
    let copy = site.stranger();
    copy.cookie.lock().unwrap().clone_from(&client.cookie.lock().unwrap());
    copy
}

#[tokio::test]
async fn registering_keeps_a_guests_seat_under_a_new_session_id() {
    let site = Site::with(&PUBLIC).await;
    let (room, players) = bidding_game(&site, 2, json!({})).await;
    let fixated = eavesdropper(&site, &players[1]);
    let mut passkey = Authenticator::new();
    passkey.register(&players[1], json!({"sign_up": {"name": "Heron"}})).await.ok();
    fixated.get("/api/rooms").await.refused(401, "no_session");

    let laptop = site.stranger();
    passkey.sign_in(&laptop).await.ok();
    for device in [&players[1], &laptop] {
        assert_eq!(device.state(&room).await["you"], 1);
    }
}

#[tokio::test]
async fn signing_in_brings_a_guests_seats_secrets_and_history_into_the_account() {
    let mut site = Site::with(&PUBLIC).await;
    let (laptop, mut passkey, _) = sign_up(&site, "Otter").await;
    let (room, players) = bidding_game(&site, 3, json!({})).await;
    players[1].act(&room, "submit_bid", json!({"bidAmount": 2})).await.ok();
    let (state, history) = (players[1].state(&room).await, players[1].actions(&room).await);
    passkey.sign_in(&players[1]).await.ok();

    for _ in 0..2 {
        for device in [&players[1], &laptop] {
            assert_eq!((device.state(&room).await, device.actions(&room).await), (state.clone(), history.clone()));
            assert_eq!(device.get("/api/rooms").await.ok()[0]["id"], room);
        }
        site.restart().await;
    }
    laptop.act(&room, "submit_bid", json!({"bidAmount": 0})).await.refused(409, "already_bid");
}

#[tokio::test]
async fn a_guest_who_signs_in_at_the_accounts_own_table_plays_on_in_the_guests_seat() {
    let site = Site::with(&PUBLIC).await;
    let (laptop, mut passkey, _) = sign_up(&site, "Newt").await;
    let (room, players) = table(&site, 1, json!({})).await;
    laptop.just(&room, "join").await;
    passkey.sign_in(&players[0]).await.ok();
    assert_eq!([players[0].state(&room).await["you"].take(), laptop.state(&room).await["you"].take()], [0, 1]);
    assert_eq!(laptop.get("/api/rooms").await.ok().as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn a_name_never_picks_up_an_accounts_record() {
    let site = Site::with(&PUBLIC).await;
    let otter = site.guest("Otter").await;
    otter.just("global", "join").await;
    Authenticator::new().register(&otter, json!({"sign_up": {"name": "Otter"}})).await.ok();
    otter.just("global", "leave").await;
    site.guest("Otter").await.act("global", "join", json!({})).await.refused(409, "name_taken");
}

#[tokio::test]
async fn signing_another_session_out_closes_its_sockets_and_anothers_cannot_be_touched() {
    let site = Site::with(&PUBLIC).await;
    let ((laptop, mut passkey, _), (heron, _, _)) = (sign_up(&site, "Otter").await, sign_up(&site, "Heron").await);
    let agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Version/18.4 Safari/604.1";
    let phone = site.stranger().with("user-agent", agent);
    passkey.sign_in(&phone).await.ok();
    let ((mut on_phone, _), (mut on_laptop, _)) = (phone.watch("global").await, laptop.watch("global").await);
    let other = sessions(&laptop).await.into_iter().find(|session| session["current"] == false).unwrap();
    assert_eq!(other["device"], "Safari on iPhone");

    heron.post("/fn/end_session", json!({"id": other["id"]})).await.refused(404, "session_not_found");
    assert!(on_phone.ping().await.is_some());
    laptop.post("/fn/end_session", json!({"id": other["id"]})).await.ok();
    assert_eq!(on_phone.next().await, None);
    assert!(on_laptop.ping().await.is_some());
    phone.get("/api/rooms").await.refused(401, "no_session");

    let copy = eavesdropper(&site, &laptop);
    laptop.post("/fn/sign_out", json!({})).await.ok();
    assert_eq!(on_laptop.next().await, None);
    copy.get("/api/rooms").await.refused(401, "no_session");
}

#[tokio::test]
async fn a_session_survives_restarts_and_lasts_400_days_from_its_last_use() {
    const DAY: i64 = 24 * 60 * 60 * 1000;
    let mut site = Site::start().await;
    let otter = site.guest("Otter").await;
    let database = site.database().await;
    for (idle_days, status) in [(35, 200), (399, 200), (400, 401)] {
        site.kill().await;
        let age = "UPDATE sessions SET expires_at = expires_at - $1,
                   identity = json_set(identity, '$.usedAt', (identity ->> '$.usedAt') - $1)";
        sqlx::query(age).bind(idle_days * DAY).execute(&database).await.unwrap();
        site.restart().await;
        let reply = otter.get("/api/rooms").await;
        assert_eq!((reply.status, reply.header("set-cookie").contains("Max-Age=34560000")), (status, status == 200));
    }
}

#[tokio::test]
async fn the_account_page_sends_a_visitor_to_sign_in_and_back_but_never_to_another_site() {
    let site = Site::with(&PUBLIC).await;
    for visitor in [site.stranger(), site.guest("Heron").await] {
        let reply = visitor.with("accept", "text/html").get("/account").await;
        assert_eq!((reply.status, reply.header("location")), (302, "/sign-in?next=/account"));
    }
    let otter = sign_up(&site, "Otter").await.0.with("accept", "text/html");
    for (next, location) in
        [("/account", "/account"), ("//elsewhere.test", "/"), ("/%5Celsewhere", "/"), ("https://elsewhere.test", "/")]
    {
        assert_eq!(otter.get(&format!("/sign-in?next={next}")).await.header("location"), location);
    }
}

#[tokio::test]
async fn an_account_can_be_downloaded_and_deleted_and_old_games_then_show_a_placeholder() {
    let mut site = Site::with(&PUBLIC).await;
    let (room, players) = bidding_game(&site, 2, json!({})).await;
    let (otter, heron, mut passkey) = (&players[0], &players[1], Authenticator::new());
    passkey.register(heron, json!({"sign_up": {"name": "Heron"}})).await.ok();
    heron.act(&room, "submit_bid", json!({"bidAmount": 2})).await.ok();
    let (lobby, _) = table(&site, 1, json!({})).await;
    heron.just(&lobby, "join").await;

    otter.get("/api/account/export").await.refused(401, "no_account");
    let export = heron.get("/api/account/export").await.ok();
    let played = export["rooms"].as_array().unwrap().iter().find(|played| played["id"] == room).unwrap();
    assert_eq!(played["actions"].as_array().unwrap().last().unwrap()["data"]["bidAmount"], 2);
    assert!(export["account"]["name"] == "Heron" && !export.to_string().contains("Otter"));

    let laptop = site.stranger();
    passkey.sign_in(&laptop).await.ok();
    heron.post("/fn/delete_account", json!({})).await.ok();
    laptop.get("/api/rooms").await.refused(401, "no_session");
    passkey.sign_in(&laptop).await.refused(401, "unknown_passkey");
    for _ in 0..2 {
        assert_eq!(otter.state(&room).await["players"][1]["name"], "Former player");
        assert_eq!(otter.state(&lobby).await["players"].as_array().unwrap().len(), 1);
        assert!(!json!([otter.actions(&room).await, otter.actions(&lobby).await]).to_string().contains("Heron"));
        site.restart().await;
    }
    let left = "SELECT (SELECT COUNT(*) FROM passkeys) + (SELECT COUNT(*) FROM tickets) + (SELECT COUNT(*) FROM users WHERE name = 'Heron')";
    assert_eq!(sqlx::query_scalar::<_, i64>(left).fetch_one(&site.database().await).await.unwrap(), 0);
}

#[tokio::test]
async fn an_accounts_new_name_reaches_its_games_unless_it_is_taken_there_or_another_was_chosen() {
    let site = Site::with(&PUBLIC).await;
    let account = sign_up(&site, "Lynx").await.0;
    let tables = [table(&site, 1, json!({})).await, table(&site, 2, json!({})).await, table(&site, 1, json!({})).await];
    for ((room, _), name) in tables.iter().zip(["Lynx", "Lynx", "Cat"]) {
        account.act(room, "join", json!({"name": name})).await.ok();
    }
    let (mut socket, _) = tables[0].1[0].watch(&tables[0].0).await;
    account.post("/fn/rename", json!({"name": "Heron"})).await.ok();
    assert_eq!(socket.next().await.unwrap()["state"]["players"][1]["name"], "Heron");
    for ((room, players), name) in tables.iter().zip(["Heron", "Lynx", "Cat"]) {
        assert_eq!(account.state(room).await["players"][players.len()]["name"], name);
        assert!(players[0].get("/api/rooms").await.ok()[0]["others"].as_array().unwrap().contains(&json!(name)));
    }
}
