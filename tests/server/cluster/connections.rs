//! A node's connections to PostgreSQL.

use std::slice;

use serde_json::json;

use crate::support::{Crowd, Engine, PUBLIC, Relay, Site, eventually, sign_up};

#[tokio::test(flavor = "multi_thread")]
async fn play_and_sign_outs_go_on_after_connections_fall_silent() {
    let postgres = Engine::postgres().await;
    let relay = Relay::to(&postgres.url).await;
    let on = async |url| Site::with(&[&PUBLIC[..], &["--rate-limit", "off", "--database-url", url]].concat()).await;
    let (site, other) = (on(&relay.url).await, on(&postgres.url).await);
    let otter = sign_up(&site, "Otter").await.0;
    let crowd = Crowd::gather(slice::from_ref(&site), 3).await;
    let (mut socket, _) = otter.watch(&crowd.rooms[0]).await;
    for _ in 0..2 {
        crowd.plays_on().await;
        relay.silence();
        eventually(async || (site.stranger().get("/healthz").await.status == 503).then_some(())).await;
        eventually(async || (site.stranger().get("/healthz").await.status == 200).then_some(())).await;
    }
    crowd.plays_on().await;
    crowd.disperse(&site).await;

    let elsewhere = otter.beside(&other.stranger());
    let cookie = otter.cookie.lock().unwrap().clone();
    elsewhere.post("/fn/sign_out", json!({})).await.ok();
    *otter.cookie.lock().unwrap() = cookie;
    while socket.next().await.is_some() {}
    otter.get("/api/rooms").await.refused(401, "no_session");
}

#[tokio::test]
async fn a_node_sends_no_start_up_parameter_that_a_pooler_refuses_and_no_nul() {
    let postgres = Engine::postgres().await;
    let relay = Relay::to(&postgres.url).await;
    let site = Site::with(&["--database-url", &relay.url]).await;
    assert_eq!(site.stranger().get("/players/a%00").await.status, 404);
    let known_to_pgbouncer = ["user", "database", "DateStyle", "client_encoding", "TimeZone", ""];
    for greeting in relay.greetings.lock().unwrap().iter() {
        assert!(greeting.split('\0').step_by(2).all(|name| known_to_pgbouncer.contains(&name)), "{greeting:?}");
    }
}
