use parlor::{games::conquest::verify::verify, server::http::BUILD};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Cluster, PUBLIC, Reply, Site, play_out, sign_up};

const WARDS: &str = include_str!("../../fuzz/map-inputs/squares.geojson");

async fn upload(client: &Client, query: &str, body: impl ToString) -> Reply {
    client.send(client.request(Method::POST, &format!("/api/maps?{query}")).body(body.to_string())).await
}

async fn uploaded(client: &Client, query: &str, body: impl ToString) -> String {
    upload(client, query, body).await.ok()["id"].as_str().unwrap().to_owned()
}

async fn delete(client: &Client, id: &str) -> Reply {
    client.send(client.request(Method::DELETE, &format!("/api/maps/{id}"))).await
}

async fn own_ids(client: &Client) -> Vec<Value> {
    let listed = client.get("/api/maps").await.ok();
    listed.as_array().unwrap().iter().filter(|map| map["own"] == true).map(|map| map["id"].clone()).collect()
}

async fn picture(client: &Client, id: &str) -> Reply {
    client.get(&format!("/assets/{BUILD}/maps/{id}.svg")).await
}

async fn started_on(host: &Client, map: &str) -> String {
    let room = host.open("conquest", json!({"map": map, "botPace": "instant"})).await;
    for action in ["add_bot", "add_bot", "start"] {
        host.just(&room, action).await;
    }
    room
}

async fn assert_ends_and_verifies(player: &Client, room: &str) -> Value {
    play_out(player, room).await;
    let export = player.get(&format!("/api/rooms/{room}/export")).await.ok();
    verify(&serde_json::from_value(export.clone()).unwrap()).unwrap();
    export
}

#[tokio::test]
async fn anyone_can_list_and_read_the_bundled_maps() {
    let site = Site::start().await;
    let (stranger, listed) = (site.stranger(), site.stranger().get("/api/maps").await.ok());
    assert_eq!(
        (listed.as_array().unwrap().len(), &listed[0]["id"], &listed[0]["territories"]),
        (7, &json!("world"), &json!(69))
    );
    for listing in listed.as_array().unwrap() {
        let id = listing["id"].as_str().unwrap();
        let map = stranger.get(&format!("/api/maps/{id}")).await.ok();
        assert_eq!(
            (&map["name"], json!(map["territories"].as_array().unwrap().len())),
            (&listing["name"], listing["territories"].clone())
        );
        assert!(map["territories"][0]["terrain"] == "land" && map["regions"][0]["bonus"].is_u64());
        assert_eq!(picture(&stranger, id).await.header("content-type"), "image/svg+xml");
    }
    stranger.get("/api/maps/narnia").await.refused(404, "map_not_found");
    picture(&stranger, "narnia").await.refused(404, "map_not_found");
    upload(&stranger, "", WARDS).await.refused(401, "no_session");
}

#[tokio::test]
async fn the_host_changes_the_map_until_the_game_starts() {
    let site = Site::start().await;
    let otter = site.guest("Otter").await;
    let (wards, room) = (uploaded(&otter, "", WARDS).await, otter.open("conquest", json!({})).await);
    for (map, territories) in [("isles", 20), ("world", 69), (&wards, 7)] {
        let state = otter.act(&room, "update_settings", json!({"map": map})).await.ok()["state"].take();
        assert_eq!(
            (&state["settings"]["map"], state["territories"].as_object().unwrap().len()),
            (&json!(map), territories)
        );
    }
    otter.act(&room, "update_settings", json!({"map": "narnia\0"})).await.refused(400, "unknown_map");
    otter
        .post("/api/rooms", json!({"game": "conquest", "settings": {"map": "narnia"}}))
        .await
        .refused(400, "unknown_map");
    for action in ["add_bot", "start"] {
        otter.just(&room, action).await;
    }
    otter.act(&room, "update_settings", json!({"map": "isles"})).await.refused(409, "settings_fixed");
    otter.act(&room, "place_unit", json!({"territoryId": "alaska", "count": 1})).await.refused(400, "malformed");
}

