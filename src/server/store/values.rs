//! What goes into a statement, and what comes out of a row.

use parlor_games::{Progress, room::PlayerId};
use parlor_protocol::RoomId;
use serde::de::DeserializeOwned;
use sqlx::{Column as _, Row as _, ValueRef, postgres::PgRow, sqlite::SqliteRow};

use super::Result;

/// A null has a type, which PostgreSQL needs to know.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Boolean(bool),
    Integer(Option<i64>),
    Real(f64),
    Text(Option<&'a str>),
    Bytes(Option<&'a [u8]>),
}

macro_rules! bindable {
    ($($type:ty: |$value:ident| $bound:expr,)*) => {$(
        impl<'a> From<$type> for Value<'a> {
            fn from($value: $type) -> Self {
                $bound
            }
        }
    )*};
}

bindable! {
    bool: |value| Value::Boolean(value),
    f64: |value| Value::Real(value),
    i64: |value| Value::Integer(Some(value)),
    u32: |value| Value::Integer(Some(value.into())),
    Option<i64>: |value| Value::Integer(value),
    PlayerId: |player| Value::Integer(Some(player.0)),
    // PostgreSQL refuses a NUL. Nothing that is stored has one, and a null matches nothing.
    &'a str: |value| Value::Text(Some(value).filter(|text| !text.contains('\0'))),
    &'a String: |value| value.as_str().into(),
    Option<&'a str>: |value| Value::Text(value),
    Option<&'a [u8]>: |value| Value::Bytes(value),
    &'a RoomId: |room| Value::Text(Some(room.as_str())),
}

pub enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub fn get<T: Column>(&self, name: &str) -> Result<T> {
        let index = match self {
            Row::Sqlite(row) => row.try_column(name)?.ordinal(),
            Row::Postgres(row) => row.try_column(name)?.ordinal(),
        };
        T::read(self, index)
    }
}

pub trait Column: Sized {
    fn read(row: &Row, index: usize) -> Result<Self>;
}

macro_rules! native_columns {
    ($($type:ty),*) => {$(
        impl Column for $type {
            fn read(row: &Row, index: usize) -> Result<Self> {
                Ok(match row {
                    Row::Sqlite(row) => row.try_get(index)?,
                    Row::Postgres(row) => row.try_get(index)?,
                })
            }
        }
    )*};
}

macro_rules! converted_columns {
    ($($type:ty: $stored:ty),*) => {$(
        impl Column for $type {
            fn read(row: &Row, index: usize) -> Result<Self> {
                Ok(Self::try_from(<$stored>::read(row, index)?).map_err(|error| sqlx::Error::Decode(error.into()))?)
            }
        }
    )*};
}

native_columns!(bool, f64, i64, String, Vec<u8>);
converted_columns!(usize: i64, i32: i64, u16: i64, u32: i64, RoomId: String);

/// A value that is stored as JSON.
pub struct Encoded<T>(pub T);

impl<T: DeserializeOwned> Column for Encoded<T> {
    fn read(row: &Row, index: usize) -> Result<Self> {
        Ok(Encoded(
            serde_json::from_str(&String::read(row, index)?).map_err(|error| sqlx::Error::Decode(error.into()))?,
        ))
    }
}

impl Column for PlayerId {
    fn read(row: &Row, index: usize) -> Result<Self> {
        i64::read(row, index).map(PlayerId)
    }
}

impl Column for Progress {
    fn read(row: &Row, index: usize) -> Result<Self> {
        Ok(String::read(row, index)?.parse().map_err(|error| sqlx::Error::Decode(Box::new(error)))?)
    }
}

impl<T: Column> Column for Option<T> {
    fn read(row: &Row, index: usize) -> Result<Self> {
        let is_null = match row {
            Row::Sqlite(row) => row.try_get_raw(index)?.is_null(),
            Row::Postgres(row) => row.try_get_raw(index)?.is_null(),
        };
        if is_null { Ok(None) } else { T::read(row, index).map(Some) }
    }
}
