use std::{
    cell::Cell,
    fs,
    ops::Deref,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use mikla_rig::process::{signal, thread_states};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::{
    Desktop, Page,
    page::{Driver, fail_on},
    wait_for, wait_until_eq,
    web_driver::{self, WebDriver},
};

/// Far longer than a busy app takes to answer a key.
const PRESS_AGAIN: Duration = Duration::from_secs(10);

/// A running Mikla. Input goes through the X server; the page is read through WebDriver.
pub struct Window<'a> {
    pub desktop: &'a Desktop,
    pub pid: String,
    /// The X server's name for the window.
    pub id: String,
    page: Page<'a>,
    /// The standard error of the app and of its web view's processes.
    output: NamedTempFile,
    log: PathBuf,
    /// How many lines of the log are of earlier launches, or have been taken.
    lines_read: Cell<usize>,
}

impl<'a> Deref for Window<'a> {
    type Target = Page<'a>;

    fn deref(&self) -> &Page<'a> {
        &self.page
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let output = fs::read_to_string(&self.output).unwrap_or_default();
        // Tells a process that hangs or has crashed from a page that is wrong.
        if let Some(pid) = self.pid.parse().ok().filter(|_| thread::panicking()) {
            eprintln!("{output}{}", thread_states(pid));
        }
        let panics = output.lines().filter(|line| line.contains("panicked at")).map(String::from);
        fail_on(panics.chain(self.take_page_errors()).collect());
    }
}

type Scripts = Box<dyn Fn(&str, &[Value]) -> anyhow::Result<Value>>;

/// A page in a window on a desktop, which gets real keys and clicks.
pub(crate) struct OnDesktop<'a> {
    pub desktop: &'a Desktop,
    pub window_id: String,
    pub scripts: Scripts,
}

impl Driver for OnDesktop<'_> {
    fn run(&self, script: &str, arguments: &[Value]) -> anyhow::Result<Value> {
        (self.scripts)(script, arguments)
    }

    fn type_text(&self, text: &str) {
        self.desktop.run("xdotool", &["type", "--delay", "8", "--", text]);
    }

    fn press(&self, keys: &str) {
        self.desktop.run("xdotool", &Vec::from_iter(["key"].into_iter().chain(keys.split(' '))));
    }

    fn click_at(&self, x: u32, y: u32) {
        let (id, x, y) = (&self.window_id, x.to_string(), y.to_string());
        self.desktop
            .run("xdotool", &["mousemove", "--window", id, &x, &y, "click", "--delay", "0", "1"]);
    }
}

impl<'a> Window<'a> {
    pub fn open(desktop: &'a Desktop, data: &Path, arguments: &[&str]) -> Self {
        let log = data.join("mikla.log");
        let lines_read = Cell::new(lines(&log).len());
        let [pid_file, output] =
            [(); 2].map(|()| NamedTempFile::new_in(desktop.home()).expect("a temporary file"));
        let command_line = desktop.command_line(data, arguments, pid_file.path());
        let launch = || {
            WebDriver::try_start(
                desktop
                    .command("WebKitWebDriver")
                    .env("TAURI_WEBVIEW_AUTOMATION", "true")
                    .stderr(output.reopen().expect("a temporary file")),
                json!({ "webkitgtk:browserOptions": { "binary": "/usr/bin/env", "args": command_line } }),
            )
        };
        let driver = match launch() {
            // libfaketime can deadlock as it is loaded, before the app has a second thread.
            Err(threads) if desktop.clock.is_some() && is_stuck_at_load(&threads) => launch(),
            first => first,
        };
        let driver = driver.unwrap_or_else(|threads| web_driver::no_page(&threads));
        let pid = fs::read_to_string(pid_file).expect("the app's process id").trim().to_owned();
        let id = desktop.compositor.clone().unwrap_or_else(|| desktop.window_of(&pid, "Mikla"));
        let scripts =
            Box::new(move |script: &str, arguments: &[Value]| driver.run(script, arguments));
        let page = Page::new(OnDesktop { desktop, window_id: id.clone(), scripts });
        let window = Self { desktop, pid, id, page, output, log, lines_read };
        window.wait_until_live();
        window.activate();
        window
    }

    /// What the app has logged of its page's errors and stops since the last call. Any that a test
    /// does not take makes it fail.
    pub fn take_page_errors(&self) -> Vec<String> {
        let lines = lines(&self.log);
        let new = lines.iter().skip(self.lines_read.replace(lines.len()));
        new.filter(|line| line.contains("ERROR") && line.contains("the page")).cloned().collect()
    }

    pub fn resize(&self, width: u32, height: u32) {
        let (w, h) = (width.to_string(), height.to_string());
        self.xdotool(&["windowmove", &self.id, "0", "0", "windowsize", &self.id, &w, &h]);
        self.wait_until(&format!("innerWidth === {width} && innerHeight === {height}"));
    }

    pub fn activate(&self) {
        self.xdotool(&["windowactivate", "--sync", &self.id]);
        self.wait_until("document.hasFocus()");
    }

    pub fn minimise(&self) {
        self.xdotool(&["windowminimize", "--sync", &self.id]);
        self.wait_until("!document.hasFocus()");
    }

    pub fn screenshot(&self, path: &Path) {
        self.settle();
        self.script::<Value>("return page.nextPaint().then(page.nextPaint)", &[]);
        self.desktop.run("import", &["-window", &self.id, &path.display().to_string()]);
    }

    /// What a scanner reads of the QR code on screen.
    pub fn scan(&self) -> String {
        let picture = self.desktop.home().join("scanned.png");
        self.wait_for(".qr");
        self.screenshot(&picture);
        let options = ["--quiet", "--raw", "--nodbus", &picture.display().to_string()];
        self.desktop.run("zbarimg", &options).trim().into()
    }

    /// Asks as a player would, until the window has gone, is hidden, or is behind its question.
    pub fn close(&self) {
        self.activate();
        let search = ["search", "--onlyvisible", "--all", "--pid", &self.pid, "--name", "."];
        let windows = || self.desktop.run("xdotool", &search);
        let (before, mut pressed_at) = (windows(), None::<Instant>);
        wait_for("the window to close", || {
            // The key is for Openbox, and on rare occasions nothing comes of it.
            if pressed_at.is_none_or(|at| at.elapsed() > PRESS_AGAIN) {
                self.press("alt+F4");
                pressed_at = Some(Instant::now());
            }
            if windows() == before { Err(&before) } else { Ok(()) }
        });
    }

    pub fn quit(self) {
        self.close();
        self.wait_for_exit();
    }

    pub fn kill(self) {
        signal("KILL", &self.pid);
        self.wait_for_exit();
    }

    pub fn wait_for_exit(&self) {
        let stat = || fs::read_to_string(format!("/proc/{}/stat", self.pid));
        wait_until_eq(|| stat().map_or(true, |stat| stat.contains(") Z ")), true);
    }

    fn xdotool(&self, arguments: &[&str]) {
        self.desktop.run("xdotool", arguments);
    }
}

/// A benchmark's log is a link to the app's output.
fn is_stuck_at_load(threads: &str) -> bool {
    let last = Vec::from_iter(threads.lines().last().unwrap_or_default().split_whitespace());
    matches!(last[..], [_, "S", waiting_in, "mikla"] if waiting_in.starts_with("futex"))
}

fn lines(log: &Path) -> Vec<String> {
    let text = (!log.is_symlink()).then(|| fs::read_to_string(log).ok()).flatten();
    text.iter().flat_map(|text| text.lines()).map(String::from).collect()
}