#[tokio::test]
async fn a_game_outlasts_an_edit_a_deletion_and_a_restart() {
    let mut site = Site::start().await;
    let (otter, heron) = (site.guest("Otter").await, site.guest("Heron").await);
    let first = uploaded(&otter, "name=Wards", WARDS).await;
    let room = started_on(&heron, &first).await;

    let mut file = heron.get(&format!("/api/maps/{first}")).await.ok();
    file["territories"][0]["name"] = json!("Old Town");
    upload(&heron, &format!("replaces={first}"), &file).await.refused(403, "not_your_map");
    let second = uploaded(&otter, &format!("replaces={first}"), &file).await;
    assert_eq!((own_ids(&otter).await, own_ids(&heron).await), (vec![json!(second)], Vec::new()));
    assert_eq!(heron.post("/fn/inspect_map", json!({"id": first})).await.ok()["successor"], second);

    delete(&heron, &second).await.refused(403, "not_your_map");
    delete(&otter, &second).await.ok();
    site.restart().await;
    assert_eq!(
        (own_ids(&otter).await.len(), picture(&heron, &first).await.status, picture(&heron, &second).await.status),
        (0, 200, 404)
    );
    let export = assert_ends_and_verifies(&heron, &room).await;
    assert_eq!([&export["map"]["name"], &export["map"]["territories"][0]["name"]], ["Wards", "Ward A"]);
    heron.just(&room, "restart_game_with_nuking").await;
    assert_eq!(assert_ends_and_verifies(&heron, &room).await["map"], export["map"]);
}

#[tokio::test]
async fn maps_follow_a_guest_into_an_account_and_outlast_it_without_its_name() {
    let site = Site::with(&PUBLIC).await;
    let ((_, mut passkey, _), phone) = (sign_up(&site, "Otter").await, site.guest("Passer-by").await);
    let id = uploaded(&phone, "name=%3Cscript%3EWards", WARDS).await;
    passkey.sign_in(&phone).await.ok();
    assert_eq!(phone.get("/api/account/export").await.ok()["maps"][0]["id"], id);
    let page = site.stranger().get(&format!("/maps/{id}")).await.text();
    assert!(page.contains("Otter") && page.contains("&lt;script&gt;Wards") && !page.contains("<script>Wards"));

    phone.post("/fn/delete_account", json!({})).await.ok();
    let page = site.stranger().get(&format!("/maps/{id}")).await;
    assert!(page.status == 200 && !page.text().contains("Otter"));
}

#[tokio::test]
async fn size_quota_and_rate_are_limited() {
    let site = Site::start().await;
    let (otter, own) = (site.guest("Otter").await, include_str!("../../fuzz/map-inputs/own.json"));
    upload(&otter, "", " ".repeat((20 << 20) + 1)).await.refused(413, "too_large");
    upload(&otter, "", "[]").await.refused(400, "unreadable_map");
    let first = uploaded(&otter, "", " ".repeat(100_000) + WARDS).await;
    for _ in 1..20 {
        uploaded(&otter, "", own).await;
    }
    upload(&otter, "", own).await.refused(409, "map_quota");
    uploaded(&otter, &format!("replaces={first}"), own).await;
    delete(&otter, &first).await.ok();
    uploaded(&otter, "", own).await;
    let mut statuses = Vec::new();
    for _ in 0..60 {
        statuses.push(upload(&otter, "", "").await.status);
    }
    assert!(statuses.contains(&429));
}

#[tokio::test]
async fn a_map_made_on_one_node_is_played_on_another() {
    let cluster = Cluster::start().await;
    let otter = cluster.nodes[0].guest("Otter").await;
    let first = uploaded(&otter, "", WARDS).await;
    let second = uploaded(&cluster.at(1, &otter), &format!("replaces={first}"), WARDS).await;
    let (room, elsewhere) = (started_on(&cluster.at(1, &otter), &second).await, cluster.at(2, &otter));
    assert_eq!(own_ids(&elsewhere).await, [json!(second)]);
    delete(&elsewhere, &first).await.ok();
    assert_eq!([picture(&elsewhere, &first).await.status, picture(&elsewhere, &second).await.status], [404, 200]);
    assert_ends_and_verifies(&elsewhere, &room).await;
}
