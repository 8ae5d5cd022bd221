use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use mikla_rig::process::signal;
use tempfile::TempDir;

use crate::{Process, binary};

/// A `mikla-server` on loopback, with a database of its own.
pub struct Server {
    pub url: String,
    /// What [`start_again`](Self::start_again) runs, and on which file.
    program: PathBuf,
    pub database: &'static str,
    flags: Vec<String>,
    process: Option<Process>,
    folder: TempDir,
}

impl Server {
    pub fn start() -> Self {
        Self::of(binary("mikla-server"))
    }

    pub fn of(program: PathBuf) -> Self {
        Self::of_with(program, &[])
    }

    pub fn with_flags(flags: &[&str]) -> Self {
        Self::of_with(binary("mikla-server"), flags)
    }

    fn of_with(program: PathBuf, flags: &[&str]) -> Self {
        let flags = flags.iter().map(ToString::to_string).collect();
        let folder = TempDir::new().expect("a temporary folder");
        let url = "http://127.0.0.1:0".into();
        let mut server = Self { url, program, database: "mikla.db", flags, process: None, folder };
        server.start_again();
        server
    }

    /// At the same address.
    pub fn start_again(&mut self) {
        let database = format!("sqlite://{}", self.folder.path().join(self.database).display());
        let mut process = Process::start(
            Command::new(&self.program)
                .args(["--listen", self.url.trim_start_matches("http://"), "--database", &database])
                .args(&self.flags)
                .stderr(Stdio::null()),
        );
        self.url = process.line_with("listening on ").replace("listening on ", "");
        self.process = Some(process);
    }

    /// The answer of a round, from 0, in the one match that there is.
    pub fn match_answer(&self, round: usize) -> String {
        match_answer(&self.folder.path().join(self.database), round)
    }

    /// The answer in the one solo run that there is.
    pub fn run_answer(&self) -> String {
        self.query("SELECT state ->> '$.run.current.answer' FROM saves")
    }

    pub fn players(&self) -> usize {
        self.query("SELECT count(*) FROM players").parse().expect("a count")
    }

    pub fn query(&self, sql: &str) -> String {
        query(&self.folder.path().join(self.database), sql)
    }

    pub fn kill(&mut self) {
        if let Some(process) = self.process.take() {
            signal("KILL", process.id());
        }
    }
}

pub fn match_answer(database: &Path, round: usize) -> String {
    query(database, &format!("SELECT state ->> '$.rounds[{round}].answer' FROM matches"))
}

fn query(database: &Path, sql: &str) -> String {
    let output = Command::new("sqlite3").arg("-readonly").arg(database).arg(sql).output();
    String::from_utf8_lossy(&output.expect("sqlite3").stdout).trim().into()
}
