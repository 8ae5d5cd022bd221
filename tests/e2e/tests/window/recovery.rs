//! A window whose page has stopped comes back.

use std::fs;

use mikla_e2e::{Desktop, Process, bubble, numble::*, wait_for, wait_until_eq};
use mikla_rig::process::signal;

/// An app with no WebDriver, whose session would end with the web process.
struct Unwatched<'a> {
    desktop: &'a Desktop,
    pid: String,
    _process: Process,
}

impl<'a> Unwatched<'a> {
    /// On a board with one guess.
    fn start(desktop: &'a Desktop) -> Self {
        let window = first_launch(desktop);
        guess(&window, MISSES[0]);
        window.quit();
        fs::remove_file(desktop.data().join("mikla.log")).expect("a log");
        let mut app = Self { desktop, _process: desktop.start(&[]), pid: String::new() };
        app.wait_for_pages(1);
        app.pid = fs::read_to_string(desktop.home().join("app.pid")).expect("an id").trim().into();
        app
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.desktop.data().join(name)).unwrap_or_default()
    }

    fn wait_for_pages(&self, count: usize) {
        wait_until_eq(|| self.file("mikla.log").matches("playable").count(), count);
    }

    fn web_process(&self) -> String {
        let found = self.desktop.run("pgrep", &["--parent", &self.pid, "WebKitWebProces"]);
        found.lines().next().expect("a web process").into()
    }

    /// Keys by their X names.
    fn press(&self, title: &str, keys: &[&str]) {
        let window = self.desktop.window_of(&self.pid, title);
        self.desktop
            .run("xdotool", &[&["windowactivate", "--sync", &window, "key"], keys].concat());
    }

    fn wait_in_save(&self, text: &str) {
        wait_for(text, || Some(self.file("save.json")).filter(|it| it.contains(text)).ok_or(()));
    }
}

#[test]
fn a_web_process_that_is_killed_or_hangs_is_replaced_on_the_same_board() {
    let desktop = Desktop::default();
    let app = Unwatched::start(&desktop);
    let variables = fs::read_to_string(format!("/proc/{}/environ", app.web_process())).unwrap();
    assert!(variables.contains("JSC_useConcurrentJIT=0"));
    app.press("^Mikla$", &["2", "1", "asterisk"]);
    app.wait_in_save("21*_=");
    signal("KILL", app.web_process());
    app.wait_for_pages(2);
    app.press("^Mikla$", &["6"]);
    app.wait_in_save("21*6=");

    signal("STOP", app.web_process());
    app.press("^Mikla$", &["a"]);
    app.wait_for_pages(3);
    app.press("^Mikla$", &["1", "2", "6", "Return"]);
    wait_until_eq(|| app.file("history.jsonl").contains(r#"["99+1=100","21*6=126"]"#), true);
    let log = app.file("mikla.log");
    assert!(log.contains("crashed or was killed") && log.contains("hung"), "{log}");
}

#[test]
fn a_third_stop_in_a_minute_is_told_and_the_next_try_is_at_home() {
    let desktop = Desktop::default();
    let app = Unwatched::start(&desktop);
    for pages in 1..=3 {
        app.wait_for_pages(pages);
        signal("KILL", app.web_process());
    }
    desktop.window_of(&app.pid, "keeps stopping");
    app.wait_for_pages(3);
    app.press("keeps stopping", &["Return"]);
    app.wait_for_pages(4);
    app.wait_in_save(r#""place": "home""#);
}

#[test]
fn a_panic_is_logged_and_the_grid_comes_back_paused() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["bubble"]);
    bubble::start(&window, "Daily grid");
    bubble::pop(&window, 1..=3);
    window.wait_for_text("[data-next]", "4");
    window.panic_at_next_element();
    window.press("p");
    window.wait_until("document.createElement.toString().includes('native code')");
    window.click("Resume");
    bubble::pop(&window, 4..=20);
    window.wait_for_text("dialog[open]", "no record");
    let [stop] = window.take_page_errors().try_into().expect("one stop");
    assert!(stop.contains("panicked at") && stop.contains("no more elements"), "{stop}");
}
