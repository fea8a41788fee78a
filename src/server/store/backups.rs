//! Making a copy of the SQLite database as it was at one moment, and putting one back.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use parlor_games::Millis;
use parlor_protocol::operator::BackupListing;
use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{
    FolderLock, Store,
    copies::copy_from_postgres,
    engines::{LATER_VERSION, SCHEMA_VERSION, existing_sqlite, migrate_sqlite},
    folder::{self, DATABASE},
    sql::{Pool, sql},
    values::Row,
};

/// A copy in the making. Its file is deleted unless it is finished.
pub struct Backup {
    copy: SqliteConnection,
    file: Unfinished,
}

struct Unfinished(Option<PathBuf>);

impl Unfinished {
    fn create(file: &Path) -> anyhow::Result<(Unfinished, PathBuf)> {
        ensure!(!file.exists(), "{} exists already", file.display());
        // Absolute, so that SQLite cannot take it for a URI or for ":memory:".
        let path = std::path::absolute(file)?;
        folder::open_private(&path).with_context(|| format!("cannot write {}", file.display()))?;
        Ok((Unfinished(Some(path.clone())), path))
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        self.0.iter().for_each(|file| _ = fs::remove_file(file));
    }
}

impl Backup {
    /// # Errors
    /// If the folder has no database, or the file exists already or cannot be written.
    pub async fn begin(folder: &Path, file: &Path) -> anyhow::Result<Backup> {
        Backup::of(&mut existing_sqlite(folder).await?, file).await
    }

    /// As [`Backup::begin`], from PostgreSQL. The copy is one of SQLite's all the same.
    ///
    /// # Errors
    /// If the database cannot be read, or the file exists already or cannot be written.
    pub async fn of_postgres(url: &str, file: &Path) -> anyhow::Result<Backup> {
        let mut backup = Backup::open(Unfinished::create(file)?).await?;
        migrate_sqlite(&mut backup.copy).await?;
        copy_from_postgres(url, &mut backup.copy).await.map(|()| backup)
    }

    async fn of(source: &mut SqliteConnection, file: &Path) -> anyhow::Result<Backup> {
        let (file, path) = Unfinished::create(file)?;
        let name = path.to_str().context("the file's name is not UTF-8")?;
        sqlx::query("VACUUM INTO $1").bind(name).execute(source).await?;
        Backup::open((file, path)).await
    }

    async fn open((file, path): (Unfinished, PathBuf)) -> anyhow::Result<Backup> {
        // `finish` puts it all on disk at once.
        let options = SqliteConnectOptions::new().filename(&path).pragma("synchronous", "OFF");
        Ok(Backup { copy: options.disable_statement_logging().connect().await?, file })
    }

    pub async fn avatar_keys(&mut self) -> sqlx::Result<Vec<String>> {
        sqlx::query_scalar("SELECT avatar FROM users WHERE avatar IS NOT NULL").fetch_all(&mut self.copy).await
    }

    pub async fn pack_avatar(&mut self, key: &str, jpeg: &[u8]) -> sqlx::Result<()> {
        let pack = sqlx::query(
            "CREATE TABLE IF NOT EXISTS packed_avatars (key TEXT PRIMARY KEY, jpeg BLOB NOT NULL);
             INSERT OR REPLACE INTO packed_avatars VALUES ($1, $2)",
        );
        pack.bind(key).bind(jpeg).execute(&mut self.copy).await.map(drop)
    }

    pub async fn finish(mut self) -> anyhow::Result<()> {
        self.copy.close().await?;
        self.file.0.iter().try_for_each(|file| folder::open_private(file)?.sync_all())?;
        self.file.0 = None;
        Ok(())
    }
}

/// The database alone.
///
/// # Errors
/// As for [`Backup::begin`].
pub async fn back_up(folder: &Path, file: &Path) -> anyhow::Result<()> {
    Backup::begin(folder, file).await?.finish().await
}

