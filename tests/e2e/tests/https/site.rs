use std::{
    fs::{self, File},
    path::PathBuf,
    process::Command,
};

use mikla_e2e::{Process, binary, wait_for};
use mikla_rig::process::free_port;
use serde_json::json;
use tempfile::TempDir;

/// A folder with an authority of our own in `root.pem`, and its certificate for `localhost` in
/// `own.pem`; and the ports of a server and of Pebble.
pub struct Site {
    folder: TempDir,
    pub plain_port: u16,
    port: u16,
    authority_port: u16,
    management_port: u16,
}

impl Site {
    pub fn new() -> Self {
        let [plain_port, port, authority_port, management_port] = [(); 4].map(|()| free_port());
        let folder = TempDir::new().expect("a temporary folder");
        let site = Self { folder, plain_port, port, authority_port, management_port };
        let new = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
        for arguments in [
            "-subj /CN=School -keyout root.key -out root.pem",
            "-subj /CN=localhost -keyout own.key -out own.pem -CA root.pem -CAkey root.key \
             -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
        ] {
            site.run("openssl", &Vec::from_iter(new.split(' ').chain(arguments.split(' '))));
        }
        site
    }

    pub fn url(&self) -> String {
        format!("https://localhost:{}", self.port)
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap_or_default()
    }

    pub fn wait_for_log(&self, name: &str, text: &str) {
        wait_for(text, || self.log(name).find(text).ok_or_else(|| self.log(name)));
    }

    pub fn server(&self, arguments: &[&str]) -> Command {
        let mut server = Command::new(binary("mikla-server"));
        server.current_dir(&self.folder).args(arguments).env("SSL_CERT_FILE", "root.pem");
        server.arg(format!("--listen=127.0.0.1:{}", self.port));
        // Always named, so that no test can ask a real authority.
        server.arg(format!("--acme-directory=https://localhost:{}/dir", self.authority_port));
        if arguments.contains(&"--domain") {
            server.arg(format!("--redirect-listen=127.0.0.1:{}", self.plain_port));
        }
        server.stderr(File::create(self.file("server.log")).expect("a log"));
        server
    }

    pub fn start(&self, arguments: &[&str]) -> Process {
        let mut server = Process::start(&mut self.server(arguments));
        server.line_with("listening on https://");
        server
    }

    pub fn start_with_domain(&self) -> Process {
        self.start(&["--domain", "localhost"])
    }

    /// It leaves the root of what it issues in `issuer.pem`.
    pub fn start_authority(&self, valid_for_s: u32) -> Process {
        let settings = json!({ "pebble": {
            "listenAddress": format!("127.0.0.1:{}", self.authority_port),
            "managementListenAddress": format!("127.0.0.1:{}", self.management_port),
            "certificate": "own.pem",
            "privateKey": "own.key",
            "httpPort": self.plain_port,
            "tlsPort": self.port,
            "certificateValidityPeriod": valid_for_s,
        } });
        fs::write(self.file("pebble.json"), settings.to_string()).expect("Pebble's settings");
        let pebble = Process::start(
            Command::new("sh")
                .args(["-c", "exec pebble -config pebble.json >pebble.log"])
                .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
                .current_dir(&self.folder),
        );
        let address = format!("https://localhost:{}/roots/0", self.management_port);
        let root = wait_for("Pebble", || {
            Some(self.curl(&[&address])).filter(|root| root.contains("CERTIFICATE")).ok_or(())
        });
        fs::write(self.file("issuer.pem"), root).expect("Pebble's root");
        pebble
    }

    /// Waits until the server shows a valid certificate of Pebble's, and gives its serial number.
    pub fn serial(&self) -> String {
        let health = format!("{}/healthz", self.url());
        wait_for("a certificate", || {
            let shown = self.curl(&["--cacert", "issuer.pem", "--write-out", "%{certs}", &health]);
            let serial = shown.lines().find(|line| line.starts_with("Serial Number"));
            serial
                .filter(|_| shown.starts_with("ok"))
                .map(String::from)
                .ok_or(self.log("server.log"))
        })
    }

    pub fn curl(&self, arguments: &[&str]) -> String {
        let usual = ["--silent", "--max-time", "5", "--noproxy", "*", "--cacert", "root.pem"];
        self.run("curl", &[&usual, arguments].concat())
    }

    fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program).args(arguments).current_dir(&self.folder).output();
        String::from_utf8_lossy(&output.expect(program).stdout).into()
    }
}
