//! Tournaments on real servers. `tests/rules/tournaments.rs` draws every size and result.

use serde_json::{Value, json};

use crate::support::{Client, Layout, eventually, sign_up};

crate::alone_and_in_a_cluster! {
    a_knockout_of_five_finds_its_champion_through_a_crash_and_a_deletion,
    a_league_goes_on_past_a_closed_table_and_a_withdrawal,
}

fn terms(format: &str, table_size: u32) -> Value {
    json!({"name": "Winter Cup", "game": "conquest", "format": format, "pace": "days", "tableSize": table_size, "settings": {"map": "isles"}})
}

/// Answers with its path.
async fn open(owner: &Client, terms: Value, entrants: &[Client]) -> String {
    let path = format!("/api/tournaments/{}", owner.post("/api/tournaments", terms).await.ok()["id"].as_str().unwrap());
    for entrant in entrants {
        entrant.post(&format!("{path}/entrants"), json!({})).await.ok();
    }
    path
}

async fn table_of(player: &Client, path: &str) -> String {
    eventually(async || player.get(path).await.ok()["yourTable"].as_str().map(str::to_owned)).await
}

/// At each table, whoever comes later in the list resigns.
async fn play_to_the_end(players: &[Client], path: &str) -> Value {
    eventually(async || {
        let mut seen = Vec::new();
        for player in players {
            seen.push(player.get(path).await.ok()["yourTable"].take());
        }
        for (index, room) in
            seen.iter().enumerate().filter(|&(index, room)| room.is_string() && seen[..index].contains(room))
        {
            players[index].insist(room.as_str().unwrap(), "resign", json!({})).await;
        }
        Some(players[0].get(path).await.ok()).filter(|shown| shown["progress"] == "finished")
    })
    .await
}

fn name(shown: &Value, entrant: &Value) -> Value {
    shown["entrants"][entrant.as_u64().unwrap() as usize]["person"]["name"].clone()
}

async fn a_knockout_of_five_finds_its_champion_through_a_crash_and_a_deletion(layout: Layout) {
    let mut venue = layout.open().await;
    let (owner, leaver) = (sign_up(venue.site(0), "Lynx").await.0, sign_up(venue.site(1), "Magpie").await.0);
    let players = venue.guests(["Otter", "Heron", "Badger", "Newt"]).await;
    players[0].post("/api/tournaments", terms("knockout", 2)).await.refused(401, "no_account");
    let path = open(&owner, terms("knockout", 2), &players[..3]).await;
    let (start, enter) = (format!("{path}/start"), format!("{path}/entrants"));
    owner.post(&start, json!({})).await.refused(409, "too_few_entrants");
    venue.site(0).guest("OTTER").await.post(&enter, json!({})).await.refused(409, "name_taken");
    for entrant in [&players[3], &leaver, &leaver] {
        entrant.post(&enter, json!({})).await.ok();
    }
    leaver.post(&start, json!({})).await.refused(403, "not_organiser");
    let (begun, again) = tokio::join!(owner.post(&start, json!({})), owner.post(&start, json!({})));
    assert_eq!(begun.ok()["entrants"], again.ok()["entrants"]);
    owner.post(&enter, json!({})).await.refused(409, "tournament_begun");
    owner.delete(&path).await.refused(409, "tournament_begun");

    let is_seated = |table: &Value| table["room"].is_string() || table["result"].is_array();
    eventually(async || owner.get(&path).await.ok()["rounds"][0].as_array()?.iter().all(is_seated).then_some(())).await;
    leaver.call("delete_account", json!({})).await.ok();
    venue.restart().await;
    let shown = play_to_the_end(&players, &path).await;
    assert_eq!(
        (name(&shown, &shown["champions"][0]), shown["rounds"][0].as_array().unwrap().len()),
        (json!("Otter"), 4)
    );
    assert!(!shown.to_string().contains("Magpie"), "{shown}");
    assert_eq!(owner.welcome().await["tournaments"][0]["progress"], "finished");
}