/// Answers with the folder to which the present database has been moved, if there was one.
///
/// # Errors
/// If a server is using the folder, or the file is not a sound database of this Parlor or an earlier one.
pub async fn restore(folder: &Path, file: &Path) -> anyhow::Result<Option<PathBuf>> {
    ensure!(file.is_file(), "there is no {}", file.display());
    let _lock = FolderLock::take(folder)?;
    let mut source = checked(file).await.with_context(|| format!("{} cannot be restored", file.display()))?;
    let incoming = folder.join("restoring.db");
    let _ = fs::remove_file(&incoming);
    Backup::of(&mut source, &incoming).await?.finish().await?;
    source.close().await?;
    let aside = folder::set_aside(folder, &folder::DATABASE_FILES)?;
    fs::rename(incoming, folder.join(DATABASE))?;
    Ok(aside)
}

async fn checked(file: &Path) -> anyhow::Result<SqliteConnection> {
    let mut copy = SqliteConnectOptions::new().filename(file).read_only(true).connect().await?;
    let verdict = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)").fetch_one(&mut copy).await;
    let verdict = verdict.context("it is damaged, or no database")?;
    ensure!(verdict == "ok", "it is damaged: {verdict}");
    match sqlx::query_scalar::<_, i64>("SELECT MAX(version) FROM _sqlx_migrations").fetch_one(&mut copy).await {
        Ok(..=SCHEMA_VERSION) => Ok(copy),
        Ok(_) => bail!(LATER_VERSION),
        Err(_) => bail!("it is not Parlor's"),
    }
}

impl Store {
    /// Answers with the number of a new backup, unless one has been begun since then.
    pub(crate) async fn claim_backup(&self, since: Millis, now: Millis) -> super::Result<Option<i64>> {
        let latest = sql("SELECT number, at FROM backups ORDER BY number DESC LIMIT 1");
        let latest =
            latest.first(&self.readers, |row| Ok((row.get::<i64>("number")?, row.get::<Millis>("at")?))).await?;
        if latest.is_some_and(|(_, at)| at > since) {
            return Ok(None);
        }
        let claim = sql("INSERT INTO backups (number, at) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING number");
        Ok(claim.bind(latest.map_or(0, |(number, _)| number + 1)).bind(now).column(&self.writer).await?.pop())
    }

    pub(crate) async fn note_backup(&self, number: i64, outcome: Result<&str, &str>) -> super::Result<()> {
        let note = sql("UPDATE backups SET file = $2, error = $3 WHERE number = $1");
        note.bind(number).bind(outcome.ok()).bind(outcome.err()).run(&self.writer).await?;
        sql("DELETE FROM backups WHERE number < $1").bind(number - 1).run(&self.writer).await.map(drop)
    }

    pub async fn last_backup(&self) -> super::Result<Option<BackupListing>> {
        let read =
            |row: &Row| Ok(BackupListing { at: row.get("at")?, file: row.get("file")?, error: row.get("error")? });
        let latest = sql("SELECT * FROM backups ORDER BY file IS NULL AND error IS NULL, number DESC LIMIT 1");
        latest.first(&self.readers, read).await
    }

    pub(crate) async fn next_packed_avatar(&self) -> sqlx::Result<Option<(String, Vec<u8>)>> {
        let Pool::Sqlite(db) = &self.writer else { return Ok(None) };
        if sqlx::query("SELECT 1 FROM sqlite_schema WHERE name = 'packed_avatars'").fetch_optional(db).await?.is_none()
        {
            return Ok(None);
        }
        let next = sqlx::query_as("SELECT key, jpeg FROM packed_avatars LIMIT 1").fetch_optional(db).await?;
        if next.is_none() {
            sqlx::query("DROP TABLE packed_avatars").execute(db).await?;
        }
        Ok(next)
    }

    pub(crate) async fn forget_packed_avatar(&self, key: &str) -> super::Result<()> {
        sql("DELETE FROM packed_avatars WHERE key = $1").bind(key).run(&self.writer).await.map(drop)
    }
}
