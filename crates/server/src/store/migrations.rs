//! Brings a database to this release's format.
//!
//! A release refuses a database whose `_sqlx_migrations` has a version that it does not know. So a
//! migration that earlier releases survive is recorded in a second table, and in that one an unknown
//! version is no error. This is what lets releases share a database, and lets an upgrade be undone.

use sqlx::{
    SqlSafeStr,
    migrate::{Migrate, MigrateError, Migration, MigrationType, Migrator},
};

use crate::error::StartError;

/// `sqlx::migrate!` would do, at the price of compiling sqlx and SQLite a second time.
pub struct Script {
    name: &'static str,
    sql: &'static str,
    is_additive: bool,
}

/// The script at index `n` makes format `n + 1`.
pub const SQLITE: [Script; 4] = [
    breaking("first", include_str!("../../migrations/sqlite/0001_first.sql")),
    breaking("nodes", include_str!("../../migrations/sqlite/0002_nodes.sql")),
    additive("identity", include_str!("../../migrations/sqlite/0003_identity.sql")),
    additive("together", include_str!("../../migrations/sqlite/0004_together.sql")),
];

pub const POSTGRES: [Script; 3] = [
    breaking("first", include_str!("../../migrations/postgres/0001_first.sql")),
    additive("identity", include_str!("../../migrations/postgres/0002_identity.sql")),
    additive("together", include_str!("../../migrations/postgres/0003_together.sql")),
];

pub const BREAKING_TABLE: &str = "_sqlx_migrations";
pub const ADDITIVE_TABLE: &str = "_additive_migrations";

const fn breaking(name: &'static str, sql: &'static str) -> Script {
    Script { name, sql, is_additive: false }
}

const fn additive(name: &'static str, sql: &'static str) -> Script {
    Script { name, sql, is_additive: true }
}

/// The migrator holds a lock of its own, so nodes may start together.
pub async fn migrate(
    scripts: &[Script],
    connection: &mut impl Migrate,
    location: &str,
) -> Result<(), StartError> {
    for (version, script) in (1..).zip(scripts) {
        let migrator = migrator(scripts, script.is_additive);
        migrator.run_direct(Some(version), connection, false).await.map_err(
            |error| match error {
                MigrateError::VersionMissing(_) => StartError::Newer(location.into()),
                error => StartError::Database(location.into(), error.into()),
            },
        )?;
    }
    Ok(())
}

fn migrator(scripts: &[Script], is_additive: bool) -> Migrator {
    let of_kind = (1..).zip(scripts).filter(|(_, script)| script.is_additive == is_additive);
    let migrations = of_kind.map(|(version, &Script { name, sql, .. })| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    migrator.dangerous_set_table_name(if is_additive { ADDITIVE_TABLE } else { BREAKING_TABLE });
    migrator.set_ignore_missing(is_additive);
    migrator
}
