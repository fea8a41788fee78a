//! Notices, from the move that causes them to a browser's decryption.

use std::time::{Duration, Instant};

use axum::http::StatusCode;
use parlor::server::push::check_endpoint;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Layout, PushService, Site, beat, duel, eventually, sign_up};

const TURN: &str = "Your turn in Conquest";

crate::alone_and_in_a_cluster! {
    a_player_is_told_of_their_turn_and_of_the_end,
    a_player_who_is_looking_is_told_nothing,
}

fn days() -> Value {
    json!({"turnSeconds": 86_400})
}

/// Begins a game in which it is now the second player's turn.
async fn call_upon(host: &Client, player: &Client) -> String {
    let room = duel(host, player, days()).await;
    host.just(&room, "auto_place").await;
    room
}

async fn queued(site: &Site) -> i64 {
    let count = sqlx::query_scalar("SELECT COUNT(*) FROM notices WHERE NOT is_warning");
    count.fetch_one(&site.database().await).await.unwrap()
}

#[test]
fn an_endpoint_is_https_to_a_browsers_push_service_or_to_a_host_that_the_operator_names() {
    let more = [" Push.Example.org ".to_owned(), "push.example.net:8443".to_owned()];
    for endpoint in [
        "https://fcm.googleapis.com/fcm/send/a",
        "https://FCM.googleapis.com:443/wp/a",
        "https://web.push.apple.com/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a",
        "https://push.example.org/a",
        "https://push.example.net:8443/a",
    ] {
        assert!(check_endpoint(endpoint, &more).is_ok(), "{endpoint}");
    }
    for endpoint in [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.com/a",
        "https://fcm.googleapis.com@example.com/a",
        "https://user@web.push.apple.com/a",
        "https://example.com\\.push.apple.com/a",
        "https://example.com#.push.apple.com",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://push.example.net/a",
        "https://sub.push.example.org/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        &format!("https://fcm.googleapis.com/{}", "a".repeat(2048)),
    ] {
        assert_eq!(check_endpoint(endpoint, &more).unwrap_err().code, "unknown_push_service", "{endpoint}");
    }
}

async fn a_player_is_told_of_their_turn_and_of_the_end(layout: Layout) {
    let (mut service, venue) = PushService::with_venue(layout).await;
    let [otter, heron] = venue.guests(["Otter", "Heron"]).await;
    service.subscribe(&heron, "heron").await;
    let room = call_upon(&otter, &heron).await;

    let turn = service.expect("heron", TURN).await;
    let body = "With Otter · 24 hours left";
    assert_eq!(
        turn.notice,
        json!({"title": TURN, "body": body, "tag": room, "url": format!("/game/{room}"), "waiting": 1})
    );
    let claims = turn.claims(otter.get("/api/push").await.ok()["key"].as_str().unwrap());
    assert_eq!([&claims["aud"], &claims["sub"]], [&format!("https://{}", service.host), "https://parlor.test"]);
    let header = |name: &str| turn.headers[name].to_str().unwrap();
    assert_eq!([header("urgency"), header("content-encoding")], ["high", "aes128gcm"]);
    assert!((86_000..=86_400).contains(&header("ttl").parse().unwrap()) && !header("topic").contains(&room));

    // The push service has yet to answer, and no move waits for it.
    otter.just(&room, "resign").await;
    let end = service.expect("heron", "You won at Conquest").await;
    assert_eq!((&end.notice["waiting"], &end.headers["topic"]), (&json!(0), &turn.headers["topic"]));
}

