//! Runs one statement on either engine.

use std::time::Duration;

use serde::Serialize;
use sqlx::{
    Arguments, AssertSqlSafe, Database, Decode, FromRow, Postgres, Result, Row as _, SqlSafeStr,
    SqlStr, Sqlite, Type,
    error::BoxDynError,
    pool::PoolConnection,
    postgres::{PgArguments, PgRow},
    query_as_with, query_with, raw_sql,
    sqlite::{SqliteArguments, SqliteError, SqliteRow},
};

use super::ids::{NodeId, PlayerId};

/// The size of a pool: one connection that writes, and three that read.
pub const CONNECTIONS: u32 = 4;

/// How long a statement waits for a lock before it fails as [busy](is_busy).
pub const LOCK_TIMEOUT: Duration = Duration::from_secs(4);

/// Takes the write lock at once: a transaction that asks for it later can fail halfway.
const BEGIN_SQLITE: &str = "BEGIN IMMEDIATE; SELECT CAST(unixepoch('subsec') * 1000 AS INTEGER)";

/// The lock makes writers take turns, as they do on SQLite. Its key spells "mikla".
pub const BEGIN_POSTGRES: &str = "BEGIN ISOLATION LEVEL READ COMMITTED;
    SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)
    FROM pg_advisory_xact_lock(469920083041)";

/// A parameter. It keeps its type when it is null, which PostgreSQL insists on.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
    /// A client's own text, which may hold U+0000. It is read back as bytes.
    Opaque(Option<String>),
}

/// An array of [`Value`]s.
macro_rules! values {
    ($($value:expr),*) => { [$($crate::store::sql::Value::from($value)),*] };
}
pub(super) use values;

macro_rules! value_from {
    ($($type:ty => $variant:ident($convert:expr)),* $(,)?) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self {
                Self::$variant(value.map($convert))
            }
        }
    )*};
}

value_from! {
    i64 => Integer(i64::from),
    i32 => Integer(i64::from),
    u32 => Integer(i64::from),
    bool => Integer(i64::from),
    u64 => Integer(u64::cast_signed),
    PlayerId => Integer(|id| id.0),
    NodeId => Integer(|id| id.0),
    mikla_core::online::DeviceId => Integer(|id| id.0),
    mikla_core::online::MatchId => Integer(|id| id.0),
    mikla_core::online::together::PartyId => Integer(|id| id.0.0.cast_signed()),
    String => Text(String::from),
    &str => Text(String::from),
    Vec<u8> => Bytes(Vec::from),
}

/// Declares a struct whose fields are read from the columns of the same names. sqlx's derive would
/// do, at the price of compiling sqlx a second time.
macro_rules! row {
    (struct $name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        struct $name { $($field: $type),* }

        $crate::store::sql::row!(@from sqlx::sqlite::SqliteRow, $name, $($field)*);
        $crate::store::sql::row!(@from sqlx::postgres::PgRow, $name, $($field)*);
    };
    (@from $row:ty, $name:ident, $($field:ident)*) => {
        impl sqlx::FromRow<'_, $row> for $name {
            fn from_row(row: &$row) -> sqlx::Result<Self> {
                Ok(Self { $($field: sqlx::Row::try_get(row, stringify!($field))?),* })
            }
        }
    };
}
pub(super) use row;

/// A struct that [`row!`] has declared.
pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin {}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin> Row for T {}

/// The bytes of a text or binary column. Damaged text would fail its whole query as a `String`.
pub struct Raw(pub Vec<u8>);

impl<D: Database> Type<D> for Raw
where
    Vec<u8>: Type<D>,
{
    fn type_info() -> D::TypeInfo {
        <Vec<u8>>::type_info()
    }

    fn compatible(_: &D::TypeInfo) -> bool {
        true
    }
}

impl<'r, D: Database> Decode<'r, D> for Raw
where
    Vec<u8>: Decode<'r, D>,
{
    fn decode(value: D::ValueRef<'r>) -> Result<Self, BoxDynError> {
        Vec::decode(value).map(Self)
    }
}

/// Whether somebody else holds a lock, so that a later attempt may succeed.
pub fn is_busy(error: &sqlx::Error) -> bool {
    let Some(error) = error.as_database_error() else { return false };
    let code = error.code().unwrap_or_default();
    match error.try_downcast_ref::<SqliteError>() {
        // SQLITE_BUSY, with any extension.
        Some(_) => code.parse().is_ok_and(|code: u32| code & 0xff == 5),
        // lock_not_available and deadlock_detected.
        None => code == "55P03" || code == "40P01",
    }
}

