//! Connecting to SQLite or PostgreSQL, and migrating it.

use std::{io, path::Path, sync::Arc, time::Duration};

use anyhow::{Context, anyhow, ensure};
use sqlx::{
    ConnectOptions, Connection, Executor, PgConnection, SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tokio::time::timeout;
use url::Url;

use super::{
    Store, commit,
    folder::{self, DATABASE},
    sql::Pool,
};

pub(super) const SCHEMA_VERSION: i64 = MIGRATIONS.len() as i64;
pub(super) const LATER_VERSION: &str =
    "it was written by a newer version of Parlor. Run that version, or restore a backup from before the upgrade";
/// sqlx would wait for ever on a connection that has gone silent, and the pool would be one short.
const PING_TIMEOUT: Duration = Duration::from_secs(1);

macro_rules! migrations {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../migrations/", $name, ".sql")))),*]
    };
}

/// Listed by hand, since sqlx's macro would have both drivers and their TLS compiled a second time.
const MIGRATIONS: &[(&str, &str)] = migrations![
    "0001_rooms",
    "0002_secret",
    "0003_passkeys",
    "0004_long_games",
    "0005_ratings",
    "0006_lobbies",
    "0007_maps",
    "0008_team_chat",
    "0009_shelved_rooms",
    "0010_packs",
    "0011_journal",
    "0012_clubs"
];
const POSTGRES_MIGRATIONS: &[(&str, &str)] = migrations!["postgres/0001_nodes"];

pub(super) async fn migrate_sqlite(connection: &mut sqlx::SqliteConnection) -> anyhow::Result<()> {
    migrator(MIGRATIONS).run_direct(None, connection, false).await.map_err(in_plain_words)
}

fn migrator(files: &[(&'static str, &'static str)]) -> Migrator {
    let migration = |(version, &(name, text)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, text.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(files).map(migration).collect())
}

fn in_plain_words(error: MigrateError) -> anyhow::Error {
    if matches!(error, MigrateError::VersionMissing(_)) { anyhow!(LATER_VERSION) } else { error.into() }
}

impl Store {
    /// Opens the SQLite database in a folder, creating and migrating it as needed.
    ///
    /// # Errors
    /// If the folder cannot be written, or the database is from a later version.
    pub async fn open(folder: &Path) -> anyhow::Result<Store> {
        folder::prepare(folder)?;
        let store = match Store::open_sqlite(folder).await {
            Err(_) if folder::give_up_reserve(folder) => Store::open_sqlite(folder).await,
            outcome => outcome,
        };
        folder::keep_reserve(folder);
        store
    }

    async fn open_sqlite(folder: &Path) -> anyhow::Result<Store> {
        let options = SqliteConnectOptions::new()
            .filename(folder.join(DATABASE))
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // So that what is deleted leaves the file too, where that costs no extra write.
            .pragma("secure_delete", "FAST")
            // An insert of many rows keeps an undo log, which would otherwise spill to a file.
            .pragma("temp_store", "MEMORY")
            .pragma("cache_size", "-8000")
            .synchronous(SqliteSynchronous::Full)
            .disable_statement_logging();
        let pool = |size| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .test_before_acquire(false)
                .idle_timeout(None)
                .max_lifetime(None)
        };
        // One, since SQLite's writers would otherwise contend for its lock.
        let writer = pool(1).connect_with(options.clone()).await?;
        migrator(MIGRATIONS).run(&writer).await.map_err(in_plain_words)?;
        let (writer, readers) = (
            Pool::Sqlite(writer),
            Pool::Sqlite(pool(4).connect_with(options.read_only(true).pragma("cache_size", "-500")).await?),
        );
        Ok(Store {
            readers,
            commits: commit::spawn_writer(writer.clone()),
            leases: None,
            health: Arc::default(),
            writer,
        })
    }

    /// Connects to a PostgreSQL database, migrating it as needed.
    ///
    /// # Errors
    /// If it cannot be reached, or is from a later version.
    pub async fn connect(url: &str) -> anyhow::Result<Store> {
        migrated_postgres(url).await?.close().await?;
        let options = postgres_options(url)?;
        let pool = |size| Pool::Postgres(postgres_pool().max_connections(size).connect_lazy_with(options.clone()));
        // Commits and leases each have a connection and a spare, so that no crowd of readers can starve them.
        let shared = pool(8);
        Ok(Store {
            readers: shared.clone(),
            writer: shared,
            commits: commit::spawn_writer(pool(2)),
            leases: Some(pool(2)),
            health: Arc::default(),
        })
    }
}

fn postgres_pool() -> PgPoolOptions {
    // Shorter than a lease, so that a node frozen in mid-commit holds no lock when its rooms are taken. They are set
    // by a statement because poolers refuse them as start-up parameters.
    const TIMEOUTS: &str = "SET idle_in_transaction_session_timeout = '3s'; SET statement_timeout = '4s'";
    async fn answers(connection: &mut PgConnection) -> sqlx::Result<bool> {
        let silent = |_| sqlx::Error::Io(io::ErrorKind::TimedOut.into());
        timeout(PING_TIMEOUT, connection.ping()).await.map_err(silent)?.map(|()| true)
    }
    PgPoolOptions::new()
        .acquire_timeout(Duration::from_secs(2))
        .after_connect(|connection, _| Box::pin(async { connection.execute(TIMEOUTS).await.map(drop) }))
        .test_before_acquire(false)
        .before_acquire(|connection, _| Box::pin(answers(connection)))
        .after_release(|connection, _| Box::pin(answers(connection)))
}

/// Read here and not by clap, whose refusal would print the password.
pub(super) fn postgres_options(url: &str) -> anyhow::Result<PgConnectOptions> {
    let url = Url::parse(url.trim()).ok().filter(|url| matches!(url.scheme(), "postgres" | "postgresql"));
    let url = url.context("--database-url takes postgres://user:password@host/database; SQLite needs none")?;
    Ok(PgConnectOptions::from_url(&url)?.extra_float_digits(None).disable_statement_logging())
}

pub(super) async fn migrated_postgres(url: &str) -> anyhow::Result<PgConnection> {
    let mut connection = postgres_options(url)?.connect().await?;
    migrator(MIGRATIONS).run(&mut connection).await.map_err(in_plain_words)?;
    migrator(POSTGRES_MIGRATIONS)
        .dangerous_set_table_name("_sqlx_migrations_postgres")
        .run(&mut connection)
        .await
        .map_err(in_plain_words)?;
    Ok(connection)
}

/// A connection that reads a database, which a running server may be writing.
pub(super) async fn existing_sqlite(folder: &Path) -> anyhow::Result<sqlx::SqliteConnection> {
    let file = folder.join(DATABASE);
    ensure!(file.exists(), "there is no {}; name its folder with --data-dir", file.display());
    Ok(SqliteConnectOptions::new().filename(file).read_only(true).connect().await?)
}
