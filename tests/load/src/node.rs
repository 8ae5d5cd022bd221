use std::{
    fs::File,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
};

use mikla_rig::process;

/// All the load comes from one address.
const NO_RATE_LIMITS: [&str; 3] = [
    "--requests-per-minute=100000000",
    "--new-players-per-hour=100000000",
    "--messages-per-second=100000",
];

/// A `mikla-server` process on a free port.
pub struct Node {
    pub address: SocketAddr,
    child: Child,
    log: tempfile::NamedTempFile,
}

impl Node {
    pub fn start(program: &Path, database: &str, flags: &[&str]) -> Self {
        let log = tempfile::NamedTempFile::new().expect("a log");
        let mut child = Command::new(program)
            .args(["--listen=127.0.0.1:0", "--database", database])
            .args(NO_RATE_LIMITS)
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(File::create(&log).expect("a log"))
            .spawn()
            .expect("mikla-server is built");
        let line = child.stdout.take().and_then(|out| BufReader::new(out).lines().next()?.ok());
        let address = line.and_then(|line| line.strip_prefix("listening on http://")?.parse().ok());
        let node = Self { address: address.unwrap_or(([127, 0, 0, 1], 0).into()), child, log };
        assert!(address.is_some(), "the node did not start: {}", node.log());
        node
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn signal(&self, name: &str) {
        process::signal(name, self.id());
    }

    pub fn resident_bytes(&self) -> u64 {
        process::resident_bytes(self.id())
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap_or_default()
    }
}

/// With SIGKILL.
impl Drop for Node {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The log of {}:\n{}", self.address, self.log());
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