async fn a_player_who_is_looking_is_told_nothing(layout: Layout) {
    let (mut service, venue) = PushService::with_venue(layout).await;
    let [otter, heron, badger] = venue.guests(["Otter", "Heron", "Badger"]).await;
    let mut pages = Vec::new();
    for (player, name, hidden) in [(&heron, "heron", false), (&badger, "badger", true)] {
        service.subscribe(player, name).await;
        let room = duel(&otter, player, days()).await;
        let (mut socket, _) = player.watch(&room).await;
        let ping = json!({"type": "ping", "hidden": hidden}).to_string();
        socket.say(&ping).await;
        socket.next().await;
        pages.push(tokio::spawn(async move {
            loop {
                socket.say(&ping).await;
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }));
        otter.just(&room, "auto_place").await;
    }
    service.expect("badger", TURN).await;
    pages.remove(0).abort();
    let elsewhere = call_upon(&otter, &heron).await;
    assert_eq!(service.expect("heron", TURN).await.notice["tag"], elsewhere);
    assert!(service.is_idle());
}

#[tokio::test]
async fn bids_proposals_invitations_and_a_low_clock_are_told_without_secrets() {
    let (mut service, venue) = PushService::with_venue(Layout::Alone).await;
    let [otter, heron] = venue.guests(["Otter", "Heron"]).await;
    let room = call_upon(&otter, &heron).await;
    service.subscribe(&heron, "heron").await;
    heron.just(&room, "auto_place").await;
    otter.act(&room, "submit_bid", json!({"bidAmount": 3})).await.ok();
    assert!(!service.expect("heron", "Your bid in Conquest").await.notice["body"].to_string().contains('3'));
    otter.just(&room, "restart_game_with_nuking").await;
    let proposal = service.expect("heron", "A proposal in Conquest needs your answer").await;
    assert_eq!(proposal.notice["body"], "With Otter · 24 hours left");
    heron.act(&room, "answer", json!({"agree": false})).await.ok();
    heron.just(&room, "resign").await;

    let handle = otter.call("acquaintances", json!({})).await.ok()[0]["handle"].take();
    let next = otter.open("conquest", json!({"turnSeconds": 15})).await;
    otter.call("invite", json!({"handle": handle, "room": next})).await.ok();
    let mut invitation = service.next().await;
    // The bid was asked for again in the moment before the resignation.
    if invitation.notice["tag"] == room {
        invitation = service.next().await;
    }
    assert_eq!(
        [&invitation.notice["title"], &invitation.notice["body"]],
        ["You are invited to Conquest", "Otter has a seat for you."]
    );
    heron.just(&next, "join").await;
    for action in ["start", "auto_place"] {
        otter.just(&next, action).await;
    }
    service.expect("heron", TURN).await;
    service.expect("heron", "Your time is running out in Conquest").await;
}

#[tokio::test]
async fn a_notice_outlasts_a_crash_and_the_key_stays() {
    let (mut service, mut venue) = PushService::with_venue(Layout::Alone).await;
    let [otter, heron] = venue.guests(["Otter", "Heron"]).await;
    service.subscribe(&heron, "heron").await;
    let key = heron.get("/api/push").await.ok()["key"].take();
    let room = call_upon(&otter, &heron).await;
    venue.restart().await;
    let turn = service.expect("heron", TURN).await;
    turn.claims(key.as_str().unwrap());
    assert_eq!(turn.notice["tag"], room);
}

#[tokio::test]
async fn a_push_service_is_obeyed_and_its_redirect_is_not_followed() {
    let (mut service, venue) = PushService::with_venue(Layout::Alone).await;
    let [otter, heron] = venue.guests(["Otter", "Heron"]).await;
    for ending in [StatusCode::NOT_FOUND, StatusCode::GONE] {
        service.subscribe(&heron, "heron").await;
        call_upon(&otter, &heron).await;
        service.next().await.answer(ending);
        eventually(async || (heron.get("/api/push").await.ok()["subscribed"] == false).then_some(())).await;
    }
    service.subscribe(&heron, "heron").await;
    call_upon(&otter, &heron).await;
    let (first, asked_at) = (service.next().await, Instant::now());
    first.answer((StatusCode::TOO_MANY_REQUESTS, [("retry-after", "3")]));
    service.expect("heron", TURN).await.answer(StatusCode::BAD_GATEWAY);
    assert!(asked_at.elapsed() >= Duration::from_secs(3));
    let elsewhere = format!("https://{}/elsewhere", service.host);
    service.expect("heron", TURN).await.answer((StatusCode::TEMPORARY_REDIRECT, [("location", elsewhere)]));
    eventually(async || (queued(venue.site(0)).await == 0).then_some(())).await;
    assert!(service.is_idle() && !venue.site(0).log().contains("/heron"));
}

#[tokio::test]
async fn notices_stop_with_the_session_and_a_bad_subscription_is_refused() {
    let (mut service, venue) = PushService::with_venue(Layout::Alone).await;
    let ([otter, badger, newt], heron) =
        (venue.guests(["Otter", "Badger", "Newt"]).await, sign_up(venue.site(0), "Heron").await.0);
    let mut rooms = Vec::new();
    for (player, name) in [(&heron, "heron"), (&badger, "badger"), (&newt, "newt")] {
        service.subscribe(player, name).await;
        rooms.push(duel(&otter, player, days()).await);
    }
    heron.call("sign_out", json!({})).await.ok();
    assert_eq!(badger.delete("/api/push").await.ok()["subscribed"], false);
    for room in &rooms {
        otter.just(room, "auto_place").await;
    }
    service.expect("newt", TURN).await;
    beat(&otter, &newt).await;
    eventually(async || (queued(venue.site(0)).await == 0).then_some(())).await;
    assert!(service.is_idle());

    let offer = async |browser: &Client, endpoint: &str| {
        let subscription = json!({"endpoint": endpoint, "keys": {"p256dh": "AAAA", "auth": "AAAA"}});
        browser.send(browser.request(Method::PUT, "/api/push").json(&subscription)).await
    };
    let own = format!("https://{}/otter", service.host);
    offer(&heron, &own).await.refused(401, "no_session");
    offer(&otter, &own).await.refused(400, "malformed");
    offer(&otter, &own.replace("https", "http")).await.refused(400, "unknown_push_service");
}