pub enum Connection {
    Sqlite(PoolConnection<Sqlite>),
    Postgres(PoolConnection<Postgres>),
}

enum Parameters {
    One(Vec<Value>),
    /// The statement reads them as a table, where it has the word `ROWS`. There is at least one.
    Many(Vec<Vec<Value>>),
}

/// Evaluates the same expression for either engine.
macro_rules! on_either {
    ($self:ident, $sql:ident, $parameters:ident, $connection:ident => $run:expr) => {
        match $self {
            Self::Sqlite($connection) => {
                let ($sql, $parameters) =
                    for_sqlite($sql, $parameters).map_err(sqlx::Error::Encode)?;
                $run
            }
            Self::Postgres($connection) => {
                let ($sql, $parameters) =
                    for_postgres($sql, $parameters).map_err(sqlx::Error::Encode)?;
                $run
            }
        }
    };
}

impl Connection {
    pub fn close_on_drop(&mut self) {
        match self {
            Self::Sqlite(connection) => connection.close_on_drop(),
            Self::Postgres(connection) => connection.close_on_drop(),
        }
    }

    pub async fn close(self) {
        match self {
            Self::Sqlite(connection) => connection.close().await.ok(),
            Self::Postgres(connection) => connection.close().await.ok(),
        };
    }

    pub async fn begin(&mut self) -> Result<u64> {
        let now: Option<Result<i64>> = match self {
            Self::Sqlite(connection) => {
                let rows = raw_sql(BEGIN_SQLITE).fetch_all(&mut **connection).await?;
                rows.first().map(|row| row.try_get(0))
            }
            Self::Postgres(connection) => {
                let rows = raw_sql(BEGIN_POSTGRES).fetch_all(&mut **connection).await?;
                rows.first().map(|row| row.try_get(0))
            }
        };
        Ok(now.ok_or(sqlx::Error::RowNotFound)??.cast_unsigned())
    }

    /// Runs statements that have no parameters, without preparing them.
    pub async fn script(&mut self, sql: &'static str) -> Result<()> {
        match self {
            Self::Sqlite(connection) => raw_sql(sql).execute(&mut **connection).await.map(drop),
            Self::Postgres(connection) => raw_sql(sql).execute(&mut **connection).await.map(drop),
        }
    }

    /// Gives the number of rows that changed.
    pub async fn run(&mut self, sql: &'static str, values: impl Into<Vec<Value>>) -> Result<u64> {
        self.execute(sql, Parameters::One(values.into())).await
    }

    /// Does nothing on SQLite.
    pub async fn run_on_postgres(
        &mut self,
        sql: &'static str,
        values: impl Into<Vec<Value>>,
    ) -> Result<()> {
        match self {
            Self::Sqlite(_) => Ok(()),
            Self::Postgres(_) => self.run(sql, values).await.map(drop),
        }
    }

    /// Runs a statement that reads `rows` as a table, where it has the word `ROWS`.
    pub async fn run_over(
        &mut self,
        sql: &'static str,
        rows: Vec<impl Into<Vec<Value>>>,
    ) -> Result<()> {
        let Some(rows) = many(rows) else { return Ok(()) };
        self.execute(sql, rows).await.map(drop)
    }

    pub async fn all<T: Row>(
        &mut self,
        sql: &'static str,
        values: impl Into<Vec<Value>>,
    ) -> Result<Vec<T>> {
        self.fetch(sql, Parameters::One(values.into())).await
    }

    /// Like [`run_over`](Self::run_over), for a query.
    pub async fn all_over<T: Row>(
        &mut self,
        sql: &'static str,
        rows: Vec<impl Into<Vec<Value>>>,
    ) -> Result<Vec<T>> {
        let Some(rows) = many(rows) else { return Ok(Vec::new()) };
        self.fetch(sql, rows).await
    }

