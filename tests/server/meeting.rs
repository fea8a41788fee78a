//! Open tables, Play now, invitations and blocks.

use futures_util::future::join_all;
use parlor::{
    games::room::PlayerId,
    server::{matchmaking::table_for, store::Seeker},
};
use serde_json::{Value, json};

use crate::support::{Client, Layout, beat, eventually};

crate::alone_and_in_a_cluster! {
    a_public_room_is_listed_for_as_long_as_it_can_be_joined,
    a_past_opponent_is_invited_once_and_a_block_keeps_them_away,
    those_who_play_now_are_each_given_one_table_that_has_no_host,
}

async fn listed(viewer: &Client) -> Vec<Value> {
    viewer.get("/api/tables").await.ok().as_array().unwrap().iter().map(|table| table["id"].clone()).collect()
}

async fn a_public_room_is_listed_for_as_long_as_it_can_be_joined(layout: Layout) {
    let venue = layout.open().await;
    let ([otter, heron], stranger) = (venue.guests(["Otter", "Heron"]).await, venue.site(1).stranger());
    let private = otter.open("conquest", json!({})).await;
    let room = otter.open("conquest", json!({"public": true, "seats": 3})).await;
    heron.just(&room, "join").await;
    let settings = otter.state(&room).await["settings"].take();
    let table =
        json!({"id": room, "game": "conquest", "settings": settings, "players": 2, "seats": 3, "host": "Otter"});
    assert_eq!(stranger.get("/api/tables").await.ok(), json!([table]));
    assert_eq!(otter.state(&private).await["settings"]["public"], false);

    for (action, data, is_listed) in [
        ("lock", json!({"locked": true}), false),
        ("lock", json!({"locked": false}), true),
        ("add_bot", json!({}), false),
        ("remove_player", json!({"seat": 2}), true),
        ("update_settings", json!({"public": false}), false),
        ("update_settings", json!({"public": true}), true),
        ("start", json!({}), false),
    ] {
        otter.act(&room, action, data).await.ok();
        assert_eq!(listed(&stranger).await.len(), usize::from(is_listed), "after {action}");
    }
    let party = heron.open("rpsls", json!({"public": true})).await;
    assert_eq!(listed(&stranger).await, [party.as_str()]);
    heron.just(&party, "leave").await;
    assert!(listed(&stranger).await.is_empty());
}

async fn a_past_opponent_is_invited_once_and_a_block_keeps_them_away(layout: Layout) {
    let venue = layout.open().await;
    let [otter, heron, stranger] = venue.guests(["Otter", "Heron", "Magpie"]).await;
    let past = beat(&otter, &heron).await;
    let handle = otter.call("acquaintances", json!({})).await.ok()[0]["handle"].take();
    let invite = async |from: &Client, room: &str| from.call("invite", json!({"handle": handle, "room": room})).await;
    let invitations = async || heron.welcome().await["invitations"].take();
    let room = otter.open("conquest", json!({})).await;
    invite(&stranger, &room).await.refused(404, "player_not_found");
    invite(&otter, &room).await.ok();
    assert_eq!(invitations().await[0]["from"], "Otter");
    heron.call("dismiss_invitation", json!({"room": room})).await.ok();
    invite(&otter, &room).await.ok();
    assert_eq!(invitations().await, json!([]));

    heron.call("block_in_room", json!({"room": past, "name": "Otter"})).await.ok();
    invite(&otter, &otter.open("conquest", json!({})).await).await.ok();
    assert_eq!(invitations().await, json!([]));
    let hosted = heron.open("conquest", json!({"public": true})).await;
    assert_eq!((listed(&otter).await.len(), listed(&stranger).await.len()), (0, 1));
    otter.act(&hosted, "join", json!({})).await.refused(409, "room_locked");
    let blocked = heron.call("acquaintances", json!({})).await.ok()[0].take();
    assert_eq!(blocked["blocked"], true);
    heron.call("set_block", json!({"handle": blocked["handle"], "blocked": false})).await.ok();
    otter.just(&hosted, "join").await;
}

async fn those_who_play_now_are_each_given_one_table_that_has_no_host(layout: Layout) {
    let venue = layout.open().await;
    let players = venue.guests(["Otter", "Heron", "Badger", "otter"]).await;
    players[0].call("seek", json!({"game": "chess"})).await.refused(400, "unknown_game");
    let seek = async |player: &Client| {
        eventually(async || {
            player.call("seek", json!({"game": "conquest"})).await.ok()["room"].as_str().map(str::to_owned)
        })
        .await
    };
    let rooms = join_all(players.iter().map(seek)).await;
    for (player, room) in players.iter().zip(&rooms) {
        assert_eq!((room, player.get("/api/rooms").await.ok().as_array().unwrap().len()), (&rooms[0], 1));
        player.act(room, "pause", json!({})).await.refused(409, "refereed");
    }
    let state = players[0].state(&rooms[0]).await;
    assert_eq!((&state["status"], &state["settings"]["turnSeconds"]), (&json!("setup"), &json!(120)));
    assert!(state["players"].to_string().contains("tter 2"), "namesakes are told apart: {state}");
    assert_eq!(players[1].call("settle_for_bots", json!({"game": "conquest"})).await.ok(), rooms[0]);

    let solo = players[1].call("settle_for_bots", json!({"game": "conquest"})).await.ok();
    assert!(players[1].state(solo.as_str().unwrap()).await["players"][1]["bot"].is_string());
}

#[test]
fn the_nearest_ratings_meet_first_the_range_widens_and_a_block_always_holds() {
    let seekers = |ratings: &[i32]| {
        let seeker =
            |(user, &rating)| Seeker { user: PlayerId(user), rating: Some(rating), since: 0, shuns: Vec::new() };
        Vec::from_iter((0..).zip(ratings).map(seeker))
    };
    let table = |seekers: &[Seeker], now| {
        table_for(PlayerId(0), seekers, now).map(|table| Vec::from_iter(table.iter().map(|player| player.0)))
    };
    assert_eq!(table(&seekers(&[1000, 1500, 1040, 980, 1090, 1010]), 0), Some(vec![0, 5, 3, 2]));
    let mut far_apart = seekers(&[1000, 1400]);
    assert_eq!([table(&far_apart, 11_000), table(&far_apart, 12_000)], [None, Some(vec![0, 1])]);
    assert_eq!(table(&seekers(&[1000, 1000]), 5000), None, "more may come");
    far_apart[1].shuns.push(PlayerId(0));
    assert_eq!(table(&far_apart, 1_000_000), None);
}
