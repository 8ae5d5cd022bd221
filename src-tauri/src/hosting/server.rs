//! The server's process.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fmt,
    fs::{self, File},
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use mikla_core::{
    app::hosting::{Failure, Plan, Report},
    online::HostedStatus,
};

use super::discovery::Announcement;

const LOG: &str = "server.log";

/// Dropping it stops the server, and waits for that.
pub struct Server {
    process: Child,
    folder: PathBuf,
    is_stopping: Arc<AtomicBool>,
    reader: Option<JoinHandle<()>>,
}

impl Server {
    pub fn start(
        plan: Plan,
        folder: &Path,
        report: Arc<dyn Fn(Report) + Send + Sync>,
    ) -> Option<Self> {
        let started = program().ok_or(Failure::NotInstalled).and_then(|program| {
            spawn(&program, &plan, folder).map_err(|error| {
                note(folder, format_args!("the server did not start: {error}"));
                Failure::Ended
            })
        });
        let mut process = started.map_err(|failure| report(Report::Failed(failure))).ok()?;
        let (output, is_stopping) = (process.stdout.take()?, Arc::<AtomicBool>::default());
        let is_asked = is_stopping.clone();
        let reader = thread::spawn(move || {
            pass_on(output, &plan, &*report);
            if !is_asked.load(Ordering::Relaxed) {
                report(Report::Failed(Failure::Ended));
            }
        });
        Some(Self { process, folder: folder.into(), is_stopping, reader: Some(reader) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.is_stopping.store(true, Ordering::Relaxed);
        // This closes its input first, which is what stops it.
        if let Some(status) = self.process.wait().ok().filter(|status| !status.success()) {
            note(&self.folder, format_args!("the server ended with {status}"));
        }
        self.reader.take().map(JoinHandle::join);
    }
}

/// The player is sent to the server's log, where one that the system would not run has said nothing.
fn note(folder: &Path, reason: fmt::Arguments) {
    tracing::warn!("{reason}");
    let log = File::options().create(true).append(true).open(folder.join(LOG));
    let _ = log.and_then(|mut log| writeln!(log, "{reason}"));
}

/// Linux packages keep it out of /usr/bin, where the server's own package has one.
fn program() -> Option<PathBuf> {
    let app = env::current_exe().ok()?;
    let name = format!("mikla-server{EXE_SUFFIX}");
    let folders = [app.with_file_name("../lib/mikla"), app.parent()?.into()];
    folders.into_iter().map(|folder| folder.join(&name)).find(|program| program.is_file())
}

fn spawn(program: &Path, plan: &Plan, folder: &Path) -> io::Result<Child> {
    fs::create_dir_all(folder)?;
    let mut command = Command::new(program);
    command.args([
        "--listen",
        &format!("0.0.0.0:{}", plan.port),
        "--database",
        "sqlite://mikla.db",
    ]);
    command.args(["--hosted-as", &plan.host, "--name", &plan.name]);
    // They are meant for a server that is started by hand.
    for (name, _) in
        env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"MIKLA_"))
    {
        command.env_remove(name);
    }
    // CREATE_NO_WINDOW.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    let log = File::create(folder.join(LOG))?;
    command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log).spawn()
}

/// Until the server ends. It is announced for as long.
fn pass_on(output: ChildStdout, plan: &Plan, report: &dyn Fn(Report)) {
    let mut _announcement = None;
    let lines = BufReader::new(output).lines().map_while(Result::ok);
    for status in lines.filter_map(|line| serde_json::from_str(&line).ok()) {
        if let HostedStatus::Serving(database) = &status {
            _announcement = Announcement::start(plan, database);
        }
        report(Report::Server(status));
    }
}
