//! On a full disk only writes fail. A limit on the size of the server's files stands in for one.

use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
use serde_json::json;

use crate::support::{Site, bidding_game, eventually};

const ON_A_ROOMY_DISK: &[&str] = &["/bin/sh", "-c", r#"trap '' XFSZ; exec "$0" "$@""#];
/// 32 KiB, which SQLite's shared memory takes and its log has outgrown.
const ON_A_FULL_DISK: &[&str] = &["/bin/sh", "-c", r#"trap '' XFSZ; ulimit -S -f 64; exec "$0" "$@""#];

fn limit_files(site: &Site, bytes: Option<u64>) {
    prlimit(Some(site.pid()), Resource::Fsize, Rlimit { current: bytes, ..getrlimit(Resource::Fsize) }).unwrap();
}

#[tokio::test]
async fn a_server_starts_and_shows_its_pages_and_rooms_and_nobody_loses_time() {
    let mut site = Site::start().await;
    let (room, players) = bidding_game(&site, 2, json!({"turnSeconds": 600})).await;
    for player in &players {
        player.just("global", "join").await;
    }
    let before = players[0].state(&room).await;
    site.kill().await;
    let unused = sqlx::query("UPDATE sessions SET identity = json_set(identity, '$.usedAt', 0)");
    // It stays open, or it would fold the log away.
    let database = site.database().await;
    unused.execute(&database).await.unwrap();
    site.launcher = ON_A_FULL_DISK;
    site.restart().await;

    for path in ["/".to_owned(), format!("/game/{room}"), "/game/global".to_owned()] {
        let page = players[0].with("accept", "text/html").get(&path).await;
        assert!(page.status == 200 && page.text().contains("Otter"), "{path}: {}", page.status);
    }
    assert_eq!(players[0].watch(&room).await.1["state"], before);
    players[0].act(&room, "submit_bid", json!({"bidAmount": 1})).await.refused(503, "try_again");
    assert_eq!(site.stranger().get("/healthz").await.status, 503);

    limit_files(&site, None);
    let after = players[0].act(&room, "submit_bid", json!({"bidAmount": 1})).await.ok();
    assert!(after["state"]["deadline"].as_i64() > before["deadline"].as_i64());
    eventually(async || (site.stranger().get("/healthz").await.status == 200).then_some(())).await;
}

#[tokio::test]
async fn a_running_match_can_be_read_past_its_deadline_and_goes_on_when_there_is_room() {
    let mut site = Site::stopped(&[]);
    site.launcher = ON_A_ROOMY_DISK;
    site.restart().await;
    let otter = site.guest("Otter").await;
    otter.just("global", "join").await;
    let version = site.guest("Heron").await.just("global", "join").await["version"].take();
    limit_files(&site, Some(1));
    assert_eq!(site.stranger().get("/healthz").await.status, 503);
    eventually(async || (otter.state("global").await["timeLeftMs"] == 0).then_some(())).await;
    let (mut socket, stalled) = otter.watch("global").await;
    assert!(stalled["version"].as_u64() >= version.as_u64());
    limit_files(&site, None);
    socket.until(&json!(stalled["version"].as_u64().unwrap() + 1)).await;
}
