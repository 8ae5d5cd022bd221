use std::{fs, ops::Deref, path::PathBuf, process::Stdio};

use serde_json::{Value, json};

use crate::{Desktop, Page, page::Driver, web_driver::WebDriver, window::OnDesktop};

/// WebKitGTK's MiniBrowser, which has Safari's engine. It gets real keys.
pub struct WebKit<'a>(Page<'a>);

impl<'a> Deref for WebKit<'a> {
    type Target = Page<'a>;

    fn deref(&self) -> &Page<'a> {
        &self.0
    }
}

impl Drop for WebKit<'_> {
    fn drop(&mut self) {
        self.check_errors();
    }
}

impl<'a> WebKit<'a> {
    pub fn at(desktop: &'a Desktop, url: &str) -> Self {
        let options =
            json!({ "binary": program(), "args": ["--automation", "--geometry=800x900"] });
        let driver = WebDriver::start(
            desktop
                .command("WebKitWebDriver")
                .env("WEBKIT_DISABLE_COMPOSITING_MODE", "1")
                // As the app does, for a fault of WebKit on Linux alone.
                .env("JSC_useConcurrentJIT", "0")
                .stderr(Stdio::null()),
            json!({ "webkitgtk:browserOptions": options }),
        );
        driver.post("url", json!({ "url": url }));
        let window_id = desktop.find_window(&["--class", "MiniBrowser"]);
        desktop.run("xdotool", &["windowactivate", "--sync", &window_id]);
        let scripts = Box::new(move |script: &str, given: &[Value]| driver.run(script, given));
        let page = Page::new(UnderToolbar(OnDesktop { desktop, window_id, scripts }));
        page.wait_until_live();
        page.keep_errors();
        Self(page)
    }
}

/// Debian keeps it in a folder for each processor.
fn program() -> PathBuf {
    let folders = fs::read_dir("/usr/lib").into_iter().flatten().flatten();
    let mut programs = folders.map(|folder| folder.path().join("webkit2gtk-4.1/MiniBrowser"));
    programs.find(|program| program.exists()).expect("MiniBrowser, which ./x test installs")
}

struct UnderToolbar<'a>(OnDesktop<'a>);

impl Driver for UnderToolbar<'_> {
    fn run(&self, script: &str, arguments: &[Value]) -> anyhow::Result<Value> {
        self.0.run(script, arguments)
    }

    fn type_text(&self, text: &str) {
        self.0.type_text(text);
    }

    fn press(&self, keys: &str) {
        self.0.press(keys);
    }

    /// The page ends where the window does.
    fn click_at(&self, x: u32, y: u32) {
        let shape = self.0.desktop.run("xdotool", &["getwindowgeometry", &self.0.window_id]);
        let window = shape.trim().rsplit('x').next().and_then(|height| height.parse::<u32>().ok());
        let page = self.run("return innerHeight", &[]).expect("the page's height");
        let toolbar = window.expect("a height") - page.as_u64().expect("a height") as u32;
        self.0.click_at(x, y + toolbar);
    }
}