async fn a_league_goes_on_past_a_closed_table_and_a_withdrawal(layout: Layout) {
    let venue = layout.open().await;
    let (owner, players) =
        (sign_up(venue.site(0), "Lynx").await.0, venue.guests(["Otter", "Heron", "Badger", "Newt"]).await);
    let path = open(&owner, terms("league", 2), &players).await;
    owner.post(&format!("{path}/start"), json!({})).await.ok();
    let room = table_of(&players[3], &path).await;
    for (action, data) in [
        ("pause", json!({})),
        ("claim_host", json!({})),
        ("rewind_to_action", json!({"actionIndex": 1})),
        ("restart_game_with_nuking", json!({})),
    ] {
        players[3].act(&room, action, data).await.refused(409, "refereed");
    }
    assert!(players[3].call("move_table", json!({"room": room, "game": "rpsls"})).await.status >= 400);
    owner.act(&room, "join", json!({})).await.refused(409, "seats_fixed");
    players[3].delete(&format!("{path}/entrants")).await.ok();
    owner.call("operator_act", json!({"key": "sesame", "act": {"close_room": {"room": room}}})).await.ok();

    let shown = play_to_the_end(&players[..3], &path).await;
    let order: Value =
        shown["standings"].as_array().unwrap().iter().map(|tally| name(&shown, &tally["entrant"])).collect();
    assert_eq!((order, &shown["roundCount"]), (json!(["Otter", "Heron", "Badger", "Newt"]), &json!(3)), "{shown}");
}

#[tokio::test]
async fn terms_that_no_table_could_be_played_on_are_refused() {
    let venue = Layout::Alone.open().await;
    let owner = sign_up(venue.site(0), "Lynx").await.0;
    for (field, value, code) in [
        ("tableSize", json!(9), "bad_table_size"),
        ("game", json!("rpsls"), "bad_pace"),
        ("game", json!("chess"), "unknown_game"),
        ("format", json!("ladder"), "malformed"),
        ("name", json!("  "), "bad_name"),
    ] {
        let mut terms = terms("league", 2);
        terms[field] = value;
        owner.post("/api/tournaments", terms).await.refused(400, code);
    }
    let path = open(&owner, terms("league", 4), &[]).await;
    owner.get(&path.to_uppercase().replace("/API/TOURNAMENTS", "/api/tournaments")).await.ok();
    owner.delete(&path).await.ok();
    owner.get(&path).await.refused(404, "tournament_not_found");
}

#[tokio::test]
async fn an_outside_bot_enters_and_plays_with_a_token_until_that_is_revoked() {
    let venue = Layout::Alone.open().await;
    let (owner, players) = (sign_up(venue.site(0), "Lynx").await.0, venue.guests(["Otter", "Heron", "Badger"]).await);
    let token = owner.call("add_bot_token", json!({"name": "Clockwork"})).await.ok();
    let bot = venue.site(0).stranger().with("authorization", &format!("Bearer {}", token.as_str().unwrap()));
    bot.post("/api/guests", json!({"name": "A person"})).await.refused(403, "not_for_bots");
    bot.call("add_bot_token", json!({"name": "Offspring"})).await.refused(401, "no_account");
    let path = open(&owner, terms("knockout", 4), &[&players[..], std::slice::from_ref(&bot)].concat()).await;
    let shown = owner.post(&format!("{path}/start"), json!({})).await.ok();
    let bots = Vec::from_iter(shown["entrants"].as_array().unwrap().iter().filter(|entrant| entrant["bot"] == true));
    assert_eq!((bots.len(), &bots[0]["person"]["name"]), (1, &json!("Clockwork")));

    let room = table_of(&bot, &path).await;
    let (mut socket, first) = bot.watch(&room).await;
    assert_eq!(first["state"]["players"][first["state"]["you"].as_u64().unwrap() as usize]["name"], "Clockwork (bot)");
    let account = owner.call("account", json!({})).await.ok();
    assert!(!account.to_string().contains(&token.as_str().unwrap()[7..]));
    owner.call("revoke_bot_token", json!({"id": account["bots"][0]["id"]})).await.ok();
    while socket.next().await.is_some() {}
    bot.get("/api/rooms").await.refused(401, "no_session");
}
