//! `--backup-every` and `--keep-games`.

use std::{collections::BTreeSet, fs};

use serde_json::json;

use crate::support::{Layout, PUBLIC, Site, beat, duel, eventually, parlor, sign_up};

crate::alone_and_in_a_cluster! {
    the_latest_of_the_rotating_backups_restores_a_game,
}

async fn the_latest_of_the_rotating_backups_restores_a_game(layout: Layout) {
    let venue = layout.open_with(&["--backup-every", "1s"], &[]).await;
    let [otter, heron] = venue.guests(["Otter", "Heron"]).await;
    let (room, mut made) = (duel(&otter, &heron, json!({})).await, BTreeSet::new());
    let (enough, mut restored) = (if layout == Layout::Alone { 7 } else { 3 }, Site::stopped(&PUBLIC));
    let latest = eventually(async || {
        let backup = otter.call("operator_overview", json!({"key": "sesame"})).await.ok()["lastBackup"].take();
        assert!(backup["error"].is_null(), "{backup}");
        let file = backup["file"].as_str()?.to_owned();
        made.insert(file.clone());
        (made.len() == enough).then_some(file)
    })
    .await;
    let restore = parlor().args(["restore", &latest, "--data-dir"]).arg(restored.data.path()).output().await.unwrap();
    assert!(restore.status.success(), "{restore:?}");
    if layout == Layout::Alone {
        assert!(!fs::exists(made.first().unwrap()).unwrap(), "the oldest is deleted");
    }
    restored.restart().await;
    assert_eq!(otter.beside(&restored.stranger()).just(&room, "auto_place").await["state"]["currentPlayerIndex"], 1);
}

#[tokio::test]
async fn old_finished_games_are_pruned_only_when_asked_and_their_ratings_stay() {
    let mut site = Site::with(&PUBLIC).await;
    let (otter, heron) = (sign_up(&site, "Otter").await.0, sign_up(&site, "Heron").await.0);
    let (old, unfinished) = (beat(&otter, &heron).await, duel(&otter, &heron, json!({})).await);
    let ageing = sqlx::query("UPDATE rooms SET updated_at = updated_at - 31 * 86400000");
    ageing.execute(&site.database().await).await.unwrap();
    let (recent, board) = (beat(&otter, &heron).await, otter.get("/api/leaderboard").await.ok());
    site.restart().await;
    otter.view(&old).await;

    site.options.extend(["--keep-games", "30"].map(str::to_owned));
    site.restart().await;
    eventually(async || (otter.get(&format!("/api/rooms/{old}")).await.status == 404).then_some(())).await;
    let listed = otter.get("/api/rooms").await.ok();
    assert_eq!(Vec::from_iter(listed.as_array().unwrap().iter().map(|room| &room["id"])), [&unfinished, &recent]);
    assert_eq!(otter.get("/api/leaderboard").await.ok(), board);
}
