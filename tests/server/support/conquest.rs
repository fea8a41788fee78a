use serde_json::{Value, json};

use super::{Client, Site, eventually};

const NAMES: [&str; 5] = ["Otter", "Heron", "Badger", "Newt", "Lynx"];

/// A lobby, and its players in the order of their seats.
pub async fn table(site: &Site, players: usize, settings: Value) -> (String, Vec<Client>) {
    let mut guests = vec![site.guest(NAMES[0]).await];
    let room = guests[0].open("conquest", settings).await;
    for name in &NAMES[1..players] {
        let guest = site.guest(name).await;
        guest.just(&room, "join").await;
        guests.push(guest);
    }
    (room, guests)
}

/// A game that waits for everyone's first bid.
pub async fn bidding_game(site: &Site, players: usize, settings: Value) -> (String, Vec<Client>) {
    let (room, guests) = table(site, players, settings).await;
    let mut state = guests[0].just(&room, "start").await["state"].take();
    while state["status"] == "setup" {
        let seat = state["currentPlayerIndex"].as_u64().unwrap() as usize;
        state = guests[seat].just(&room, "auto_place").await["state"].take();
    }
    (room, guests)
}

/// What a player who never attacks would do now, if the game waits for them.
pub fn next_move(state: &Value) -> Option<(&'static str, Value)> {
    let (you, phase) = (&state["you"], &state["currentPlayerPhase"]);
    match state["status"].as_str()? {
        "bidding" => {
            let waiting = state["bidding"]["playersWaitingToBid"].as_array()?;
            waiting.contains(you).then(|| ("submit_bid", json!({"bidAmount": 0})))
        }
        _ if state["currentPlayerIndex"] != *you => None,
        "playing" if *phase != 1 => Some(("end_phase", json!({"phase": phase}))),
        _ => Some(("auto_place", json!({}))),
    }
}

/// Makes a player's [`next_move`] until the game is over, and answers with its last state.
pub async fn play_out(player: &Client, room: &str) -> Value {
    eventually(async || {
        let state = player.state(room).await;
        if let Some((action, data)) = next_move(&state) {
            player.act(room, action, data).await.ok();
        }
        (state["status"] == "finished").then_some(state)
    })
    .await
}

/// A game of two that waits for the host to place.
pub async fn duel(host: &Client, other: &Client, settings: Value) -> String {
    let room = host.open("conquest", settings).await;
    other.just(&room, "join").await;
    host.just(&room, "start").await;
    room
}

/// Answers with the room of a game that the first has won.
pub async fn beat(winner: &Client, loser: &Client) -> String {
    let room = duel(winner, loser, json!({})).await;
    loser.just(&room, "resign").await;
    room
}
