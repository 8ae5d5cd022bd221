//! Restores a backup, without what has been removed since it was made.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use crate::{
    error::BackupError,
    relay,
    store::{Reapplied, Removals, Restore},
};

/// Shows as the command's report.
#[derive(Debug, Default)]
pub struct Restored {
    players: u64,
    /// The new name of the database that the backup replaced.
    set_aside: Option<PathBuf>,
    reapplied: Option<Reapplied>,
    /// What could not be read of the former database.
    unread: Vec<String>,
}

/// No server may be running. A PostgreSQL database must be new; a SQLite one that exists is set aside
/// if `replace` allows it, and is the `former` one unless another is given.
pub async fn restore_database(
    file: &Path,
    database: &str,
    replace: bool,
    former: Option<&str>,
) -> Result<Restored, BackupError> {
    let mut restore = Restore::begin(file, database, replace).await?;
    let mut restored = Restored::default();
    let removals = match former {
        Some(url) => Some(Removals::read(url).await?),
        // Its damage may be the reason for the restore.
        None if restore.replaces() => {
            Removals::read(database).await.map_err(|it| restored.unread.push(it.to_string())).ok()
        }
        None => None,
    };
    if let Some(removals) = removals {
        let amended = restore.amend(async |db| {
            let unix_ms = db.begin().await?;
            let reapplied = db.apply_removals(&removals).await?;
            relay::run_orders_now(db, unix_ms).await?;
            db.commit().await.map(|()| reapplied)
        });
        restored.reapplied = amended.await?;
        restored.unread = removals.unread;
    }
    (restored.players, restored.set_aside) = restore.install().await?;
    Ok(restored)
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "restored {} players", self.players)?;
        match self.reapplied {
            Some(Reapplied { players, devices, keys, bans }) => writeln!(
                f,
                "applied again: {players} deletions, {devices} unlinkings, {keys} replaced keys, {bans} bans"
            )?,
            None => writeln!(
                f,
                "deletions, unlinkings and bans since the backup are undone; --former names the database that has them"
            )?,
        }
        for what in &self.unread {
            writeln!(f, "not read from the former database: {what}")?;
        }
        if let Some(path) = &self.set_aside {
            writeln!(f, "the former database is now {}", path.display())?;
        }
        Ok(())
    }
}
