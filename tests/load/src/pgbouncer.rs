use std::{fs, net::TcpStream, process::Child};

use mikla_rig::process::free_port;
use tempfile::TempDir;

use crate::{
    postgres::{Postgres, program, unprivileged_folder},
    wait::until,
};

/// A PgBouncer on a free port, in session mode and otherwise with its default settings.
pub struct PgBouncer {
    child: Child,
    port: u16,
    _folder: TempDir,
}

impl PgBouncer {
    pub fn start(postgres: &Postgres) -> Self {
        let (folder, port) = (unprivileged_folder(), free_port());
        let settings = [
            "[databases]",
            &format!("postgres = host=127.0.0.1 port={} user=mikla", postgres.port),
            "[pgbouncer]",
            "listen_addr = 127.0.0.1",
            &format!("listen_port = {port}"),
            "unix_socket_dir =",
            "auth_type = any",
            "pool_mode = session",
        ];
        fs::write(folder.path().join("pgbouncer.ini"), settings.join("\n")).expect("its settings");
        let child = program("pgbouncer", folder.path()).args(["--quiet", "pgbouncer.ini"]).spawn();
        let child = child.expect("PgBouncer is installed; ./x test installs it");
        let pgbouncer = Self { child, port, _folder: folder };
        until("PgBouncer listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        pgbouncer
    }

    pub fn url(&self) -> String {
        format!("postgres://mikla@127.0.0.1:{}/postgres", self.port)
    }
}

impl Drop for PgBouncer {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
