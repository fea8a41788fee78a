//! Making a copy of the SQLite database as it was at one moment, and putting one back.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{
    FolderLock, Store,
    engines::{LATER_VERSION, SCHEMA_VERSION, existing_sqlite},
    folder::{self, DATABASE},
    sql::Pool,
};

/// A copy in the making. Its file is deleted unless it is finished.
pub struct Backup {
    copy: SqliteConnection,
    file: Unfinished,
}

struct Unfinished(Option<PathBuf>);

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

    async fn of(source: &mut SqliteConnection, file: &Path) -> anyhow::Result<Backup> {
        ensure!(!file.exists(), "{} exists already", file.display());
        // Absolute, so that SQLite cannot take it for a URI or for ":memory:".
        let path = std::path::absolute(file)?;
        folder::open_private(&path).with_context(|| format!("cannot write {}", file.display()))?;
        let file = Unfinished(Some(path.clone()));
        let name = path.to_str().context("the file's name is not UTF-8")?;
        sqlx::query("VACUUM INTO $1").bind(name).execute(source).await?;
        // `finish` puts it all on disk at once.
        Ok(Backup {
            copy: SqliteConnectOptions::new().filename(&path).pragma("synchronous", "OFF").connect().await?,
            file,
        })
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
        super::sql("DELETE FROM packed_avatars WHERE key = $1").bind(key).run(&self.writer).await.map(drop)
    }
}
