//! Options and data folders as operators really have them.

use std::os::unix::fs::PermissionsExt;

use crate::support::{Site, parlor};

#[tokio::test]
async fn an_empty_variable_is_unset_and_a_key_may_end_in_a_newline() {
    let mut site = Site::stopped(&[]);
    let help = String::from_utf8(parlor().arg("--help").output().await.unwrap().stdout).unwrap().leak();
    let variables = help.split(['[', ']', ' ', '=']).filter(|word| word.starts_with("PARLOR_"));
    site.environment = variables.map(|name| (name, String::new())).collect();
    assert!(site.environment.len() > 10);
    site.restart().await;
    site.environment.push(("PARLOR_ADMIN_KEY", "sesame\n".to_owned()));
    site.restart().await;
    assert_eq!(site.metric("sockets").await, 0.0);
}

#[tokio::test]
async fn the_address_can_be_a_name() {
    let site = Site::start().await;
    let taken = site.stranger().address();
    let output = parlor().args(["--addr", &taken.replace("127.0.0.1", "localhost")]).output().await.unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains(&format!("cannot listen on {taken}")));
}

#[tokio::test]
async fn a_second_server_on_a_data_folder_is_refused() {
    assert!(Site::start().await.refusal_to_start().await.contains("another Parlor is running on the data folder"));
}

#[tokio::test]
async fn a_database_of_a_newer_version_is_refused_in_plain_words() {
    let mut site = Site::start().await;
    site.kill().await;
    let later = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (999, '', 1, '', 0)";
    sqlx::query(later).execute(&site.database().await).await.unwrap();
    assert!(site.refusal_to_start().await.contains("written by a newer version of Parlor"));
}

#[tokio::test]
async fn only_its_owner_can_read_a_new_or_an_older_database() {
    let mut site = Site::start().await;
    let files = ["parlor.db", "parlor.db-wal", "parlor.db-shm"].map(|name| site.data.path().join(name));
    for _ in 0..2 {
        for file in &files {
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{}", file.display());
            std::fs::set_permissions(file, PermissionsExt::from_mode(0o644)).unwrap();
        }
        site.restart().await;
    }
}
