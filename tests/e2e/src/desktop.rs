use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::{Process, Window, binary, wait_for, wait_until_eq};

/// An X display with a window manager, a session bus and an empty home folder.
pub struct Desktop {
    /// The program that it launches.
    pub app: PathBuf,
    /// The local time at which each launch starts. `None` is the real time.
    pub clock: Option<&'static str>,
    /// Variables for everything that runs here, `TZ` among them.
    pub variables: Vec<(&'static str, String)>,
    /// The X window of the Wayland compositor, if programs are its clients.
    pub(crate) compositor: Option<String>,
    /// In the order in which they are stopped.
    services: Vec<Process>,
    home: TempDir,
}

impl Default for Desktop {
    /// Christmas 2026 in Riga: Numble 359, whose answer is `21*6=126`.
    fn default() -> Self {
        let home = TempDir::new().expect("a temporary folder");
        let mut display = Process::start(
            Command::new("Xvfb")
                .args([
                    "-displayfd",
                    "1",
                    "-screen",
                    "0",
                    "1440x1100x24",
                    "-nolisten",
                    "tcp",
                    "-noreset",
                ])
                .stderr(Stdio::null()),
        );
        let mut bus = Process::start(
            Command::new("dbus-daemon")
                .args(["--session", "--print-address"])
                .stderr(Stdio::null()),
        );
        let variables = vec![
            ("DISPLAY", format!(":{}", display.line_with(""))),
            ("DBUS_SESSION_BUS_ADDRESS", bus.line_with("")),
            ("HOME", home.path().display().to_string()),
            ("TZ", "Europe/Riga".into()),
            ("LANG", "C.UTF-8".into()),
            ("GDK_BACKEND", "x11".into()),
            ("NO_AT_BRIDGE", "1".into()),
        ];
        let clock = Some("2026-12-25 09:00:00");
        let app = binary("mikla");
        let mut desktop =
            Self { app, clock, variables, compositor: None, services: vec![bus, display], home };
        let mut manager = desktop.command("openbox");
        let mut manager =
            Process::start(manager.args(["--startup", "echo ready"]).stderr(Stdio::null()));
        manager.line_with("ready");
        desktop.services.insert(0, manager);
        desktop
    }
}

impl Desktop {
    /// A desktop whose programs speak Wayland alone. Weston draws into the virtual X display, which
    /// gives it the real keys and clicks that its headless back end has no way to take.
    pub fn wayland() -> Self {
        let mut desktop = Self::default();
        desktop.variables.push(("XDG_RUNTIME_DIR", desktop.home().display().to_string()));
        let mut weston = desktop.command("weston");
        weston.args(["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman"]);
        weston.args(["--socket=wayland", "--width=480", "--height=800", "--no-config"]);
        desktop.services.insert(0, Process::start(weston.stderr(Stdio::null())));
        let window = desktop.find_window(&["--class", "weston"]);
        wait_until_eq(|| desktop.home().join("wayland").exists(), true);
        // Weston adds up the pointer's moves, so the two agree only once both have met a corner.
        for (x, y) in [("240", "400"), ("479", "799"), ("0", "0")] {
            desktop.run("xdotool", &["mousemove", "--window", &window, x, y]);
        }
        desktop.compositor = Some(window);
        desktop.variables.push(("WAYLAND_DISPLAY", "wayland".into()));
        desktop.variables.push(("GDK_BACKEND", "wayland".into()));
        desktop
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The data folder that [`launch`](Self::launch) uses.
    pub fn data(&self) -> PathBuf {
        self.home().join("data")
    }

    pub fn launch(&self, arguments: &[&str]) -> Window<'_> {
        Window::open(self, &self.data(), arguments)
    }

    /// Launches the app with no WebDriver, which would wait for a window.
    pub fn start(&self, arguments: &[&str]) -> Process {
        let command_line = self.command_line(&self.data(), arguments, &self.home().join("app.pid"));
        Process::start(self.command("env").args(command_line).stderr(Stdio::null()))
    }

    /// The app, behind what sets its clock and notes its process id.
    pub(crate) fn command_line(
        &self,
        data: &Path,
        arguments: &[&str],
        pid_file: &Path,
    ) -> Vec<String> {
        let mut words = Vec::new();
        if self.compositor.is_some() {
            words.extend(["env", "-u", "DISPLAY"]);
        }
        if self.run("id", &["-u"]) == "0\n" {
            // Root would write to a read-only folder and read a closed file, which no player can.
            let powers = "-dac_override,-dac_read_search";
            words.extend(["setpriv", "--bounding-set", powers, "--inh-caps", powers]);
        }
        if let Some(clock) = self.clock {
            // faketime names two files after its process id, and will not start if a killed one left them.
            let tidy =
                r#"rm -f /dev/shm/faketime_shm_$$ /dev/shm/sem.faketime_sem_$$; exec "$0" "$@""#;
            words.extend(["sh", "-c", tidy, "faketime", "-m", "--exclude-monotonic", clock]);
        }
        let pid_file = pid_file.display().to_string();
        words.extend(["sh", "-c", r#"echo $$ > "$0" && exec "$@""#, &pid_file]);
        let (app, data) =
            (self.app.display().to_string(), format!("--data-dir={}", data.display()));
        words.extend([&*app, &data].iter().chain(arguments));
        words.into_iter().map(String::from).collect()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        for inherited in
            ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "LC_ALL", "LANGUAGE"]
        {
            command.env_remove(inherited);
        }
        command.envs(self.variables.iter().cloned());
        command
    }

    /// What a program prints.
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.command(program).args(arguments).output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
        String::from_utf8_lossy(&output.stdout).into()
    }

    /// The X server's name for a process's window, once that is on the screen.
    pub fn window_of(&self, pid: &str, title: &str) -> String {
        self.find_window(&["--all", "--pid", pid, "--name", title])
    }

    /// Takes the terms of xdotool's search.
    pub fn find_window(&self, terms: &[&str]) -> String {
        let search = [&["search", "--onlyvisible"], terms].concat();
        wait_for("the window", || {
            // Openbox can sit on a request to show a window until another event comes.
            self.run("xdotool", &["set_desktop", "0"]);
            self.run("xdotool", &search).lines().next().map(String::from).ok_or("none")
        })
    }

    pub fn clipboard(&self) -> String {
        self.run("xclip", &["-o", "-selection", "clipboard"])
    }
}
