//! Copies a PostgreSQL database, as it stands at one moment, into a new SQLite file.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, PgConnection, Row, SqliteConnection, query,
    query_as, query_scalar, raw_sql, sqlite::SqliteConnectOptions,
};

use super::{
    copy::{ONE_ROW_TABLES, TABLES},
    migrations::{POSTGRES, SECOND_RECORD, SQLITE, migrate},
    postgres::{Direct, has_table},
    sql::{Raw, row},
};
use crate::error::{BackupError, StartError};

row! { struct Column { name: String, kind: String } }

/// Takes no lock that a node waits for, and does not migrate the database.
pub async fn export(url: &str, file: &Path) -> Result<(), BackupError> {
    let Direct { connection: mut from, location, .. } = Direct::connect(url).await?;
    let begin = "SET idle_in_transaction_session_timeout = 0;
        BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
    raw_sql(begin).execute(&mut from).await?;
    if !has_table(&mut from, "players").await? {
        return Err(BackupError::NoDatabase(location));
    }
    let mut format = 0;
    for table in ["_sqlx_migrations", SECOND_RECORD] {
        if has_table(&mut from, table).await? {
            let sql = AssertSqlSafe(format!("SELECT coalesce(max(version), 0) FROM {table}"));
            let newest: i64 = query_scalar(sql).fetch_one(&mut from).await?;
            format = format.max(newest as usize);
        }
    }
    if format > POSTGRES.len() {
        return Err(StartError::Newer(location.into()).into());
    }

    // The copy has the same tables, and is migrated when it is opened.
    let mut to =
        SqliteConnectOptions::new().filename(file).create_if_missing(true).connect().await?;
    migrate(&SQLITE[..=format], &mut to, &file.display().to_string()).await?;
    raw_sql("BEGIN").execute(&mut to).await?;
    for table in TABLES {
        // An older format lacks some.
        if has_table(&mut from, table).await? {
            export_table(table, &mut from, &mut to).await?;
        }
    }
    // An id is never given twice, even that of a deleted row.
    for table in ["players", "devices", "nodes"] {
        let last = "SELECT coalesce(last_value, 0) FROM pg_sequences
            WHERE schemaname = current_schema() AND sequencename = $1 || '_id_seq'";
        let last: i64 = query_scalar(last).bind(table).fetch_one(&mut from).await?;
        query("DELETE FROM sqlite_sequence WHERE name = $1").bind(table).execute(&mut to).await?;
        let insert = query("INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)");
        insert.bind(table).bind(last).execute(&mut to).await?;
    }
    raw_sql("COMMIT").execute(&mut to).await?;
    from.close().await.ok();
    Ok(to.close().await?)
}

/// The names in these statements come from the schema, never from data.
async fn export_table(
    table: &str,
    from: &mut PgConnection,
    to: &mut SqliteConnection,
) -> Result<(), BackupError> {
    if ONE_ROW_TABLES.contains(&table) {
        raw_sql(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *to).await?;
    }
    let columns = query_as("SELECT name, type AS kind FROM pragma_table_info($1)");
    let columns: Vec<Column> = columns.bind(table).fetch_all(&mut *to).await?;
    let names = Vec::from_iter(columns.iter().map(|column| column.name.as_str())).join(", ");
    let cells = Vec::from_iter(columns.iter().map(|column| format!("CAST(? AS {})", column.kind)));
    let insert = format!("INSERT INTO {table} ({names}) VALUES ({})", cells.join(", "));

    let mut rows = query(AssertSqlSafe(format!("SELECT {names} FROM {table}"))).fetch(&mut *from);
    while let Some(row) = rows.try_next().await? {
        let mut insert = query(AssertSqlSafe(insert.as_str()));
        for (index, column) in columns.iter().enumerate() {
            insert = match column.kind.as_str() {
                "INTEGER" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                _ => insert.bind(row.try_get::<Option<Raw>, _>(index)?.map(|raw| raw.0)),
            };
        }
        insert.execute(&mut *to).await?;
    }
    drop(rows);

    let count = || AssertSqlSafe(format!("SELECT count(*) FROM {table}"));
    let expected: i64 = query_scalar(count()).fetch_one(from).await?;
    if expected != query_scalar::<_, i64>(count()).fetch_one(to).await? {
        return Err(BackupError::Failed(format!("rows of {table} were lost").into()));
    }
    Ok(())
}
