use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use mikla_rig::process::free_port;
use tempfile::TempDir;

use crate::{Process, built};

/// The web build as `./x package` leaves it, under a path on a host that only serves files.
pub struct StaticHost {
    pub url: String,
    folder: TempDir,
    _process: Process,
}

impl StaticHost {
    /// `server` is the one that the pages name, or empty.
    pub fn start(server: &str) -> Self {
        let (folder, port) = (TempDir::new().expect("a temporary folder"), free_port().to_string());
        let url = format!("http://127.0.0.1:{port}/games");
        let exported = Command::new("python3")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tools/packaging/web.py"))
            .args([
                built("site/sw.js", "mikla-server").with_file_name(""),
                folder.path().join("games"),
            ])
            .envs([("MIKLA_WEB_URL", &*url), ("MIKLA_SERVER_URL", server)])
            .status();
        assert!(exported.is_ok_and(|status| status.success()), "the export failed");
        let mut process = Process::start(
            Command::new("python3")
                .args(["-u", "-m", "http.server", "--bind", "127.0.0.1", &port])
                .current_dir(&folder)
                .stderr(Stdio::null()),
        );
        process.line_with("Serving");
        Self { url, folder, _process: process }
    }

    /// Makes the site a new release, whose build has this name. The old build's files are gone.
    pub fn release(&self, name: &str) {
        let site = self.folder.path().join("games");
        let old = fs::read_dir(site.join("app")).into_iter().flatten().flatten().next();
        let old = old.expect("a build");
        fs::rename(old.path(), site.join("app").join(name)).expect("a new name");
        for page in ["", "numble/", "bubble/", "lingo/", "together/"] {
            rename_in(
                &site.join(format!("{page}index.html")),
                &old.file_name().to_string_lossy(),
                name,
            );
        }
        rename_in(&site.join("sw.js"), &old.file_name().to_string_lossy(), name);
    }
}

fn rename_in(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).expect("a file of the site");
    fs::write(file, text.replace(old, new)).expect("a file of the site");
}
