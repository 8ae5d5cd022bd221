use std::{
    fs,
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use mikla_rig::process::{free_port, signal};
use tempfile::TempDir;

use crate::{folder::folder, wait::until};

/// PostgreSQL and PgBouncer will not run as root.
const NOBODY: u32 = 65534;

/// A new PostgreSQL on a free port, with its default settings: every commit is synced.
pub struct Postgres {
    child: Child,
    pub(crate) port: u16,
    folder: TempDir,
}

impl Postgres {
    pub fn start() -> Self {
        let folder = unprivileged_folder();
        let mut initdb = program("initdb", folder.path());
        initdb.args(["-D", ".", "-U", "mikla", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]);
        let made = initdb.output().expect("PostgreSQL is installed; ./x test installs it");
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        let port = free_port();
        let postgres = Self { child: serve(folder.path(), port), port, folder };
        postgres.until_ready();
        postgres
    }

    pub fn url(&self) -> String {
        format!("postgres://mikla@127.0.0.1:{}/postgres", self.port)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Ends it with no checkpoint, so that the next start has to recover.
    pub fn crash(&mut self) {
        signal("QUIT", self.id());
        self.child.wait().expect("its end");
    }

    pub fn start_again(&mut self) {
        self.child = serve(self.folder.path(), self.port);
        self.until_ready();
    }

    /// What the last statement gives: a line for each row, with `|` between the columns.
    pub fn sql(&self, sql: &str) -> String {
        self.try_sql(sql).unwrap_or_else(|error| panic!("{sql}: {error}"))
    }

    pub(crate) fn try_sql(&self, sql: &str) -> Result<String, String> {
        let mut psql = program("psql", self.folder.path());
        let output = psql.args(["-XAtq", "-d", &self.url(), "-c", sql]).output().expect("psql");
        let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
        if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
    }

    fn until_ready(&self) {
        until("PostgreSQL answers", || self.try_sql("SELECT 1").is_ok());
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.crash();
        }
    }
}

pub(crate) fn unprivileged_folder() -> TempDir {
    let folder = folder();
    if folder.path().metadata().expect("a folder").uid() == 0 {
        std::os::unix::fs::chown(&folder, Some(NOBODY), Some(NOBODY)).expect("a new owner");
    }
    folder
}

fn serve(folder: &Path, port: u16) -> Child {
    let log = fs::File::options().create(true).append(true).open(folder.join("log"));
    program("postgres", folder)
        .args(["-D", ".", "-h", "127.0.0.1", "-k", "", "-p", &port.to_string()])
        .stderr(log.expect("a log"))
        .spawn()
        .expect("PostgreSQL starts")
}

/// Runs in the folder, as its owner. Debian keeps these programs off the PATH.
pub(crate) fn program(name: &str, folder: &Path) -> Command {
    let releases = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let debian = releases.map(|release| release.path().join("bin").join(name));
    let debian = debian.chain([Path::new("/usr/sbin").join(name)]);
    let path = debian.filter(|path| path.is_file()).max().unwrap_or_else(|| PathBuf::from(name));
    let owner = folder.metadata().expect("a folder");
    let mut command = Command::new(path);
    command.current_dir(folder).uid(owner.uid()).gid(owner.gid()).stdin(Stdio::null());
    command
}
