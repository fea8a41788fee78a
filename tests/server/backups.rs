//! Putting a backup back. `operating` makes one under load.

use std::{fs, io::Cursor, os::unix::fs::PermissionsExt, path::Path};

use reqwest::Method;
use serde_json::json;

use crate::support::{PUBLIC, Site, parlor, sign_up, table};

async fn run(command: &str, file: &Path, site: &Site) -> Result<(), String> {
    let output = parlor().arg(command).arg(file).arg("--data-dir").arg(site.data.path()).output().await.unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[tokio::test]
async fn a_backup_takes_a_killed_server_back_whether_restored_or_copied_by_hand() {
    for by_hand in [false, true] {
        let mut site = Site::start().await;
        let ((room, players), file) = (table(&site, 1, json!({})).await, site.data.path().join("backup.db"));
        run("backup", &file, &site).await.unwrap();
        for _ in 0..3 {
            players[0].just(&room, "add_bot").await;
        }
        site.kill().await;
        match by_hand {
            true => _ = fs::copy(&file, site.data.path().join("parlor.db")).unwrap(),
            false => run("restore", &file, &site).await.unwrap(),
        }
        site.restart().await;
        assert_eq!(players[0].just(&room, "add_bot").await["version"], 1);

        let mut folders = fs::read_dir(site.data.path()).unwrap().map(|entry| entry.unwrap().path());
        let aside = folders.find(|path| path.to_str().unwrap().contains("replaced-")).unwrap();
        assert!(aside.join("parlor.db-wal").exists());
        if !by_hand {
            site.kill().await;
            run("restore", &aside.join("parlor.db"), &site).await.unwrap();
            site.restart().await;
            assert_eq!(players[0].view(&room).await["version"], 3, "a restore can be taken back");
        }
    }
}

#[tokio::test]
async fn a_backup_is_private_and_carries_the_avatars() {
    let (site, mut elsewhere) = (Site::with(&PUBLIC).await, Site::stopped(&[]));
    let (otter, mut photo) = (sign_up(&site, "Otter").await.0, Cursor::new(Vec::new()));
    image::RgbImage::new(8, 8).write_to(&mut photo, image::ImageFormat::Png).unwrap();
    let path =
        otter.send(otter.request(Method::PUT, "/api/account/avatar").body(photo.into_inner())).await.ok()["avatar"]
            .take();
    let (path, file) = (path.as_str().unwrap(), site.data.path().join("backup.db"));
    run("backup", &file, &site).await.unwrap();
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    run("restore", &file, &elsewhere).await.unwrap();
    elsewhere.restart().await;
    let restored = elsewhere.stranger().get(path).await;
    assert_eq!((restored.status, restored.bytes), (200, otter.get(path).await.bytes));
}

#[tokio::test]
async fn a_restore_changes_nothing_under_a_running_server_or_from_a_bad_file() {
    let mut site = Site::start().await;
    let file = site.data.path().join("backup.db");
    run("backup", &file, &site).await.unwrap();
    let (room, players) = table(&site, 1, json!({})).await;
    assert!(run("restore", &file, &site).await.unwrap_err().contains("another Parlor is running"));
    site.kill().await;
    let whole = fs::read(&file).unwrap();
    for (bytes, cause) in
        [(&whole[..whole.len() / 2], "damaged"), (b"a letter, not a database", "damaged"), (b"", "not Parlor's")]
    {
        fs::write(&file, bytes).unwrap();
        let complaint = run("restore", &file, &site).await.unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
    site.restart().await;
    assert_eq!(players[0].state(&room).await["you"], 0);
}
