//! Brings a database to this release's format, and refuses one of a newer format.

use sqlx::{
    SqlSafeStr,
    migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator},
};

use crate::error::StartError;

/// A name and its SQL. `sqlx::migrate!` would do, at the price of compiling sqlx and SQLite a second time.
type Script = (&'static str, &'static str);

/// The script at index `n` makes format `n + 1`. sqlx checksums each, comments included, so a
/// released one never changes.
pub const SQLITE: [Script; 7] = [
    ("first", include_str!("../../migrations/sqlite/0001_first.sql")),
    ("nodes", include_str!("../../migrations/sqlite/0002_nodes.sql")),
    ("identity", include_str!("../../migrations/sqlite/0003_identity.sql")),
    ("together", include_str!("../../migrations/sqlite/0004_together.sql")),
    ("languages", include_str!("../../migrations/sqlite/0005_languages.sql")),
    ("room seats", include_str!("../../migrations/sqlite/0006_room_seats.sql")),
    ("push", include_str!("../../migrations/sqlite/0007_push.sql")),
];

/// Format `n` has the tables of SQLite's format `n + 1`.
pub const POSTGRES: [Script; 6] = [
    ("first", include_str!("../../migrations/postgres/0001_first.sql")),
    ("identity", include_str!("../../migrations/postgres/0002_identity.sql")),
    ("together", include_str!("../../migrations/postgres/0003_together.sql")),
    ("languages", include_str!("../../migrations/postgres/0004_languages.sql")),
    ("room seats", include_str!("../../migrations/postgres/0005_room_seats.sql")),
    ("push", include_str!("../../migrations/postgres/0006_push.sql")),
];

/// A database of SQLite's format 3 or 4, or PostgreSQL's 2 or 3, records those only in this table.
pub const SECOND_RECORD: &str = "_additive_migrations";
/// Comes before [`migrate`] where there is that table. One transaction must hold both statements.
pub const MERGE_RECORDS: &str = "INSERT INTO _sqlx_migrations SELECT * FROM _additive_migrations;
    DROP TABLE _additive_migrations";

/// The migrator holds a lock of its own, so nodes may start together.
pub async fn migrate(
    scripts: &[Script],
    connection: &mut impl Migrate,
    location: &str,
) -> Result<(), StartError> {
    let migrations = (1..).zip(scripts).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    migrator.run_direct(None, connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => StartError::Newer(location.into()),
        error => StartError::Database(location.into(), error.into()),
    })
}
