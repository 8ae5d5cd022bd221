//! A `mikla-server` process with a folder of its own. It is killed when it is dropped.

use std::{fs, path::PathBuf, process::Stdio, time::Duration};

use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    time::{Instant, sleep},
};

pub struct Process {
    pub url: String,
    pub child: Child,
    pub folder: TempDir,
}

pub fn command(folder: &TempDir, listen: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mikla-server"));
    command.current_dir(folder).env_remove("MIKLA_DATABASE").args(["--listen", listen]);
    // A test's own push service leaves its certificate there.
    if folder.path().join("trusted.pem").exists() {
        command.env("SSL_CERT_FILE", "trusted.pem").env("NO_PROXY", "*");
    }
    command.kill_on_drop(true);
    command
}

/// Runs a subcommand in the folder. Gives its output, or its log if it fails.
pub async fn run(folder: &TempDir, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mikla-server"));
    command.current_dir(folder).env_remove("MIKLA_DATABASE").args(arguments);
    let output = command.output().await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

pub async fn until(what: &str, within: Duration, mut condition: impl FnMut() -> bool) {
    let give_up = Instant::now() + within;
    while !condition() {
        assert!(Instant::now() < give_up, "gave up waiting until {what}");
        sleep(Duration::from_millis(50)).await;
    }
}

impl Process {
    pub async fn start(flags: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), "127.0.0.1:0", flags).await
    }

    pub async fn start_in(folder: TempDir, listen: &str, flags: &[&str]) -> Self {
        let log = fs::File::create(folder.path().join("log")).unwrap();
        let mut command = command(&folder, listen);
        let mut child = command.args(flags).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next_line().await.unwrap();
        let url = line.expect("the server starts").strip_prefix("listening on ").unwrap().into();
        Self { url, child, folder }
    }

    /// Starts the server again on the same port and database, once it has ended.
    pub async fn restart(mut self) -> Self {
        self.child.wait().await.unwrap();
        let listen = self.host().to_owned();
        Self::start_in(self.folder, &listen, &[]).await
    }

    pub fn host(&self) -> &str {
        self.url.strip_prefix("http://").unwrap()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap()
    }

    /// The line of the log that says which database is served.
    pub fn database_line(&self) -> serde_json::Value {
        let log = self.log();
        serde_json::from_str(log.lines().find(|line| line.contains(r#""location""#)).unwrap())
            .unwrap()
    }

    pub async fn database(&self) -> SqliteConnection {
        let url = format!("sqlite://{}", self.file("mikla.db").display());
        SqliteConnection::connect(&url).await.unwrap()
    }

    /// The first value that a query gives, which is text.
    pub async fn select(&self, sql: &'static str) -> String {
        sqlx::query_scalar(sql).fetch_one(&mut self.database().await).await.unwrap()
    }

    /// The answers of the one match, in the order of its rounds.
    pub async fn answers(&self) -> Vec<String> {
        let sql =
            "SELECT group_concat(value ->> 'answer') FROM matches, json_each(state, '$.rounds')";
        self.select(sql).await.split(',').map(String::from).collect()
    }
}
