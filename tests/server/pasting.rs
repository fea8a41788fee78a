//! Codes, links and files as they really arrive.

use std::process::Stdio;

use reqwest::Method;
use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::support::{Client, PUBLIC, Reply, Site, parlor, sign_up, table};

async fn submit(client: &Client, form: &str, code: &str) -> Reply {
    let body = url::form_urlencoded::Serializer::new(String::new()).append_pair("code", code).finish();
    client.send(client.request(Method::POST, form).header("accept", "application/json").body(body)).await
}

#[tokio::test]
async fn a_rooms_code_is_found_in_whatever_is_pasted() {
    let site = Site::start().await;
    let (room, players) = table(&site, 1, json!({})).await;
    let link = format!("http://party.test:3000/game/{room}");
    let wide: String = room.chars().map(|c| char::from_u32(u32::from(c) + 0xFEE0).unwrap()).collect();
    let links = ["/", "?utm_source=x", "?at=0", "#x", "/screen", "."].map(|end| format!("{link}{end}"));
    let codes = [
        format!("Come and charge ({link}), we are waiting"),
        format!("The charge: room {room}!"),
        format!("{}–{}", &room[..3], &room[3..]),
        format!(" {} {} ", &room[..3], room[3..].to_lowercase()),
        format!("#{room}"),
        wide,
    ];
    for pasted in links.into_iter().chain(codes) {
        assert_eq!(
            submit(&players[0], "/fn/find_room", &pasted).await.header("location"),
            format!("/game/{room}"),
            "{pasted}"
        );
    }
    submit(&players[0], "/fn/find_room", &format!("{room} or K7QM2X")).await.refused(400, "several_codes");
    submit(&players[0], "/fn/find_room", "no code here").await.refused(404, "room_not_found");
    for end in [".", ")", ").", "/", "%E2%80%9D"] {
        let page = players[0].get(&format!("/game/{room}{end}")).await;
        assert!(page.status == 200 && page.text().contains("Otter"), "{end}");
    }
}

#[tokio::test]
async fn a_recovery_code_works_however_a_list_has_dressed_it() {
    let site = Site::with(&PUBLIC).await;
    let codes = sign_up(&site, "Otter").await.2;
    for pasted in
        [codes[0].replace('-', "—"), format!("• {}", codes[1]), format!("{}.", codes[2]), format!("4. {}", codes[3])]
    {
        let phone = site.stranger();
        submit(&phone, "/fn/recover", &pasted).await.ok();
        assert_eq!(phone.post("/fn/account", json!({})).await.ok()["name"], "Otter");
    }
}

#[tokio::test]
async fn an_export_verifies_from_a_file_or_a_pipe_however_it_was_saved() {
    let site = Site::start().await;
    let (room, players) = table(&site, 2, json!({})).await;
    for action in ["start", "resign"] {
        players[0].just(&room, action).await;
    }
    let plain = players[0].get(&format!("/api/rooms/{room}/export")).await.text();
    let marked = format!("\u{FEFF}{plain}\r\n");
    let utf16 = |order: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(order));
    for bytes in [plain.into_bytes(), marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let file = site.data.path().join("game.json");
        std::fs::write(&file, &bytes).unwrap();
        let mut piped = parlor().args(["verify", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        piped.stdin.take().unwrap().write_all(&bytes).await.unwrap();
        for output in [piped.wait_with_output().await, parlor().arg("verify").arg(file).output().await] {
            assert!(output.unwrap().stdout.starts_with(b"Verified"));
        }
    }
}
