use std::{env, fs, net::TcpListener, path::Path, process::Stdio};

use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::{
    runtime::{self, Runtime},
    time::timeout,
};

use crate::{Desktop, Process, process::signal, wait::PATIENCE, wait_for, wait_until_eq};

/// Helpers that every script run in the page can call.
const PAGE_HELPERS: &str = include_str!("page.js");

/// A running Mikla. Input goes through the X server; the page is read through WebDriver.
pub struct Window<'a> {
    pub desktop: &'a Desktop,
    pub pid: String,
    /// The X server's name for the window.
    pub id: String,
    page: Client,
    runtime: Runtime,
    _driver: Process,
}

impl<'a> Window<'a> {
    pub fn open(desktop: &'a Desktop, data: &Path, arguments: &[&str]) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr());
        let port = port.expect("a free port").port();
        let driver = Process::start(
            desktop
                .command("WebKitWebDriver")
                .arg(format!("--port={port}"))
                .env("TAURI_WEBVIEW_AUTOMATION", "true")
                .stderr(Stdio::null()),
        );
        let pid_file = desktop.home().join(format!("{port}.pid"));
        let command_line = desktop.command_line(data, arguments, &pid_file);
        let options = json!({ "binary": "/usr/bin/env", "args": command_line });

        let runtime =
            runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities([("webkitgtk:browserOptions".into(), options)].into_iter().collect());
        let address = format!("http://127.0.0.1:{port}");
        let page = wait_for("the app", || {
            let connecting = async { timeout(PATIENCE, builder.connect(&address)).await };
            runtime.block_on(connecting).expect("the app to open a page")
        });

        let pid = fs::read_to_string(pid_file).expect("the app's process id").trim().to_owned();
        let id = desktop.window_of(&pid);
        let window = Self { desktop, pid, id, page, runtime, _driver: driver };
        window.wait_for(".screen");
        window.activate();
        window
    }

    /// Runs the body of a function in the page. It may return a promise.
    #[track_caller]
    pub fn script<T: DeserializeOwned>(&self, body: &str, arguments: &[Value]) -> T {
        match self.try_script(body, arguments) {
            Ok(value) => value,
            Err(error) => panic!("{body}: {error}"),
        }
    }

    fn try_script<T: DeserializeOwned>(
        &self,
        body: &str,
        arguments: &[Value],
    ) -> anyhow::Result<T> {
        let script = format!("{PAGE_HELPERS}\n{body}");
        let running =
            async { timeout(PATIENCE, self.page.execute(&script, arguments.to_vec())).await };
        Ok(serde_json::from_value(self.runtime.block_on(running)??)?)
    }

    /// Waits until a JavaScript expression is true.
    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        wait_for(condition, || match self.try_script(&format!("return !!({condition})"), &[]) {
            Ok(true) => Ok(()),
            other => Err((other, self.try_script::<String>("return document.body.innerText", &[]))),
        });
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        self.wait_until(&format!("document.querySelector({})", json!(selector)));
    }

    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, text: &str) {
        self.wait_until(&format!("page.text({}).includes({})", json!(selector), json!(text)));
    }

    /// Waits for every animation that has an end.
    pub fn settle(&self) {
        self.wait_until("page.isStill()");
    }

    /// The text of everything that matches.
    pub fn text(&self, selector: &str) -> String {
        self.script("return page.text(arguments[0])", &[json!(selector)])
    }

    pub fn count(&self, selector: &str) -> usize {
        self.script("return page.all(arguments[0]).length", &[json!(selector)])
    }

    /// The accessible name of what has the focus.
    pub fn focused(&self) -> String {
        self.script("return page.name(document.activeElement)", &[])
    }

    /// What the selector matches that is cut off or out of sight.
    pub fn out_of_sight(&self, selector: &str) -> Vec<String> {
        self.settle();
        self.script("return page.outOfSight(arguments[0])", &[json!(selector)])
    }

    /// Fails if axe-core finds a breach of WCAG 2.1 AA.
    #[track_caller]
    pub fn check_accessibility(&self) {
        if self.script("return !window.axe", &[]) {
            let home = env::var("HOME").unwrap_or_default();
            let tools = env::var("MIKLA_TOOLS").unwrap_or(format!("{home}/.cache/mikla"));
            let axe = fs::read_to_string(format!("{tools}/node/node_modules/axe-core/axe.min.js"));
            self.script::<Value>(&axe.expect("axe-core, which ./x test installs"), &[]);
        }
        self.settle();
        let breaches: Vec<String> = self.script("return page.breaches()", &[]);
        assert!(breaches.is_empty(), "{breaches:#?}");
    }

    /// The tiles of each row, with `_` for an empty one.
    pub fn rows(&self) -> Vec<String> {
        self.script("return page.rows((tile) => tile.dataset.tile || '_')", &[])
    }

    /// The marks of each row that has them: `G` correct, `Y` present, `-` absent.
    pub fn marks(&self) -> Vec<String> {
        let letters = json!({ "correct": "G", "present": "Y", "absent": "-" });
        self.script(
            "return page.rows((tile) => arguments[0][tile.dataset.mark]).filter(Boolean)",
            &[letters],
        )
    }

    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", "--delay", "8", "--", text]);
    }

    /// Keys by their X names, such as `ctrl+r Return`.
    pub fn press(&self, keys: &str) {
        self.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    /// Clicks the control whose accessible name starts with `name`.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.click_found("page.control(arguments[0])", name);
    }

    #[track_caller]
    pub fn click_on(&self, selector: &str) {
        self.click_found("document.querySelector(arguments[0])", selector);
    }

    #[track_caller]
    fn click_found(&self, element: &str, argument: &str) {
        let script = format!("return page.reach({element})");
        let [x, y] =
            wait_for(argument, || self.try_script::<[u32; 2]>(&script, &[json!(argument)]));
        let (x, y) = (x.to_string(), y.to_string());
        self.xdotool(&["mousemove", "--window", &self.id, &x, &y, "click", "--delay", "0", "1"]);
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

    /// Closes the window as a player would.
    pub fn quit(self) {
        self.activate();
        self.press("alt+F4");
        self.wait_for_exit();
    }

    pub fn kill(self) {
        signal("KILL", &self.pid);
        self.wait_for_exit();
    }

    fn wait_for_exit(&self) {
        let stat = || fs::read_to_string(format!("/proc/{}/stat", self.pid));
        wait_until_eq(|| stat().map_or(true, |stat| stat.contains(") Z ")), true);
    }

    fn xdotool(&self, arguments: &[&str]) {
        self.desktop.run("xdotool", arguments);
    }
}