    pub async fn first<T: Row>(
        &mut self,
        sql: &'static str,
        values: impl Into<Vec<Value>>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, values).await?.into_iter().next())
    }

    /// For a query of one column.
    pub async fn column<T>(
        &mut self,
        sql: &'static str,
        values: impl Into<Vec<Value>>,
    ) -> Result<Vec<T>>
    where
        (T,): Row,
    {
        Ok(self.all(sql, values).await?.into_iter().map(|(value,)| value).collect())
    }

    /// For a query that always gives one number.
    pub async fn number(
        &mut self,
        sql: &'static str,
        values: impl Into<Vec<Value>>,
    ) -> Result<i64> {
        self.column(sql, values).await?.pop().ok_or(sqlx::Error::RowNotFound)
    }

    async fn execute(&mut self, sql: &'static str, parameters: Parameters) -> Result<u64> {
        on_either!(self, sql, parameters, connection => {
            Ok(query_with(sql, parameters).execute(&mut **connection).await?.rows_affected())
        })
    }

    async fn fetch<T: Row>(&mut self, sql: &'static str, parameters: Parameters) -> Result<Vec<T>> {
        on_either!(self, sql, parameters, connection => {
            query_as_with(sql, parameters).fetch_all(&mut **connection).await
        })
    }
}

fn many(rows: Vec<impl Into<Vec<Value>>>) -> Option<Parameters> {
    (!rows.is_empty()).then(|| Parameters::Many(rows.into_iter().map(Into::into).collect()))
}

/// Many rows go as one JSON array. `json_each` would turn each back into text, to be parsed again.
fn for_sqlite(
    sql: &'static str,
    parameters: Parameters,
) -> Result<(SqlStr, SqliteArguments), BoxDynError> {
    let mut arguments = SqliteArguments::default();
    match parameters {
        Parameters::One(values) => {
            for value in values {
                match value {
                    Value::Integer(number) => arguments.add(number)?,
                    Value::Text(text) | Value::Opaque(text) => arguments.add(text)?,
                    Value::Bytes(bytes) => arguments.add(bytes)?,
                }
            }
            Ok((sql.into_sql_str(), arguments))
        }
        Parameters::Many(rows) => {
            arguments.add(serde_json::to_string(&rows)?)?;
            let columns = listed(rows[0].len(), |column| format!("value ->> {column}"));
            Ok((with_rows(sql, &format!("SELECT {columns} FROM jsonb_each($1)")), arguments))
        }
    }
}

/// Many rows go as an array for each column.
fn for_postgres(
    sql: &'static str,
    parameters: Parameters,
) -> Result<(SqlStr, PgArguments), BoxDynError> {
    let mut arguments = PgArguments::default();
    match parameters {
        Parameters::One(values) => {
            for value in &values {
                match value {
                    Value::Integer(_) => arguments.add(value.integer())?,
                    Value::Text(_) => arguments.add(value.text())?,
                    Value::Bytes(_) | Value::Opaque(_) => arguments.add(value.bytes())?,
                }
            }
            Ok((sql.into_sql_str(), arguments))
        }
        Parameters::Many(rows) => {
            for (column, first) in rows[0].iter().enumerate() {
                let cells = rows.iter().map(|row| &row[column]);
                match first {
                    Value::Integer(_) => {
                        arguments.add(Vec::from_iter(cells.map(Value::integer)))?
                    }
                    Value::Text(_) => arguments.add(Vec::from_iter(cells.map(Value::text)))?,
                    Value::Bytes(_) | Value::Opaque(_) => {
                        arguments.add(Vec::from_iter(cells.map(Value::bytes)))?;
                    }
                }
            }
            let arrays = listed(rows[0].len(), |column| format!("${}", column + 1));
            Ok((with_rows(sql, &format!("SELECT * FROM unnest({arrays})")), arguments))
        }
    }
}

impl Value {
    fn integer(&self) -> Option<i64> {
        if let Self::Integer(number) = self { *number } else { None }
    }

    fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { text.as_deref() } else { None }
    }

    fn bytes(&self) -> Option<&[u8]> {
        match self {
            Self::Bytes(bytes) => bytes.as_deref(),
            Self::Opaque(text) => text.as_deref().map(str::as_bytes),
            Self::Integer(_) | Self::Text(_) => None,
        }
    }
}

fn listed(columns: usize, item: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..columns).map(item)).join(", ")
}

fn with_rows(sql: &'static str, select: &str) -> SqlStr {
    // Neither part holds any data.
    AssertSqlSafe(sql.replacen("ROWS", select, 1)).into_sql_str()
}
