//! A table that is kept from week to week.

use serde_json::{Value, json};

use crate::support::{Client, Layout, beat, duel, sign_up};

crate::alone_and_in_a_cluster! {
    a_kept_table_remembers_its_people_settings_and_results,
    a_deleted_account_leaves_no_name_and_the_next_regular_hosts,
    a_regular_who_plays_as_a_guest_and_then_signs_in_is_one_person,
}

async fn keep(host: &Client, room: &str) -> Value {
    json!({"id": host.call("keep_table", json!({"room": room, "name": "  Thursday  night "})).await.ok()["id"]})
}

fn with(club: &Value, more: Value) -> Value {
    club.as_object().unwrap().clone().into_iter().chain(more.as_object().unwrap().clone()).collect()
}

/// Each regular's name, points and wins.
fn standings(record: &Value, season: usize) -> Value {
    let name = |line: &Value| &record["regulars"][line["regular"].as_u64().unwrap() as usize]["name"];
    let lines = record["seasons"][season]["standings"].as_array().unwrap();
    lines.iter().map(|line| json!([name(line), line["points"], line["won"]])).collect()
}

async fn a_kept_table_remembers_its_people_settings_and_results(layout: Layout) {
    let venue = layout.open().await;
    let [otter, heron, stranger] = venue.guests(["Otter", "Heron", "Magpie"]).await;
    let first = duel(&otter, &heron, json!({"map": "isles"})).await;
    heron.just(&first, "resign").await;
    heron.call("keep_table", json!({"room": first, "name": "Mine"})).await.refused(403, "not_host");
    let club = keep(&otter, &first).await;
    assert_eq!(keep(&otter, &first).await, club, "a double tap keeps one table");
    let record = async || otter.call("club_record", club.clone()).await.ok();
    assert_eq!(standings(&record().await, 0), json!([["Otter", 3, 1], ["Heron", 0, 0]]));
    stranger.call("club_record", club.clone()).await.refused(403, "not_a_regular");
    assert_eq!(stranger.call("club_of_room", json!({"room": first})).await.ok(), Value::Null);

    let begin = with(&club, json!({"game": "conquest", "after": first}));
    let (second, same) =
        tokio::join!(otter.call("begin_at_club", begin.clone()), heron.call("begin_at_club", begin.clone()));
    assert_eq!(second.ok(), same.ok());
    let second = second.ok().as_str().unwrap().to_owned();
    let door = json!({"name": "Thursday night", "room": second, "isRegular": false});
    assert_eq!(stranger.call("club_door", club.clone()).await.ok(), door);
    let (host, invited) = if otter.state(&second).await["you"] == 0 { (&otter, &heron) } else { (&heron, &otter) };
    assert_eq!(invited.welcome().await["invitations"][0]["room"], second);
    host.just(&second, "leave").await;

    // A week later, Heron's phone has forgotten its cookie.
    let third = otter.call("begin_at_club", with(&club, json!({"game": "conquest", "after": second}))).await.ok();
    let (third, heron) = (third.as_str().unwrap(), venue.site(1).guest("heron").await);
    assert_eq!(heron.just(third, "join").await["state"]["settings"]["map"], "isles");
    for action in ["start", "resign"] {
        otter.just(third, action).await;
    }
    let level = record().await;
    assert_eq!(standings(&level, 0), json!([["Otter", 3, 1], ["heron", 3, 1]]));
    assert_eq!((&level["rivalries"][0]["wins"], level["games"].as_array().unwrap().len()), (&json!([1, 1]), 2));
    assert_eq!(heron.welcome().await["clubs"][0]["name"], "Thursday night");

    let party = heron.call("move_table", json!({"room": third, "game": "rpsls"})).await.ok();
    assert_eq!(stranger.call("club_door", club.clone()).await.ok()["room"], party);
    let close = with(&club, json!({"season": 1}));
    heron.call("close_season", close.clone()).await.refused(403, "not_host");
    for _ in 0..2 {
        otter.call("close_season", close.clone()).await.ok();
    }
    let anew = record().await;
    assert_eq!(
        (&anew["seasons"][0], standings(&anew, 1)),
        (&json!({"number": 2, "standings": []}), standings(&level, 0))
    );
}

async fn a_deleted_account_leaves_no_name_and_the_next_regular_hosts(layout: Layout) {
    let venue = layout.open().await;
    let (otter, heron) = (sign_up(venue.site(0), "Otter").await.0, venue.site(1).guest("Heron").await);
    let club = keep(&otter, &beat(&otter, &heron).await).await;
    heron.call("remove_regular", with(&club, json!({"number": 0}))).await.refused(403, "not_host");
    otter.call("delete_account", json!({})).await.ok();
    let record = heron.call("club_record", club.clone()).await.ok();
    assert_eq!((standings(&record, 0), &record["youHost"]), (json!([[null, 3, 1], ["Heron", 0, 0]]), &json!(true)));
    let seen = [record, heron.welcome().await, heron.call("acquaintances", json!({})).await.ok()];
    assert!(!json!(seen).to_string().contains("Otter"), "{seen:?}");

    heron.call("remove_regular", with(&club, json!({"number": 1}))).await.ok();
    heron.call("club_record", club).await.refused(403, "not_a_regular");
}

async fn a_regular_who_plays_as_a_guest_and_then_signs_in_is_one_person(layout: Layout) {
    let venue = layout.open().await;
    let ((otter, mut passkey, _), [heron, borrowed]) =
        (sign_up(venue.site(0), "Otter").await, venue.guests(["Heron", "Ott"]).await);
    let first = beat(&otter, &heron).await;
    let club = keep(&otter, &first).await;
    let second = heron.call("begin_at_club", with(&club, json!({"game": "conquest", "after": first}))).await.ok();
    for (player, action) in [(&borrowed, "join"), (&heron, "start"), (&heron, "resign")] {
        player.just(second.as_str().unwrap(), action).await;
    }
    let ceremony = borrowed.call("begin_sign_in", json!({})).await.ok();
    borrowed.call("finish_sign_in", passkey.assert(&ceremony)).await.ok();
    let record = borrowed.call("club_record", club.clone()).await.ok();
    assert_eq!((standings(&record, 0), &record["youHost"]), (json!([["Otter", 6, 2], ["Heron", 0, 0]]), &json!(true)));

    otter.call("move_table", json!({"room": first, "game": "rpsls"})).await.ok();
    assert_eq!(heron.call("club_door", club).await.ok()["room"], second, "an old room does not take the link along");
}
