use serde_json::{Value, json};

use crate::support::{Client, PUBLIC, Site, bidding_game};

async fn move_on(host: &Client, room: &str, game: &str) -> String {
    let request = json!({"room": room, "game": game, "preset": "table"});
    host.post("/fn/move_table_to", request).await.ok().as_str().unwrap().to_owned()
}

async fn lands_in(visitor: &Client, room: &str) -> Value {
    visitor.post("/fn/arrive_at_table", json!({"code": room, "spectating": false, "stay": false})).await.ok()["room"]
        .take()
}

async fn listed(player: &Client) -> Vec<Value> {
    player.get("/api/rooms").await.ok().as_array().unwrap().iter().map(|room| room["id"].clone()).collect()
}

#[tokio::test]
async fn an_old_link_and_the_home_page_lead_to_the_game_being_played_now_even_after_a_restart() {
    let mut site = Site::start().await;
    let (host, guest) = (site.guest("Otter").await, site.guest("Someone").await);
    let first = host.open("rpsls", json!({"firstTo": 7})).await;
    guest.act(&first, "join", json!({"name": "Heron"})).await.ok();
    host.just(&first, "start").await;
    let second = move_on(&host, &first, "conquest").await;
    let third = move_on(&host, &second, "rpsls").await;
    site.restart().await;

    for visitor in [&guest, &site.stranger()] {
        assert_eq!(lands_in(visitor, &first).await, third);
    }
    let page = guest.with("accept", "text/html").get(&format!("/game/{first}/screen")).await;
    assert_eq!(page.header("location"), format!("/game/{third}/screen"));
    assert_eq!(listed(&guest).await, [third.as_str()]);
    host.post("/fn/move_table", json!({"room": first, "game": "conquest"})).await.refused(409, "table_moved");
    let state = guest.state(&third).await;
    assert_eq!((&state["leaderboard"][1]["name"], &state["settings"]["firstTo"]), (&json!("Heron"), &json!(7)));
}

#[tokio::test]
async fn two_moves_at_the_same_moment_do_not_split_the_party() {
    let site = Site::start().await;
    let host = site.guest("Otter").await;
    let room = host.open("rpsls", json!({})).await;
    let request = || host.post("/fn/move_table", json!({"room": room, "game": "conquest"}));
    futures_util::future::join_all([request(), request(), request()]).await;
    assert_eq!(listed(&host).await, [host.state(&room).await["movedTo"].take()]);
}

#[tokio::test]
async fn a_game_with_a_slow_clock_stays_its_players_when_the_table_moves() {
    let site = Site::start().await;
    let (room, players) = bidding_game(&site, 2, json!({"turnSeconds": 86_400})).await;
    let next = move_on(&players[0], &room, "rpsls").await;
    assert_eq!(
        (lands_in(&players[1], &room).await, lands_in(&site.stranger(), &room).await),
        (json!(room), json!(next))
    );
    assert_eq!(listed(&players[1]).await.len(), 2);
}

#[tokio::test]
async fn a_latecomer_keeps_their_own_name_in_a_bots_seat_and_sees_its_secrets_only_then() {
    let mut site = Site::start().await;
    let (host, newt, other) = (site.guest("Otter").await, site.guest("Someone").await, site.guest("newt").await);
    let room = host.open("conquest", json!({"fog": "full"})).await;
    for action in ["add_bot", "start"] {
        host.just(&room, action).await;
    }
    let asked = newt.act(&room, "ask_for_seat", json!({"name": "Newt", "seat": 1})).await.ok();
    assert_eq!(asked["state"]["players"][1]["fogged"], true);
    other.act(&room, "ask_for_seat", json!({})).await.refused(409, "name_taken");
    assert_eq!(listed(&newt).await, [room.as_str()]);
    site.restart().await;
    host.act(&room, "admit", json!({"companion": 0, "agree": true})).await.ok();
    let state = newt.state(&room).await;
    assert_eq!(
        (&state["you"], &state["players"][1]["name"], &state["players"][1]["fogged"]),
        (&json!(1), &json!("Newt"), &Value::Null)
    );
}

#[tokio::test]
async fn in_the_global_room_a_record_goes_back_to_the_browser_that_earned_it() {
    let site = Site::start().await;
    let (owner, stranger) = (site.guest("Otter").await, site.guest("otter").await);
    for (player, action) in [(&owner, "join"), (&owner, "leave"), (&stranger, "join"), (&owner, "join")] {
        player.just("global", action).await;
    }
    assert_eq!(
        (owner.state("global").await["you"]["seat"].take(), stranger.state("global").await["you"].take()),
        (json!(0), Value::Null)
    );
}

#[tokio::test]
async fn reactions_reach_the_big_screen_alone_within_limits_until_the_host_turns_them_off() {
    let site = Site::with(&PUBLIC).await;
    let host = site.guest("Otter").await;
    let room = host.open("rpsls", json!({})).await;
    let (mut screen, _) = site.stranger().watch(&format!("{room}&shape=typed")).await;
    let (mut script, _) = site.stranger().watch(&room).await;
    let react = async |by: &Client, room: &str| by.post("/fn/react", json!({"room": room, "reaction": "fire"})).await;
    react(&site.guest("Heron").await, &room).await.refused(403, "no_seat");
    react(&host, &room).await.ok();
    assert_eq!(screen.next().await, Some(json!({"type": "reaction", "seat": 0, "reaction": "fire"})));
    host.act(&room, "update_settings", json!({"reactions": false})).await.ok();
    assert_eq!(script.next().await.unwrap()["type"], "state_update");
    react(&host, &room).await.refused(409, "no_reactions");
    host.just("global", "join").await;
    react(&host, "global").await.refused(409, "no_reactions");
    for _ in 0..20 {
        react(&host, &room).await;
    }
    react(&host, &room).await.refused(429, "rate_limited");
}

#[tokio::test]
async fn a_tvs_code_works_once_however_it_is_typed() {
    let site = Site::start().await;
    let (tv, host) = (site.stranger(), site.guest("Otter").await);
    let room = host.open("rpsls", json!({})).await;
    let pairing = tv.post("/fn/begin_pairing", json!({})).await.ok();
    let (code, ask) = (pairing["code"].as_str().unwrap(), json!({"secret": pairing["secret"]}));
    assert_eq!(tv.post("/fn/paired_room", ask.clone()).await.ok(), Value::Null);
    let typed = json!({"room": room, "code": format!(" {}-{} ", code[..2].to_lowercase(), &code[2..])});
    host.post("/fn/pair", typed.clone()).await.ok();
    host.post("/fn/pair", typed).await.refused(404, "unknown_screen");
    assert_eq!(tv.post("/fn/paired_room", ask).await.ok(), room);
    assert_eq!(tv.post("/fn/paired_room", json!({"secret": code})).await.ok(), Value::Null);
}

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
