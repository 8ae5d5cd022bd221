use std::{
    cell::Cell,
    fs,
    ops::Deref,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    rc::Rc,
    thread,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    Page,
    network::Namespace,
    page::{Driver, fail_on},
    wait_until_eq,
    web_driver::WebDriver,
};

/// Makes the page's calendar start at `START`, and run on from there.
const SHIFT_DATE: &str = "{
    const Real = (window.RealDate ??= Date), shift = new Real(START) - Real.now();
    window.Date = class extends Real {
        constructor(...parts) { super(...(parts.length ? parts : [Real.now() + shift])); }
        static now() { return Real.now() + shift; }
    };
}";

/// A value of Chromium's preference for what it starts on.
const OPEN_THESE_PAGES: u8 = 4;

/// Headless Chromium with a new profile, as a 320×568 phone in Riga at Christmas 2026.
pub struct Chromium {
    page: Page<'static>,
    driver: Rc<WebDriver>,
    is_phone: Rc<Cell<bool>>,
    folder: TempDir,
}

impl Deref for Chromium {
    type Target = Page<'static>;

    fn deref(&self) -> &Page<'static> {
        &self.page
    }
}

impl Drop for Chromium {
    /// A request that failed is no fault of the page's: some tests take the network away.
    fn drop(&mut self) {
        if !thread::panicking() {
            let is_own = |entry: &Value| {
                (entry["source"] == "javascript" || entry["source"] == "console-api")
                    && !entry["message"].to_string().contains("Failed to fetch")
            };
            fail_on(
                self.log().into_iter().filter(is_own).map(|it| it["message"].to_string()).collect(),
            );
        }
    }
}

impl Chromium {
    /// A first visit.
    pub fn at(url: &str) -> Self {
        let browser = Self::with(json!({}));
        browser.visit(url);
        browser
    }

    /// With these of Chromium's preferences, on an empty page.
    pub fn with(mut preferences: Value) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        preferences["download.default_directory"] = json!(folder.path().join("downloads"));
        // Or it starts on its new tab page, which costs nearly as much as a visit to Mikla.
        preferences["session.restore_on_startup"] = json!(OPEN_THESE_PAGES);
        preferences["session.startup_urls"] = json!(["about:blank"]);
        let mut flags = Self::flags();
        // The address bar's popups are pages of their own, which cost as much to start as the browser.
        flags.push("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup".into());
        flags.push(format!("--user-data-dir={}", folder.path().join("profile").display()));
        let driver = Rc::new(WebDriver::start(
            Command::new("chromedriver").env("TMPDIR", folder.path()).stderr(Stdio::null()),
            json!({
                "goog:chromeOptions": { "args": flags, "prefs": preferences },
                "goog:loggingPrefs": { "browser": "SEVERE" },
            }),
        ));
        let is_phone = Rc::new(Cell::new(true));
        let page = Page::new(Fingers { driver: driver.clone(), is_phone: is_phone.clone() });
        let browser = Self { page, driver, is_phone, folder };
        browser.prepare_tab();
        browser
    }

    /// What keeps Chromium off the screen and off the network.
    pub fn flags() -> Vec<String> {
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
            --disable-background-networking --disable-component-update --no-proxy-server";
        // Chromium's sandbox does not start as root.
        let is_root = fs::metadata("/proc/self").is_ok_and(|this| this.uid() == 0);
        // A test's own network has nothing to keep Chromium from.
        let no_names = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
        let no_names = Namespace::current().is_none().then_some(no_names);
        flags
            .split(' ')
            .chain(no_names)
            .chain(is_root.then_some("--no-sandbox"))
            .map(String::from)
            .collect()
    }

    fn prepare_tab(&self) {
        self.devtools("Emulation.setTimezoneOverride", json!({ "timezoneId": "Europe/Riga" }));
        self.set_clock("2026-12-25T09:00:00");
        self.resize(320, 568);
    }

    /// A command of the DevTools protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        devtools(&self.driver, command, parameters)
    }

    /// Runs a script in every page of this tab from now on, before the page's own.
    pub fn on_each_load(&self, source: &str) {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    /// The local time at which each page starts from now on.
    pub fn set_clock(&self, time: &str) {
        self.on_each_load(&SHIFT_DATE.replace("START", &json!(time).to_string()));
    }

    /// A phone with a touch screen, or from 1,000 pixels on a computer with a mouse.
    pub fn resize(&self, width: u32, height: u32) {
        let is_phone = width < 1_000;
        self.is_phone.set(is_phone);
        let touch = json!({ "enabled": is_phone, "maxTouchPoints": 5 });
        self.devtools("Emulation.setTouchEmulationEnabled", touch);
        self.devtools(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone }),
        );
        if self.count(".screen") > 0 {
            self.wait_until(&format!("innerWidth === {width} && innerHeight === {height}"));
        }
    }

    pub fn go_to(&self, url: &str) {
        self.driver.post("url", json!({ "url": url }));
    }

    /// Opens a page of Mikla's, and waits for its wasm.
    pub fn visit(&self, url: &str) {
        self.go_to(url);
        self.wait_until_live();
    }

    pub fn reload(&self) {
        self.driver.post("refresh", json!({}));
        self.wait_until_live();
    }

    /// The name of the tab that is in use.
    pub fn tab(&self) -> String {
        self.driver.tab()
    }

    pub fn turn_to(&self, tab: &str) {
        self.driver.post("window", json!({ "handle": tab }));
    }

    pub fn visit_in_new_tab(&self, url: &str) {
        let tab = self.driver.post("window/new", json!({ "type": "tab" }));
        self.turn_to(tab["handle"].as_str().expect("the tab's name"));
        self.prepare_tab();
        self.visit(url);
    }

    /// `kind` is `touchStart` or `touchEnd`, and each finger has an id and a place.
    pub fn touch(&self, kind: &str, fingers: &[(u32, [u32; 2])]) {
        touch(&self.driver, kind, fingers);
    }

    /// Presses a control, and `gap` later what is then `offset` pixels beside that point.
    pub fn click_twice(&self, name: &str, gap: Duration, offset: [i32; 2]) {
        self.aim_at(name, |x, y| {
            let first = SystemTime::now();
            self.click_stamped([x, y], first);
            wait_until_eq(|| SystemTime::now() >= first + gap, true);
            let beside = [x.saturating_add_signed(offset[0]), y.saturating_add_signed(offset[1])];
            self.click_stamped(beside, first + gap);
        });
    }

    /// As a system does, which stamps a press however late a busy machine passes it on.
    fn click_stamped(&self, [x, y]: [u32; 2], at: SystemTime) {
        let timestamp = at.duration_since(UNIX_EPOCH).expect("a clock after 1970").as_secs_f64();
        if self.is_phone.get() {
            for (kind, points) in
                [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))]
            {
                let event = json!({ "type": kind, "touchPoints": points, "timestamp": timestamp });
                self.devtools("Input.dispatchTouchEvent", event);
            }
        } else {
            for kind in ["mousePressed", "mouseReleased"] {
                let event = json!({
                    "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": timestamp,
                });
                self.devtools("Input.dispatchMouseEvent", event);
            }
        }
    }

    /// Sets media features, such as `("forced-colors", "active")`.
    pub fn emulate(&self, features: &[(&str, &str)]) {
        let features = features.iter().map(|(name, value)| json!({ "name": name, "value": value }));
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": Vec::from_iter(features) }),
        );
    }

    /// The pixels of an element, as a PNG in base 64.
    pub fn picture_of(&self, selector: &str) -> String {
        self.settle();
        let clip: Value = self.script(
            "const { x, y, width, height } = document.querySelector(arguments[0]).getBoundingClientRect();
             return { x, y, width, height, scale: 1 }",
            &[json!(selector)],
        );
        self.devtools("Page.captureScreenshot", json!({ "clip": clip }))["data"].to_string()
    }

    pub fn clipboard(&self) -> String {
        let permissions =
            json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] });
        self.devtools("Browser.grantPermissions", permissions);
        self.script("return navigator.clipboard.readText()", &[])
    }

    pub fn downloads(&self) -> PathBuf {
        self.folder.path().join("downloads")
    }

    /// The errors that the console has shown since the last call: panics and refusals among them.
    pub fn errors(&self) -> Vec<String> {
        self.log().iter().map(|entry| entry["message"].to_string()).collect()
    }

    fn log(&self) -> Vec<Value> {
        let entries = self.driver.post("se/log", json!({ "type": "browser" }));
        entries.as_array().cloned().unwrap_or_default()
    }

    pub fn screenshot(&self, path: &Path) {
        self.settle();
        let picture = self.devtools("Page.captureScreenshot", json!({}))["data"].take();
        let decode = "return [...atob(arguments[0])].map((byte) => byte.charCodeAt(0))";
        fs::write(path, self.script::<Vec<u8>>(decode, &[picture])).expect("a screenshot");
    }
}

