use serde_json::{Value, json};

use crate::support::{PUBLIC, Site, bidding_game};

#[tokio::test]
async fn the_pages_presets_are_standard_and_the_older_ones_stay_classic() {
    let site = Site::start().await;
    let otter = site.guest("Otter").await;
    for (preset, rules, seats) in
        [("friends", "classic", 5), ("bots", "classic", 5), ("table", "standard", 8), ("solo", "standard", 5)]
    {
        let room = otter.open("rpsls", json!({})).await;
        let next =
            otter.post("/fn/move_table_to", json!({"room": room, "game": "conquest", "preset": preset})).await.ok();
        let settings = otter.state(next.as_str().unwrap()).await["settings"].take();
        assert_eq!((&settings["rules"], &settings["seats"]), (&json!(rules), &json!(seats)));
    }
}

#[tokio::test]
async fn the_host_takes_as_many_as_fit_to_another_game_under_their_own_names() {
    let site = Site::start().await;
    let host = site.guest("Otter").await;
    let room = host.open("rpsls", json!({})).await;
    let mut guests = Vec::new();
    for number in 1..=5 {
        guests.push(site.guest("Someone").await);
        guests[number - 1].act(&room, "join", json!({"name": format!("Guest {number}")})).await.ok();
    }
    let request = json!({"room": room, "game": "conquest"});
    guests[0].post("/fn/move_table", request.clone()).await.refused(403, "not_host");
    let next = host.post("/fn/move_table", request).await.ok();

    assert_eq!(site.stranger().state(&room).await["movedTo"], next);
    let (seated, watching) =
        (guests[3].state(next.as_str().unwrap()).await, guests[4].state(next.as_str().unwrap()).await);
    assert_eq!(
        (&seated["you"], &seated["players"][4]["name"], &seated["host"]),
        (&json!(4), &json!("Guest 4"), &json!(0))
    );
    assert_eq!(watching["you"], Value::Null);
}

#[tokio::test]
async fn the_big_screen_is_sent_none_of_the_secrets_of_whoever_opened_it() {
    let site = Site::start().await;
    let (room, players) = bidding_game(&site, 2, json!({})).await;
    players[0].act(&room, "submit_bid", json!({"bidAmount": 2})).await.ok();
    let public = site.stranger().state(&room).await;
    assert_eq!(players[0].watch(&format!("{room}&spectate=true")).await.1["state"], public);
    let arrival = players[0].post("/fn/enter_room", json!({"code": room, "spectating": true})).await.ok();
    assert_eq!(arrival["snapshot"]["state"], public);
}

#[tokio::test]
async fn an_invitation_has_a_link_preview() {
    let site = Site::with(&PUBLIC).await;
    let page = site.stranger().get("/game/global").await.text();
    for content in ["Join a game of RPSLS", "https://parlor.test/game/global", "https://parlor.test/icon-512.png"] {
        assert!(page.split("</head>").next().unwrap().contains(&format!("content=\"{content}\"")), "{content}");
    }
    assert_eq!(site.stranger().get("/icon-512.png").await.header("content-type"), "image/png");
}

#[test]
fn the_server_and_the_pages_list_the_same_games() {
    assert!(parlor::server::GAMES.iter().map(|game| game.name()).eq(parlor::ui::games()));
}
