//! Reports, and what the operator does about them.

use std::io::Cursor;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Layout, duel, eventually, sign_up};

const WARDS: &str = include_str!("../../fuzz/map-inputs/squares.geojson");

crate::alone_and_in_a_cluster! {
    what_players_report_is_removed_and_each_act_is_recorded,
    a_ban_ends_sessions_and_games_until_it_is_lifted,
    a_closed_room_is_gone_from_its_open_pages_and_every_list,
}

async fn overview(operator: &Client, search: &str) -> Value {
    operator.call("operator_overview", json!({"key": " sesame\n", "search": search})).await.ok()
}

async fn act(operator: &Client, act: Value) {
    operator.call("operator_act", json!({"key": "sesame", "act": act})).await.ok();
}

async fn what_players_report_is_removed_and_each_act_is_recorded(layout: Layout) {
    let venue = layout.open().await;
    let ([otter, stranger], magpie) =
        (venue.guests(["Otter", "Heron"]).await, sign_up(venue.site(0), "Magpie").await.0);
    let (operator, mut photo) = (venue.site(1).stranger(), Cursor::new(Vec::new()));
    image::RgbImage::new(8, 8).write_to(&mut photo, image::ImageFormat::Png).unwrap();
    let avatar = magpie.send(magpie.request(Method::PUT, "/api/account/avatar").body(photo.into_inner())).await.ok();
    let map = magpie.send(magpie.request(Method::POST, "/api/maps?name=Rude").body(WARDS)).await.ok()["id"].take();
    let room = duel(&otter, &magpie, json!({"map": map})).await;
    let chat = format!("/api/rooms/{room}/chat");
    let said = magpie.post(&chat, json!({"text": "<b>an insult</b>"})).await.ok();

    let of_magpie = json!({"room": room, "name": "Magpie"});
    stranger.call("report", json!({"complaint": {"name": of_magpie}})).await.refused(403, "no_seat");
    let message = json!({"room": room, "number": said["number"]});
    for complaint in [
        json!({"name": of_magpie}),
        json!({"photo": of_magpie}),
        json!({"message": message}),
        json!({"map": {"id": map}}),
    ] {
        for _ in 0..2 {
            otter.call("report", json!({"complaint": complaint})).await.ok();
        }
    }
    for function in ["operator_overview", "operator_act"] {
        let guess = json!({"key": "barley", "act": {"close_room": {"room": room}}});
        otter.call(function, guess).await.refused(403, "wrong_key");
    }
    let before = overview(&operator, "").await;
    assert_eq!(
        [&before["census"]["accounts"], &before["census"]["guests"], &before["census"]["nodes"]],
        [1, 2, venue.nodes.len()]
    );
    assert!(before["disk"]["databaseBytes"].as_i64() > Some(0) && before["disk"]["freeBytes"].as_i64() > Some(0));
    let reports = before["reports"].as_array().unwrap();
    assert_eq!(reports.len(), 4);
    for evidence in [&json!("Magpie"), &avatar["avatar"], &said["text"], &json!("Rude")] {
        let report = reports.iter().find(|report| report["evidence"] == *evidence).unwrap();
        assert_eq!((&report["reporters"], &report["accused"]["person"]["name"]), (&json!(1), &json!("Magpie")));
        act(&operator, report["remedy"].clone()).await;
    }

    let seen = json!([otter.state(&room).await, otter.get(&chat).await.ok(), otter.welcome().await]).to_string();
    assert!(["Magpie", "insult", "/avatars/"].iter().all(|removed| !seen.contains(removed)), "{seen}");
    assert_eq!(otter.get(&format!("/api/maps/{}", map.as_str().unwrap())).await.status, 404);
    otter.just(&room, "auto_place").await;
    assert_eq!(otter.get(&format!("/game/{room}")).await.status, 200);
    let after = overview(&operator, "").await;
    assert_eq!((&after["reports"], after["acts"].as_array().unwrap().len()), (&json!([]), 4));
}

async fn a_ban_ends_sessions_and_games_until_it_is_lifted(layout: Layout) {
    let venue = layout.open().await;
    let ((magpie, mut passkey, _), otter) =
        (sign_up(venue.site(0), "Magpie").await, venue.site(0).guest("Otter").await);
    let (room, operator) = (duel(&otter, &magpie, json!({})).await, venue.site(1).stranger());
    let (mut socket, _) = magpie.watch(&room).await;
    let found = overview(&operator, " agPI").await["players"].take();
    assert_eq!(found.as_array().unwrap().len(), 1);
    act(&operator, json!({"ban": {"user": found[0]["user"]}})).await;

    while socket.next().await.is_some() {}
    assert_eq!(otter.state(&room).await["status"], "finished");
    let mut sign_in = async || {
        let browser = venue.site(0).stranger();
        let ceremony = browser.call("begin_sign_in", json!({})).await.ok();
        browser.call("finish_sign_in", passkey.assert(&ceremony)).await
    };
    sign_in().await.refused(403, "banned");
    venue.site(0).stranger().post("/api/guests", json!({"name": "Jay"})).await.refused(403, "banned");
    otter.open("rpsls", json!({})).await;
    assert_eq!(overview(&operator, "").await["banned"][0]["person"]["name"], "Magpie");

    act(&operator, json!({"unban": {"user": found[0]["user"]}})).await;
    sign_in().await.ok();
    venue.site(0).guest("Jay").await;
}

async fn a_closed_room_is_gone_from_its_open_pages_and_every_list(layout: Layout) {
    let mut venue = layout.open().await;
    let ([otter, heron], operator) = (venue.guests(["Otter", "Heron"]).await, venue.site(1).stranger());
    let room = otter.open("conquest", json!({"public": true})).await;
    heron.just(&room, "join").await;
    let (mut socket, _) = heron.watch(&room).await;
    assert_eq!(overview(&operator, &room.to_lowercase()).await["rooms"][0]["players"], 2);
    for _ in 0..2 {
        act(&operator, json!({"close_room": {"room": room}})).await;
    }
    while socket.next().await.is_some() {}
    for _ in 0..2 {
        let answer =
            eventually(async || Some(otter.act(&room, "start", json!({})).await).filter(|reply| reply.status != 503));
        answer.await.refused(404, "room_not_found");
        let home = heron.welcome().await;
        assert_eq!([&home["rooms"], &home["open_tables"]], [&json!([]); 2]);
        venue.restart().await;
    }
}
