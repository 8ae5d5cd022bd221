//! Backups. One is a SQLite file, whichever engine it came from, and is restored to either.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection, query, query_scalar, sqlite::SqliteConnectOptions,
};
use tempfile::{NamedTempFile, TempDir, TempPath};

use super::{
    copy::copy_database,
    db::Db,
    engine::{Store, Url},
    export::export,
    migrations::SQLITE,
    sqlite,
};
use crate::error::{BackupError, StartError};

/// The files that make up a SQLite database.
const SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];

/// A checked copy of a backup, on its way to being the database. Nothing changes until it is installed.
pub struct Restore<'a> {
    database: &'a str,
    snapshot: Snapshot,
    folder: TempDir,
    /// Keeps a server off a SQLite database.
    _lock: Option<File>,
}

/// A copy of a SQLite file that has been checked and synced. Dropping it deletes it.
struct Snapshot {
    file: TempPath,
    players: u64,
    /// The highest in `_sqlx_migrations`.
    version: i64,
}

/// Writes a new file, and gives the number of players in it. Servers may be running.
pub async fn backup_database(database: &str, file: &Path) -> Result<u64, BackupError> {
    if file.symlink_metadata().is_ok() {
        return Err(BackupError::FileExists(file.into()));
    }
    let folder = temporary_folder_beside(file)?;
    let snapshot = match Url::parse(database)? {
        Url::Sqlite(path) => Snapshot::of(path, &folder).await?,
        Url::Postgres(url) => {
            let exported = folder.path().join("export.db");
            export(url, &exported).await?;
            Snapshot::of(&exported, &folder).await?
        }
    };
    snapshot.rename_to(file)
}

impl<'a> Restore<'a> {
    /// No server may be running. A PostgreSQL database must be new; a SQLite one may exist if
    /// `replace` allows it.
    pub async fn begin(file: &Path, database: &'a str, replace: bool) -> Result<Self, BackupError> {
        let (folder, _lock) = match Url::parse(database)? {
            Url::Postgres(_) => (tempfile::tempdir()?, None),
            Url::Sqlite(path) => {
                let lock = sqlite::lock(path)?;
                if has_files(path) && !replace {
                    return Err(BackupError::DatabaseExists(path.into()));
                }
                (temporary_folder_beside(path)?, Some(lock))
            }
        };
        let snapshot = Snapshot::of(file, &folder).await?.if_supported(file)?;
        Ok(Self { database, snapshot, folder, _lock })
    }

    /// Whether it will set a SQLite database aside.
    pub fn replaces(&self) -> bool {
        matches!(Url::parse(self.database), Ok(Url::Sqlite(path)) if has_files(path))
    }

    /// Changes the copy, in this release's format.
    pub async fn amend<T>(
        &mut self,
        change: impl AsyncFnOnce(&mut Db) -> sqlx::Result<T>,
    ) -> Result<T, BackupError> {
        let store = Store::open(&self.snapshot.url()).await?;
        let changed = async { change(&mut store.writer().await?).await }.await;
        store.close().await;
        let changed = changed?;
        // One file again, with no trace of what was deleted.
        self.snapshot = Snapshot::of(&self.snapshot.file, &self.folder).await?;
        Ok(changed)
    }

    /// Gives the number of players, and the new name of the database that it replaced.
    pub async fn install(self) -> Result<(u64, Option<PathBuf>), BackupError> {
        let Url::Sqlite(path) = Url::parse(self.database)? else {
            return Ok((copy_database(&self.snapshot.url(), self.database).await?, None));
        };
        let set_aside = has_files(path).then(|| set_aside(path)).transpose()?;
        Ok((self.snapshot.rename_to(path)?, set_aside))
    }
}

impl Snapshot {
    async fn of(source: &Path, folder: &TempDir) -> Result<Self, BackupError> {
        let no_database = || BackupError::NoDatabase(source.display().to_string());
        if !source.is_file() {
            return Err(no_database());
        }
        let file = NamedTempFile::new_in(folder)?.into_temp_path();
        let copied = async {
            let mut source = read_only(source).await?;
            query("VACUUM INTO $1").bind(file.to_str()).execute(&mut source).await?;
            source.close().await
        };
        copied.await.map_err(|error| match error.as_database_error().and_then(|it| it.code()) {
            // SQLITE_CORRUPT and SQLITE_NOTADB.
            Some(code) if code == "11" => BackupError::Damaged(source.into(), error.to_string()),
            Some(code) if code == "26" => no_database(),
            _ => BackupError::Failed(error.to_string().into()),
        })?;
        File::options().write(true).open(&file)?.sync_all()?;

        let mut copy = read_only(&file).await?;
        let findings: Vec<String> =
            query_scalar("PRAGMA integrity_check").fetch_all(&mut copy).await?;
        if findings != ["ok"] {
            return Err(BackupError::Damaged(source.into(), findings.join("; ")));
        }
        let players = query_scalar("SELECT count(*) FROM players WHERE name <> ''");
        let players = players.fetch_one(&mut copy).await.map_err(|_| no_database())?;
        let version = query_scalar("SELECT max(version) FROM _sqlx_migrations");
        let version = version.fetch_one(&mut copy).await.map_err(|_| no_database())?;
        copy.close().await?;
        Ok(Self { file, players, version })
    }

    fn url(&self) -> String {
        format!("sqlite://{}", self.file.display())
    }

    fn if_supported(self, source: &Path) -> Result<Self, StartError> {
        let is_supported = self.version <= SQLITE.len() as i64;
        is_supported.then_some(self).ok_or_else(|| StartError::Newer(source.into()))
    }

    /// Never overwrites. Gives the number of players.
    fn rename_to(self, path: &Path) -> Result<u64, BackupError> {
        self.file.persist_noclobber(path).map_err(|failed| failed.error)?;
        // Windows cannot open a folder, and some file systems decline to sync one.
        File::open(parent(path)).and_then(|folder| folder.sync_all()).ok();
        Ok(self.players)
    }
}

async fn read_only(path: &Path) -> sqlx::Result<SqliteConnection> {
    SqliteConnectOptions::new().filename(path).read_only(true).connect().await
}

/// Renames the database with its log, which would otherwise be applied to the next one.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|n: u32| with_suffix(path, &format!(".replaced-{n}")));
    let aside = names.find(|name| !has_files(name)).unwrap_or_default();
    for suffix in SUFFIXES.into_iter().filter(|suffix| with_suffix(path, suffix).exists()) {
        fs::rename(with_suffix(path, suffix), with_suffix(&aside, suffix))?;
    }
    Ok(aside)
}

fn has_files(database: &Path) -> bool {
    SUFFIXES.iter().any(|suffix| with_suffix(database, suffix).exists())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// On the same file system, so that a rename from it is atomic.
fn temporary_folder_beside(path: &Path) -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(".mikla-").tempdir_in(parent(path))
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
