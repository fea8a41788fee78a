use std::collections::BTreeSet;

use parlor::games::{conquest, room::RoomAction, rpsls};
use serde_json::{Value, json};
use strum::VariantNames;

use crate::support::{PUBLIC, Site, sign_up, table};

fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(fields) => fields.values().flat_map(references).chain(value["$ref"].as_str()).collect(),
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

#[tokio::test]
async fn the_description_is_whole_and_names_every_action_with_its_fields() {
    let document = Site::start().await.stranger().get("/api/openapi.json").await.ok();
    for reference in references(&document) {
        assert!(document.pointer(&reference[1..]).is_some(), "{reference} leads nowhere");
    }
    let actions = document["components"]["schemas"]["ActionRequest"]["oneOf"].as_array().unwrap();
    let described: BTreeSet<_> = actions.iter().map(|action| action["title"].as_str().unwrap()).collect();
    let all = [RoomAction::VARIANTS, conquest::Move::VARIANTS, rpsls::Move::VARIANTS].concat();
    assert_eq!(described, BTreeSet::from_iter(all));
    let attack = actions.iter().find(|action| action["title"] == "attack_territory").unwrap();
    assert_eq!(attack["properties"]["data"]["required"], json!(["fromId", "toId", "units"]));
    let join = actions.iter().find(|action| action["title"] == "join").unwrap();
    assert_eq!(join["properties"]["data"]["properties"]["name"]["type"], "string");
    assert!(!json!(actions).to_string().contains("_id"), "a field is not in camel case");
}

#[tokio::test]
async fn every_described_route_is_served() {
    let site = Site::with(&PUBLIC).await;
    let (room, players) = table(&site, 1, json!({})).await;
    let terms = json!({"name": "Cup", "game": "rpsls", "format": "league", "tableSize": 2});
    let tournament = sign_up(&site, "Lynx").await.0.post("/api/tournaments", terms).await.ok()["id"].take();
    let document = players[0].get("/api/openapi.json").await.ok();
    let mut served = 0;
    for (path, operations) in document["paths"].as_object().unwrap() {
        let id = match path.split('/').nth(2) {
            Some("maps") => "europe",
            Some("tournaments") => tournament.as_str().unwrap(),
            _ => &room,
        };
        for method in operations.as_object().unwrap().keys() {
            let request = players[0].request(method.to_uppercase().parse().unwrap(), &path.replace("{id}", id));
            assert!([200, 400, 403, 409].contains(&players[0].send(request).await.status), "{method} {path}");
            served += 1;
        }
    }
    assert_eq!(served, 25);
}