#[track_caller]
fn devtools(driver: &WebDriver, command: &str, parameters: Value) -> Value {
    driver.post("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
}

fn touch(driver: &WebDriver, kind: &str, fingers: &[(u32, [u32; 2])]) {
    let points =
        Vec::from_iter(fingers.iter().map(|(id, [x, y])| json!({ "id": id, "x": x, "y": y })));
    devtools(driver, "Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
}

/// Input that enters Chromium where the system's would.
struct Fingers {
    driver: Rc<WebDriver>,
    is_phone: Rc<Cell<bool>>,
}

impl Fingers {
    fn act(&self, source: Value) {
        self.driver.post("actions", json!({ "actions": [source] }));
    }
}

impl Driver for Fingers {
    fn run(&self, script: &str, arguments: &[Value]) -> anyhow::Result<Value> {
        self.driver.run(script, arguments)
    }

    fn type_text(&self, text: &str) {
        let strokes = |key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        let actions: Vec<_> = text.chars().flat_map(strokes).collect();
        self.act(json!({ "type": "key", "id": "keyboard", "actions": actions }));
    }

    fn press(&self, keys: &str) {
        let code = |key| match key {
            "BackSpace" => '\u{e003}',
            "Return" => '\u{e006}',
            "Escape" => '\u{e00c}',
            _ => panic!("{key} has no WebDriver code here"),
        };
        self.type_text(&keys.split(' ').map(code).collect::<String>());
    }

    fn click_at(&self, x: u32, y: u32) {
        if self.is_phone.get() {
            touch(&self.driver, "touchStart", &[(0, [x, y])]);
            return touch(&self.driver, "touchEnd", &[]);
        }
        let actions = json!([
            { "type": "pointerMove", "x": x, "y": y },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        self.act(json!({ "type": "pointer", "id": "mouse", "actions": actions }));
    }
}
