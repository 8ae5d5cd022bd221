use sqlx::{
    SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

use crate::error::StartError;

/// The script at index `n` makes format `n + 1`. `sqlx::migrate!` would do, at the price of
/// compiling sqlx and SQLite a second time.
pub fn migrator(scripts: &[(&'static str, &'static str)]) -> Migrator {
    let migrations = (1..).zip(scripts).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

pub fn not_migrated(name: String, error: MigrateError) -> StartError {
    match error {
        MigrateError::VersionMissing(_) => StartError::Newer(name.into()),
        error => StartError::Database(name.into(), error.into()),
    }
}
