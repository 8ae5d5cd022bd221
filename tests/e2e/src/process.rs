use std::{
    env, fs,
    io::{BufRead, BufReader},
    os::unix::process::CommandExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use mikla_rig::process::signal;

/// A program of the workspace, from the same profile as the running test or benchmark.
pub fn binary(name: &str) -> PathBuf {
    let this = env::current_exe().expect("the path of this program");
    let found = this
        .ancestors()
        .skip(1)
        .take(2)
        .map(|folder| folder.join(name))
        .find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("{name} is not built; ./x builds it first"))
}

/// The newest file of this name that the build script of `package` has left.
pub fn built(file: &str, package: &str) -> PathBuf {
    let scripts = fs::read_dir(binary("mikla").with_file_name("build"));
    let is_own = |entry: &fs::DirEntry| {
        entry.file_name().to_string_lossy().rsplit_once('-').is_some_and(|name| name.0 == package)
    };
    let folders = scripts.into_iter().flatten().flatten().filter(is_own);
    let files = folders.map(|entry| entry.path().join("out").join(file));
    let made = |file: &PathBuf| fs::metadata(file).and_then(|file| file.modified()).ok();
    files.max_by_key(made).unwrap_or_else(|| panic!("{package} is not built"))
}

/// A file among the tools that `./x` installs.
pub fn tool(path: &str) -> PathBuf {
    let default = || env::home_dir().unwrap_or_default().join(".cache/mikla");
    env::var_os("MIKLA_TOOLS").map_or_else(default, PathBuf::from).join(path)
}

/// A child in a process group of its own, all of which is killed when this is dropped.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.process_group(0).stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
        Self(child.unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Waits for the first line of its output that holds `text`.
    pub fn line_with(&mut self, text: &str) -> String {
        let output = BufReader::new(self.0.stdout.as_mut().expect("its output is piped"));
        let line = output.lines().map_while(Result::ok).find(|line| line.contains(text));
        line.unwrap_or_else(|| panic!("the process ended without printing {text:?}"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // SIGTERM first, so that the X server removes its socket.
        signal("TERM", format!("-{}", self.id()));
        let _ = self.0.wait();
        signal("KILL", format!("-{}", self.id()));
    }
}
