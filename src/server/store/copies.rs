//! Copying an installation between SQLite and PostgreSQL.

use std::path::Path;

use anyhow::{Context, ensure};
use futures_util::{StreamExt, TryStreamExt};
use serde_json::{Map, Value};
use sqlx::{
    AssertSqlSafe, Column, ConnectOptions, Connection, PgConnection, Row, SqliteConnection, TypeInfo, ValueRef,
    sqlite::SqliteRow,
};

use super::{
    FolderLock,
    engines::{existing_sqlite, migrated_postgres, postgres_options},
    journal,
};

const ROWS_AT_ONCE: usize = 1000;

/// Answers with each table and its number of rows.
///
/// # Errors
/// If the folder has no database, or PostgreSQL's is not empty. Nothing is then copied.
pub async fn copy_to_postgres(folder: &Path, url: &str) -> anyhow::Result<Vec<(String, u64)>> {
    let mut source = existing_sqlite(folder).await?;
    let _lock = FolderLock::take(folder)?;
    // Both must be at this build's schema.
    let store = super::Store::open(folder).await?;
    let mut filing = store.writer.begin().await?;
    journal::file(&mut filing).await?;
    filing.commit().await?;
    store.close().await;
    let mut target = migrated_postgres(url).await.context("cannot open the PostgreSQL database")?;
    let (mut source, mut target) = (source.begin().await?, target.begin().await?);
    let used = sqlx::query("SELECT 1 FROM secret").fetch_optional(&mut *target).await?.is_some();
    ensure!(!used, "that PostgreSQL database is in use already; copy into a new one before any node starts on it");

    let mut copied = Vec::new();
    for table in tables(&mut source).await? {
        let rows =
            copy_table(&table, &mut source, &mut target).await.with_context(|| format!("cannot copy {table}"))?;
        copied.push((table, rows));
    }
    target.commit().await?;
    Ok(copied)
}

/// As it was at one moment, into a database that has the tables and no rows.
pub(super) async fn copy_from_postgres(url: &str, target: &mut SqliteConnection) -> anyhow::Result<()> {
    let mut source = postgres_options(url)?.connect().await?;
    let mut source = source.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let mut target = target.begin().await?;
    for table in tables(&mut target).await? {
        let columns = sqlx::query_as::<_, (String, String)>("SELECT name, type FROM pragma_table_info($1)");
        let field = |(name, kind): &(String, String)| match kind.as_str() {
            "BYTEA" => format!("unhex(substr(value ->> '{name}', 3))"),
            _ => format!("value ->> '{name}'"),
        };
        let fields = Vec::from_iter(columns.bind(&table).fetch_all(&mut *target).await?.iter().map(field)).join(", ");
        let insert = format!("INSERT INTO \"{table}\" SELECT {fields} FROM json_each($1)");
        let rows = AssertSqlSafe(format!("SELECT row_to_json(whole)::text FROM \"{table}\" AS whole"));
        let mut batches = sqlx::query_scalar::<_, String>(rows).fetch(&mut *source).try_chunks(ROWS_AT_ONCE / 10);
        while let Some(batch) = batches.next().await {
            let batch = format!("[{}]", batch.map_err(|failure| failure.1)?.join(","));
            sqlx::query(AssertSqlSafe(insert.as_str())).bind(batch).execute(&mut *target).await?;
        }
    }
    Ok(target.commit().await?)
}

/// In the order of their creation, which puts a table after those that it refers to.
async fn tables(database: &mut SqliteConnection) -> sqlx::Result<Vec<String>> {
    let tables = sqlx::query_scalar(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '_sqlx*' AND name NOT GLOB 'sqlite_*'
         AND name <> 'packed_avatars' ORDER BY rowid",
    );
    tables.fetch_all(database).await
}

async fn copy_table(table: &str, source: &mut SqliteConnection, target: &mut PgConnection) -> anyhow::Result<u64> {
    let insert = format!("INSERT INTO \"{table}\" SELECT * FROM json_populate_recordset(NULL::\"{table}\", $1::json)");
    let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM \"{table}\""))).fetch(source);
    let (mut batches, mut copied) = (rows.try_chunks(ROWS_AT_ONCE), 0);
    while let Some(batch) = batches.next().await {
        let batch = batch.map_err(|failure| failure.1)?.iter().map(as_json).collect::<sqlx::Result<Value>>()?;
        let insert = sqlx::query(AssertSqlSafe(insert.as_str())).bind(batch.to_string());
        copied += insert.execute(&mut *target).await?.rows_affected();
    }
    Ok(copied)
}

fn as_json(row: &SqliteRow) -> sqlx::Result<Value> {
    let mut fields = Map::new();
    for column in row.columns() {
        let (index, stored) = (column.ordinal(), row.try_get_raw(column.ordinal())?);
        let value = match stored.type_info().name() {
            _ if stored.is_null() => Value::Null,
            "TEXT" => row.try_get::<String, _>(index)?.into(),
            "BLOB" => row
                .try_get::<&[u8], _>(index)?
                .iter()
                .fold("\\x".to_owned(), |hex, byte| hex + &format!("{byte:02x}"))
                .into(),
            "REAL" => row.try_get::<f64, _>(index)?.into(),
            _ => row.try_get::<i64, _>(index)?.into(),
        };
        fields.insert(column.name().to_owned(), value);
    }
    Ok(fields.into())
}
