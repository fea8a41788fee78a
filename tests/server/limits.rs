//! Allowances refill on the real clock, so these tests ask only that a refusal comes, and not too soon.

use serde_json::json;

use crate::support::{Authenticator, Client, PUBLIC, Reply, Site, eventually, table, wrong_room};

/// How many were served before the first 429, if one came within `most`.
async fn served(most: usize, mut ask: impl AsyncFnMut(usize) -> Reply) -> Option<usize> {
    for count in 0..most {
        let reply = ask(count).await;
        if reply.status == 429 {
            reply.refused(429, "rate_limited");
            assert!(reply.header("retry-after").parse::<u8>().is_ok());
            return Some(count);
        }
    }
    None
}

async fn new_guest(client: Client) -> Reply {
    client.post("/api/guests", json!({"name": "Otter"})).await
}

#[tokio::test]
async fn a_thousand_guests_at_one_address_get_in_and_a_forged_address_does_not_lift_the_limit() {
    let site = Site::start().await;
    let forged = |count| site.stranger().with("x-forwarded-for", &format!("2001:db8:{count:x}::1"));
    assert!(served(5000, async |count| new_guest(forged(count)).await).await >= Some(1000));
}

#[tokio::test]
async fn a_trusted_proxy_is_believed_only_about_the_last_hop() {
    let site = Site::with(&["--trusted-proxy", "10.0.0.0/8, 127.0.0.1"]).await;
    let guess =
        async |hops: String| site.stranger().with("x-forwarded-for", &hops).get(&wrong_room(rand::random())).await;
    assert_eq!(served(200, async |count| guess(format!("192.0.2.{count}")).await).await, None);
    assert!(served(200, async |count| guess(format!("192.0.2.{count}, 198.51.100.1, 10.1.1.1")).await).await.is_some());
    assert!(served(200, async |count| guess(format!("2001:db8::{count}")).await).await.is_some(), "one household");
    guess("198.51.100.2".to_owned()).await.refused(404, "room_not_found");
}

#[tokio::test]
async fn after_too_many_wrong_codes_a_right_one_tells_nothing_but_those_inside_play_on() {
    let site = Site::start().await;
    let (room, players) = table(&site, 1, json!({})).await;
    let (guesser, neighbour) = (site.guest("Heron").await, site.guest("Newt").await);
    assert!(served(100, async |count| guesser.get(&wrong_room(count as u64)).await).await >= Some(10));
    guesser.get(&format!("/api/rooms/{room}")).await.refused(429, "rate_limited");
    guesser.act(&room, "join", json!({})).await.refused(429, "rate_limited");
    assert_eq!(guesser.try_watch(&room).await.err(), Some(429));
    neighbour.view(&room).await;

    served(200, async |count| site.stranger().get(&wrong_room(count as u64)).await).await.unwrap();
    neighbour.get(&format!("/api/rooms/{room}")).await.refused(429, "rate_limited");
    players[0].just(&room, "add_bot").await;
}

#[tokio::test]
async fn one_sessions_flood_of_rooms_actions_or_sign_ups_leaves_its_neighbours_alone() {
    let site = Site::with(&PUBLIC).await;
    let (room, players) = table(&site, 2, json!({})).await;
    let (flooder, neighbour) = (&players[1], &players[0]);
    let sign_up = json!({"sign_up": {"name": "Heron"}});
    assert!(served(100, async |_| flooder.post("/api/rooms", json!({"game": "rpsls"})).await).await >= Some(20));
    assert!(
        served(100, async |_| flooder.post("/fn/begin_registration", json!({"enrolment": sign_up})).await).await
            >= Some(20)
    );
    let flood = futures_util::future::join_all(
        (0..50).map(|_| served(100, async |_| flooder.act(&room, "pause", json!({})).await)),
    );
    assert!(flood.await.iter().any(Option::is_some));

    neighbour.open("rpsls", json!({})).await;
    neighbour.just(&room, "add_bot").await;
    Authenticator::new().register(neighbour, sign_up).await.ok();
}

#[tokio::test]
async fn the_limits_can_be_turned_off() {
    let site = Site::with(&["--rate-limit", "off"]).await;
    let otter = site.guest("Otter").await;
    assert_eq!(served(100, async |count| otter.get(&wrong_room(count as u64)).await).await, None);
}

#[tokio::test]
async fn one_dead_code_counts_once_and_a_hosts_big_screen_is_spared_when_others_guess() {
    let site = Site::start().await;
    let (room, players) = table(&site, 1, json!({})).await;
    let phone = site.guest("Heron").await;
    assert_eq!(served(100, async |_| phone.get(&wrong_room(0)).await).await, None);
    site.stranger().view(&room).await;

    served(200, async |count| site.stranger().get(&wrong_room(count as u64)).await).await.unwrap();
    let (screen, socket) = (format!("/game/{room}/screen"), format!("{room}&spectate=true"));
    assert_eq!(site.stranger().get(&screen).await.status, 429);
    assert_eq!(players[0].get(&screen).await.status, 200);
    players[0].watch(&socket).await;
}

#[tokio::test]
async fn one_visitor_cannot_have_pages_drawn_without_end() {
    let site = Site::start().await;
    let otter = site.guest("Otter").await;
    let refusal = eventually(async || {
        let pages = futures_util::future::join_all((0..50).map(|_| otter.get("/sign-in"))).await;
        pages.into_iter().find(|page| page.status != 200)
    });
    let refusal = refusal.await;
    assert_eq!((refusal.status, refusal.header("retry-after")), (429, "2"));
    assert_eq!(site.stranger().get("/sign-in").await.status, 200);
}
