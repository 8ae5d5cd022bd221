use std::{
    cell::RefCell,
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    ops::Deref,
    process::Stdio,
};

use anyhow::{Context, ensure};
use mikla_rig::process::free_port;
use serde_json::{Value, json};

use crate::{Desktop, Page, Process, wait::PATIENCE, wait_for, window::OnDesktop};

/// Firefox filling a desktop's screen. It gets real keys, so its own shortcuts are in play.
pub struct Firefox<'a> {
    page: Page<'a>,
    _process: Process,
}

impl<'a> Deref for Firefox<'a> {
    type Target = Page<'a>;

    fn deref(&self) -> &Page<'a> {
        &self.page
    }
}

impl Drop for Firefox<'_> {
    fn drop(&mut self) {
        self.check_errors();
    }
}

impl<'a> Firefox<'a> {
    pub fn at(desktop: &'a Desktop, url: &str) -> Self {
        let (profile, port) = (desktop.home().join("firefox"), free_port());
        let preferences = format!(
            "user_pref('marionette.port', {port}); user_pref('network.dns.disabled', true);"
        );
        fs::create_dir(&profile)
            .and_then(|()| fs::write(profile.join("user.js"), preferences))
            .expect("a profile");
        let process = Process::start(
            desktop
                .command("firefox-esr")
                .args(["--marionette", "--no-remote", "--profile"])
                .arg(profile)
                .stderr(Stdio::null()),
        );
        let marionette = wait_for("Firefox", || Marionette::connect(port));
        for (command, parameters) in
            [("NewSession", json!({})), ("Navigate", json!({ "url": url }))]
        {
            marionette.ask(command, parameters).expect(command);
        }
        let window_id = desktop.window_of(&process.id().to_string(), "Firefox");
        desktop.run("xdotool", &["windowactivate", "--sync", &window_id]);
        marionette.ask("FullscreenWindow", json!({})).expect("the whole screen");
        let scripts = Box::new(move |script: &str, arguments: &[Value]| {
            let script = json!({ "script": script, "args": arguments });
            Ok(marionette.ask("ExecuteScript", script)?["value"].take())
        });
        let page = Page::new(OnDesktop { desktop, window_id, scripts });
        page.wait_until_live();
        page.keep_errors();
        Self { page, _process: process }
    }
}

/// Firefox's own remote control, since Debian has no geckodriver. A message is `LENGTH:JSON`.
struct Marionette(RefCell<BufReader<TcpStream>>);

impl Marionette {
    fn connect(port: u16) -> anyhow::Result<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let marionette = Self(RefCell::new(BufReader::new(stream)));
        marionette.read().context("its greeting")?;
        Ok(marionette)
    }

    fn ask(&self, command: &str, parameters: Value) -> anyhow::Result<Value> {
        let message = json!([0, 1, format!("WebDriver:{command}"), parameters]).to_string();
        self.0
            .borrow_mut()
            .get_mut()
            .write_all(format!("{}:{message}", message.len()).as_bytes())?;
        let (_, _, error, answer): (u8, u8, Value, Value) = serde_json::from_value(self.read()?)?;
        ensure!(error.is_null(), "{error}");
        Ok(answer)
    }

    fn read(&self) -> anyhow::Result<Value> {
        let (mut stream, mut length) = (self.0.borrow_mut(), Vec::new());
        stream.read_until(b':', &mut length)?;
        let mut message = vec![0; str::from_utf8(&length)?.trim_end_matches(':').parse()?];
        stream.read_exact(&mut message)?;
        Ok(serde_json::from_slice(&message)?)
    }
}
