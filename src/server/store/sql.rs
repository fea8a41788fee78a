//! One way to put a statement to SQLite or to PostgreSQL. sqlx's own `Any` cannot read SQLite's booleans.

use std::{fmt::Write, time::Duration};

use sqlx::{AssertSqlSafe, PgPool, Postgres, SqlSafeStr, SqlStr, Sqlite, SqlitePool};

use super::{
    Result, StoreError,
    values::{Column, Row, Value},
};

/// A PostgreSQL server that is silent for this long counts as away.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(5);
const MOST_ROWS_AT_ONCE: usize = 64;

#[derive(Clone, Debug)]
pub enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

pub enum Transaction {
    Sqlite(sqlx::Transaction<'static, Sqlite>),
    Postgres(sqlx::Transaction<'static, Postgres>),
}

impl Pool {
    pub async fn begin(&self) -> Result<Transaction> {
        Ok(match self {
            Pool::Sqlite(pool) => Transaction::Sqlite(pool.begin().await?),
            Pool::Postgres(pool) => Transaction::Postgres(in_time(pool.begin()).await?),
        })
    }

    pub async fn close(&self) {
        match self {
            Pool::Sqlite(pool) => pool.close().await,
            Pool::Postgres(pool) => pool.close().await,
        }
    }
}

impl Transaction {
    pub async fn commit(self) -> Result<()> {
        match self {
            Transaction::Sqlite(transaction) => Ok(transaction.commit().await?),
            Transaction::Postgres(transaction) => in_time(transaction.commit()).await,
        }
    }

    /// Runs a statement with these rows in the place of its `{rows}`, and counts the rows that it affects.
    pub async fn run_with_rows<const WIDTH: usize>(
        &mut self,
        text: &str,
        rows: Vec<[Value<'_>; WIDTH]>,
    ) -> Result<u64> {
        let (mut rows, mut affected) = (rows.as_slice(), 0);
        while !rows.is_empty() {
            // Powers of two, so that a few prepared statements serve every batch.
            let (now, later) = rows.split_at(1 << rows.len().min(MOST_ROWS_AT_ONCE).ilog2());
            let text = AssertSqlSafe(text.replace("{rows}", &self.placeholders(now.len(), WIDTH))).into_sql_str();
            affected += Statement { text, values: now.concat() }.run(&mut *self).await?;
            rows = later;
        }
        Ok(affected)
    }

    fn placeholders(&self, rows: usize, width: usize) -> String {
        let mut text = String::from("VALUES (");
        for index in 0..rows * width {
            text += match index % width {
                0 if index == 0 => "",
                0 => "),(",
                _ => ",",
            };
            match self {
                // SQLite finds a numbered one by a search through them all.
                Transaction::Sqlite(_) => text.push('?'),
                Transaction::Postgres(_) => _ = write!(text, "${}", index + 1),
            }
        }
        text + ")"
    }
}

/// Where a statement runs.
pub enum Target<'a> {
    Pool(&'a Pool),
    Transaction(&'a mut Transaction),
}

impl<'a> From<&'a Pool> for Target<'a> {
    fn from(pool: &'a Pool) -> Self {
        Target::Pool(pool)
    }
}

impl<'a> From<&'a mut Transaction> for Target<'a> {
    fn from(transaction: &'a mut Transaction) -> Self {
        Target::Transaction(transaction)
    }
}

pub struct Statement<'a> {
    text: SqlStr,
    values: Vec<Value<'a>>,
}

pub fn sql<'a>(text: &'static str) -> Statement<'a> {
    Statement { text: text.into_sql_str(), values: Vec::new() }
}

macro_rules! bound {
    ($statement:expr) => {
        $statement.values.into_iter().fold(sqlx::query($statement.text), |query, value| match value {
            Value::Boolean(value) => query.bind(value),
            Value::Integer(value) => query.bind(value),
            Value::Real(value) => query.bind(value),
            Value::Text(value) => query.bind(value),
            Value::Bytes(value) => query.bind(value),
        })
    };
}

impl<'a> Statement<'a> {
    pub fn bind(mut self, value: impl Into<Value<'a>>) -> Self {
        self.values.push(value.into());
        self
    }

    /// Answers with the number of rows affected.
    pub async fn run(self, target: impl Into<Target<'_>>) -> Result<u64> {
        Ok(match target.into() {
            Target::Pool(Pool::Sqlite(db)) => bound!(self).execute(db).await?.rows_affected(),
            Target::Pool(Pool::Postgres(db)) => in_time(bound!(self).execute(db)).await?.rows_affected(),
            Target::Transaction(Transaction::Sqlite(db)) => bound!(self).execute(&mut **db).await?.rows_affected(),
            Target::Transaction(Transaction::Postgres(db)) => {
                in_time(bound!(self).execute(&mut **db)).await?.rows_affected()
            }
        })
    }

    pub async fn all<T>(self, target: impl Into<Target<'_>>, read: impl Fn(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.rows(target.into()).await?.iter().map(read).collect()
    }

    pub async fn first<T>(self, target: impl Into<Target<'_>>, read: impl Fn(&Row) -> Result<T>) -> Result<Option<T>> {
        self.rows(target.into()).await?.first().map(read).transpose()
    }

    /// The first column of every row.
    pub async fn column<T: Column>(self, target: impl Into<Target<'_>>) -> Result<Vec<T>> {
        self.all(target, |row| T::read(row, 0)).await
    }

    /// The first column of a row that is sure to be there.
    pub async fn value<T: Column>(self, target: impl Into<Target<'_>>) -> Result<T> {
        Ok(self.column(target).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
    }

    async fn rows(self, target: Target<'_>) -> Result<Vec<Row>> {
        fn wrapped<R>(rows: Vec<R>, wrap: fn(R) -> Row) -> Vec<Row> {
            rows.into_iter().map(wrap).collect()
        }
        Ok(match target {
            Target::Pool(Pool::Sqlite(db)) => wrapped(bound!(self).fetch_all(db).await?, Row::Sqlite),
            Target::Pool(Pool::Postgres(db)) => wrapped(in_time(bound!(self).fetch_all(db)).await?, Row::Postgres),
            Target::Transaction(Transaction::Sqlite(db)) => {
                wrapped(bound!(self).fetch_all(&mut **db).await?, Row::Sqlite)
            }
            Target::Transaction(Transaction::Postgres(db)) => {
                wrapped(in_time(bound!(self).fetch_all(&mut **db)).await?, Row::Postgres)
            }
        })
    }
}

/// Boxed, so that the futures of sockets and rooms are no larger for it.
fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> impl Future<Output = Result<T>> {
    let timed = Box::pin(tokio::time::timeout(STATEMENT_TIMEOUT, work));
    async { Ok(timed.await.map_err(|_| StoreError::Silent)??) }
}
