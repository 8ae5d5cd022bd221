//! Copies a SQLite database into an empty PostgreSQL one.

use std::path::Path;

use futures_util::{StreamExt, TryStreamExt};
use sqlx::{AssertSqlSafe, PgConnection, Row, SqlitePool, query, query_as, query_scalar, raw_sql};

use super::{
    engine::{Engine, Store},
    sql::{BEGIN_POSTGRES, row},
};
use crate::error::CopyError;

/// Parents come before their children. Triggers rebuild the counts of scores. The former node and
/// its sockets come along, so that its matches resume as after any other stop.
pub(super) const TABLES: [&str; 28] = [
    "database_id",
    "clock",
    "tombstones",
    "players",
    "ratings",
    "devices",
    "secrets",
    "vaults",
    "records",
    "saves",
    "nodes",
    "presence",
    "queue",
    "invites",
    "matches",
    "last_match",
    "seats",
    "scores",
    "erasures",
    "unplayed",
    "orders",
    "bans",
    "gatherings",
    "participants",
    "room_seats",
    "push_key",
    "push_plans",
    "pushes",
];
/// A new database may have the one row of each of these, which a copy replaces.
pub(super) const ONE_ROW_TABLES: [&str; 4] = ["database_id", "clock", "last_match", "push_key"];
const ROWS_AT_ONCE: usize = 2_000;

row! { struct Sequence { name: String, seq: i64 } }
row! { struct Column { name: String, kind: String } }

/// Copies everything or nothing, and gives the number of players.
pub async fn copy_database(from: &str, to: &str) -> Result<u64, CopyError> {
    let path = from.strip_prefix("sqlite://").filter(|_| to.starts_with("postgres"));
    let path = path.ok_or(CopyError::Direction)?;
    if !Path::new(path).is_file() {
        return Err(CopyError::Missing(path.into()));
    }
    let stores = [Store::open(from).await?, Store::open(to).await?];
    let (Engine::Sqlite(from), Engine::Postgres(to)) = (&stores[0].engine, &stores[1].engine)
    else {
        return Err(CopyError::Direction);
    };
    let copied = copy_tables(&from.pool, &mut to.pool.acquire().await?.detach()).await;
    for store in stores {
        store.close().await;
    }
    copied
}

async fn copy_tables(from: &SqlitePool, to: &mut PgConnection) -> Result<u64, CopyError> {
    raw_sql("SET idle_in_transaction_session_timeout = 0; SET lock_timeout = 0")
        .execute(&mut *to)
        .await?;
    raw_sql(BEGIN_POSTGRES).execute(&mut *to).await?;
    let used = "SELECT EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM nodes)";
    if query_scalar(used).fetch_one(&mut *to).await? {
        return Err(CopyError::NotEmpty);
    }
    for table in ONE_ROW_TABLES {
        raw_sql(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *to).await?;
    }
    for table in TABLES {
        copy_table(table, from, to).await?;
        let count = || AssertSqlSafe(format!("SELECT count(*) FROM {table}"));
        let rows: i64 = query_scalar(count()).fetch_one(from).await?;
        if rows != query_scalar::<_, i64>(count()).fetch_one(&mut *to).await? {
            return Err(CopyError::Failed(format!("rows of {table} were lost").into()));
        }
    }
    // An id is never given twice, even that of a deleted row.
    let last_ids = "SELECT name, seq FROM sqlite_sequence
        WHERE name IN ('players', 'devices', 'nodes') AND seq > 0";
    for Sequence { name, seq } in query_as(last_ids).fetch_all(from).await? {
        let restart = query("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)");
        restart.bind(name).bind(seq).execute(&mut *to).await?;
    }
    let players: i64 = query_scalar("SELECT count(*) FROM players").fetch_one(&mut *to).await?;
    raw_sql("COMMIT; ANALYZE").execute(to).await?;
    Ok(players.cast_unsigned())
}

/// The names in these statements come from the schema, never from data.
async fn copy_table(table: &str, from: &SqlitePool, to: &mut PgConnection) -> sqlx::Result<()> {
    let columns = "SELECT attname::text AS name, atttypid::regtype::text AS kind FROM pg_attribute
        WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped";
    let columns: Vec<Column> = query_as(columns).bind(table).fetch_all(&mut *to).await?;
    let names = Vec::from_iter(columns.iter().map(|column| column.name.as_str())).join(", ");
    let arrays = Vec::from_iter((1..=columns.len()).map(|number| format!("${number}"))).join(", ");

    let select = query(AssertSqlSafe(format!("SELECT {names} FROM {table}")));
    let mut chunks = select.fetch(from).try_chunks(ROWS_AT_ONCE);
    while let Some(rows) = chunks.next().await {
        let rows = rows.map_err(|error| error.1)?;
        let insert = format!("INSERT INTO {table} ({names}) SELECT * FROM unnest({arrays})");
        let mut insert = query(AssertSqlSafe(insert));
        for (column, Column { kind, .. }) in columns.iter().enumerate() {
            macro_rules! cells {
                ($type:ty) => {{
                    let cells = rows.iter().map(|row| row.try_get::<Option<$type>, _>(column));
                    cells.collect::<sqlx::Result<Vec<_>>>()?
                }};
            }
            insert = match kind.as_str() {
                "bigint" => insert.bind(cells!(i64)),
                "bytea" => insert.bind(cells!(Vec<u8>)),
                _ => insert.bind(cells!(String)),
            };
        }
        insert.execute(&mut *to).await?;
    }
    Ok(())
}
