use serde_json::json;
use sqlx::AssertSqlSafe;

use crate::support::{Cluster, Engine, PUBLIC, Site, parlor, play_out, sign_up};

/// A move that a busy server has left in its journal, and a row for each table that these games leave empty.
const REST_OF_THE_TABLES: &str = "
    INSERT INTO journal SELECT * FROM entries WHERE version = 99;
    DELETE FROM entries WHERE version = 99;
    INSERT INTO subscriptions (session_id, endpoint, p256dh, auth, site, not_before, language)
        VALUES ('s', 'e', 'p', 'a', 's', 0, 'en');
    INSERT INTO notices VALUES ('r', 1, TRUE, 's', 'turn', 0, 0);
    INSERT INTO clubs VALUES ('c', 'Thursday', 'r', 1);
    INSERT INTO regulars VALUES ('c', 0, NULL, NULL);
    INSERT INTO club_settings VALUES ('c', 'rpsls', '{}');
    INSERT INTO club_results VALUES ('c', 'r', 1, 0, 1, 'rpsls', 0, 1, 3);
    INSERT INTO open_tables SELECT MIN(id), 1, '{}', 1, 2, 0 FROM rooms;
    INSERT INTO seekers SELECT MIN(id), 'rpsls', 0, 0, NULL FROM users;
    INSERT INTO invitations SELECT MIN(users.id), MIN(rooms.id), MAX(users.id), 0, TRUE FROM users, rooms;
    INSERT INTO blocks SELECT MIN(id), MAX(id) FROM users;
    INSERT INTO tournaments VALUES ('t', NULL, '{}', 'finished', NULL, NULL, NULL, 0, 0);
    INSERT INTO entrants VALUES ('t', 0, NULL, 0, FALSE);
    INSERT INTO fixtures SELECT 't', 0, 0, MIN(id), '[]' FROM rooms;
    INSERT INTO reports VALUES ('r', 1, NULL, NULL, 'Magpie', '{}', 0);
    INSERT INTO bans SELECT id, NULL, 0 FROM users WHERE name = 'Heron';
    INSERT INTO operator_acts VALUES (0, '{}', NULL);
    INSERT INTO backups VALUES (0, 0, 'file', NULL);
    INSERT INTO certificates VALUES ('c', x'00ff');";

async fn copy(site: &Site, postgres: &Engine) -> Result<String, String> {
    let mut command = parlor();
    command.args(["copy-to-postgres", "--database-url", &postgres.url, "--data-dir"]).arg(site.data.path());
    let output = command.output().await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[tokio::test]
async fn an_installation_is_copied_whole_and_plays_on_in_a_cluster() {
    let mut site = Site::with(&PUBLIC).await;
    let ((otter, mut passkey, _), heron) = (sign_up(&site, "Otter 🦦").await, site.guest("Heron").await);
    let (rated, running) =
        (otter.open("conquest", json!({})).await, otter.open("conquest", json!({"botPace": "instant"})).await);
    for (player, action) in [(&heron, "join"), (&otter, "start"), (&heron, "resign")] {
        player.just(&rated, action).await;
    }
    otter.post(&format!("/api/rooms/{rated}/chat"), json!({"text": "it's \"over\" \\ مرحبا"})).await.ok();
    for action in ["add_bot", "start"] {
        otter.just(&running, action).await;
    }
    // Far enough for a snapshot, so that every table has a row.
    while otter.view(&running).await["version"].as_u64() < Some(100) {
        play_out(&otter, &running).await;
        otter.just(&running, "restart_game_with_nuking").await;
    }
    let wards = include_str!("../../../fuzz/map-inputs/own.json").parse().unwrap();
    let map = otter.post("/api/maps", wards).await.ok()["id"].take();
    let paths = [
        format!("/api/maps/{}", map.as_str().unwrap()),
        "/api/maps".to_owned(),
        format!("/api/rooms/{rated}"),
        format!("/api/rooms/{rated}/chat"),
        format!("/api/rooms/{running}/export"),
        "/api/leaderboard".to_owned(),
        "/join-game?user=Lynx".to_owned(),
    ];
    let before = futures_util::future::join_all(paths.iter().map(async |path| otter.get(path).await.ok())).await;
    site.shut_down().await;
    let store = parlor::server::store::Store::open(site.data.path()).await.unwrap();
    store.pack(&rated.parse().unwrap()).await.unwrap();
    store.close().await;
    sqlx::raw_sql(REST_OF_THE_TABLES).execute(&site.database().await).await.unwrap();

    let postgres = Engine::postgres().await;
    let report = copy(&site, &postgres).await.unwrap();
    let (from, to) = (site.database().await, sqlx::PgPool::connect(&postgres.url).await.unwrap());
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations'";
    for table in sqlx::query_scalar::<_, String>(tables).fetch_all(&from).await.unwrap() {
        let count = || AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}"));
        let rows: i64 = sqlx::query_scalar(count()).fetch_one(&from).await.unwrap();
        assert_eq!(sqlx::query_scalar::<_, i64>(count()).fetch_one(&to).await.unwrap(), rows);
        assert!(
            (rows > 0) == (table != "journal") && report.contains(&format!(" {rows} {table}\n")),
            "{table} in {report}"
        );
    }
    let skill = "SELECT skill FROM ratings";
    let exact: f64 = sqlx::query_scalar(skill).fetch_one(&from).await.unwrap();
    assert_eq!(sqlx::query_scalar::<_, f64>(skill).fetch_one(&to).await.unwrap(), exact);
    assert!(copy(&site, &postgres).await.unwrap_err().contains("in use already"));

    let cluster = Cluster::on(postgres, Engine::nats(1 << 20).await).await;
    for (path, answer) in paths.iter().zip(before) {
        assert_eq!(cluster.at(0, &otter).get(path).await.ok(), answer, "{path}");
    }
    let signed_in = cluster.nodes[1].stranger();
    passkey.sign_in(&signed_in).await.ok();
    play_out(&signed_in, &running).await;
}
