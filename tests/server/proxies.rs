//! Requests that come through a proxy, or past one.

use reqwest::Method;
use serde_json::json;

use crate::support::{PUBLIC, Site, table, wrong_room};

#[tokio::test]
async fn a_phone_on_the_plain_address_is_sent_to_the_public_one_before_it_takes_a_seat() {
    let site = Site::with(&PUBLIC).await;
    let (room, players) = table(&site, 1, json!({})).await;
    let (path, script) = (format!("/game/{room}?at=0"), site.stranger().with("host", "192.168.1.20:3000"));
    let phone = script.with("accept", "text/html");
    let form =
        phone.with("origin", "http://192.168.1.20:3000").with("referer", &format!("http://192.168.1.20:3000{path}"));
    let join = form.request(Method::POST, "/fn/join").body(format!("room={room}&name=Heron"));
    for (reply, status) in [(phone.get(&path).await, 307), (form.send(join).await, 303)] {
        assert_eq!((reply.status, reply.header("location")), (status, &*format!("https://parlor.test{path}")));
    }
    assert_eq!(players[0].view(&room).await["version"], 0);

    let browser = site.stranger().with("accept", "text/html");
    let proxied = [phone.with("sec-fetch-site", "none"), phone.with("x-forwarded-proto", "https")];
    for welcome in proxied.into_iter().chain([browser.with("host", "parlor.test"), browser, script]) {
        assert_eq!(welcome.get(&path).await.status, 200);
    }
}

#[tokio::test]
async fn a_proxy_that_rewrites_host_or_drops_upgrade_is_named_once_with_its_cure() {
    let site = Site::start().await;
    for _ in 0..3 {
        let moved = site.stranger().with("origin", "https://parlor.test").post("/api/guests", json!({})).await;
        let socket = site.stranger().with("sec-websocket-version", "13").get("/__gsync?key=global").await;
        moved.refused(403, "foreign_origin");
        socket.refused(400, "malformed");
        assert!(moved.text().contains("--public-url") && socket.text().contains("Upgrade"));
    }
    for cure in ["proxy_set_header Host", "proxy_set_header Upgrade"] {
        assert_eq!(site.log().matches(cure).count(), 1, "{}", site.log());
    }
}

#[tokio::test]
async fn a_forwarded_address_with_a_port_is_limited_by_itself_whatever_the_port() {
    let site = Site::with(&["--trusted-proxy", "127.0.0.1"]).await;
    let guess = async |from: String| {
        site.stranger().with("x-forwarded-for", &from).get(&wrong_room(rand::random())).await.status
    };
    for (host, neighbour) in [("198.51.100.3", "198.51.100.4:5000"), ("[2001:db8::1]", "[2001:db8:1::1]:5000")] {
        let guesses = futures_util::future::join_all((5000..5080).map(|port| guess(format!("{host}:{port}")))).await;
        assert!(guesses.contains(&404));
        assert_eq!([guess(format!("{host}:1")).await, guess(neighbour.to_owned()).await], [429, 404]);
    }
}
