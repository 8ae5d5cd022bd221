use std::{fmt, fs, thread};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::{
    pace::{Input, Pace},
    tool, wait_for,
};

/// Helpers that every script run in the page can call.
const PAGE_HELPERS: &str = include_str!("page.js");

/// What the drivers say of a script whose page was left while it ran.
const NAVIGATED: [&str; 3] = ["navigat", "unload", "execution context"];

/// Every test ends with this, for the panics and the uncaught errors of its pages.
pub(crate) fn fail_on(errors: Vec<String>) {
    match thread::panicking() {
        true => eprintln!("{errors:#?}"),
        false => assert!(errors.is_empty(), "{errors:#?}"),
    }
}

/// The eyes and hands with which a page is used.
pub(crate) trait Driver {
    /// Runs the body of a function, and waits for the promise that it may return.
    fn run(&self, script: &str, arguments: &[Value]) -> anyhow::Result<Value>;
    fn type_text(&self, text: &str);
    fn press(&self, keys: &str);
    fn click_at(&self, x: u32, y: u32);
}

/// Mikla's page, in the app's window or in a browser.
pub struct Page<'a> {
    driver: Box<dyn Driver + 'a>,
    pace: Pace,
}

impl<'a> Page<'a> {
    pub(crate) fn new(driver: impl Driver + 'a) -> Self {
        Self { driver: Box::new(driver), pace: Pace::default() }
    }

    /// Runs the body of a function in the page. It may return a promise.
    #[track_caller]
    pub fn script<T: DeserializeOwned>(&self, body: &str, arguments: &[Value]) -> T {
        match self.try_script(body, arguments) {
            Ok(value) => value,
            Err(error) => panic!("{body}: {error}"),
        }
    }

    /// As [`script`](Self::script), or `None` if the page was left while the script ran.
    #[track_caller]
    fn poll<T: DeserializeOwned>(&self, body: &str, arguments: &[Value]) -> Option<T> {
        match self.try_script(body, arguments) {
            Ok(value) => value,
            Err(error) if NAVIGATED.iter().any(|sign| error.to_string().contains(sign)) => None,
            Err(error) => panic!("{body}: {error}"),
        }
    }

    /// What a failed wait reports. The page is read only if that is printed.
    fn state(&self) -> impl fmt::Debug {
        fmt::from_fn(|f| write!(f, "{:?}", self.try_script::<Value>("return page.state()", &[])))
    }

    fn try_script<T: DeserializeOwned>(
        &self,
        body: &str,
        arguments: &[Value],
    ) -> anyhow::Result<T> {
        Ok(serde_json::from_value(self.driver.run(&format!("{PAGE_HELPERS}\n{body}"), arguments)?)?)
    }

    /// From now on, for [`check_errors`](Self::check_errors).
    pub(crate) fn keep_errors(&self) {
        self.script::<Value>("page.keepErrors(); return null", &[]);
    }

    /// For a browser with no log to read.
    pub(crate) fn check_errors(&self) {
        if !thread::panicking() {
            fail_on(self.script("return page.errors()", &[]));
        }
    }

    /// Waits until a JavaScript expression is true. It fails at once if that throws.
    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        wait_for(condition, || match self.poll(&format!("return !!({condition})"), &[]) {
            Some(true) => Ok(()),
            _ => Err(self.state()),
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

    /// Waits for a screen that the wasm has drawn, not the one in a page's HTML.
    #[track_caller]
    pub fn wait_until_live(&self) {
        self.wait_for("body > .screen");
    }

    /// The next element that the wasm makes is a real panic, and then a real trap.
    pub fn panic_at_next_element(&self) {
        self.script::<()>(
            "document.createElement = () => { throw new Error('no more elements') }",
            &[],
        );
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

    #[track_caller]
    pub fn check_that_no_animation_leaks(&self) {
        assert_eq!(self.script::<Vec<String>>("return page.emptyAnimations()", &[]), [""; 0]);
    }

    /// Fails if axe-core finds a breach of any of its rules: WCAG 2.1 AA, and its best practices.
    #[track_caller]
    pub fn check_accessibility(&self) {
        self.check_rules(None);
    }

    /// Only the rules that a change of theme can break.
    #[track_caller]
    pub fn check_colours(&self) {
        self.check_rules(Some(&["color-contrast", "link-in-text-block"]));
    }

    #[track_caller]
    fn check_rules(&self, rules: Option<&[&str]>) {
        if self.script("return !window.axe", &[]) {
            let axe = fs::read_to_string(tool("node/node_modules/axe-core/axe.min.js"));
            self.script::<Value>(&axe.expect("axe-core, which ./x test installs"), &[]);
        }
        self.settle();
        let breaches: Vec<String> =
            self.script("return page.breaches(arguments[0])", &[json!(rules)]);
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
        self.pace.make(Input::Letters, || self.driver.type_text(text));
    }

    /// Keys by their X names, such as `ctrl+r Return`. Those after the first follow at once.
    pub fn press(&self, keys: &str) {
        let names = Vec::from_iter(keys.split(' '));
        if names.iter().any(|name| ["Return", "Escape", "space"].contains(name)) {
            self.wait_until("!document.querySelector('[data-arriving]')");
            if keys != "Escape" && self.count(":is(dialog, .lingo, .bubble) button:focus") > 0 {
                self.pace.stop_typing();
            }
        }
        self.pace.make(Input::Key(names[0].into()), || self.driver.press(keys));
    }

    /// As [`press`](Self::press), by someone who has not looked at the screen.
    pub fn press_blindly(&self, keys: &str) {
        self.driver.press(keys);
    }

    /// Clicks the control whose accessible name starts with `name`.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.aim_at(name, |x, y| self.driver.click_at(x, y));
    }

    #[track_caller]
    pub fn click_on(&self, selector: &str) {
        self.aim("document.querySelector(arguments[0])", selector, |x, y| {
            self.driver.click_at(x, y)
        });
    }

    #[track_caller]
    pub(crate) fn aim_at(&self, name: &str, click: impl FnOnce(u32, u32)) {
        self.aim("page.control(arguments[0])", name, click);
    }

    #[track_caller]
    fn aim(&self, element: &str, argument: &str, click: impl FnOnce(u32, u32)) {
        let script = format!("return page.reach({element})");
        let reach = || {
            wait_for(argument, || {
                self.poll(&script, &[json!(argument)]).ok_or_else(|| self.state())
            })
        };
        let (x, y, repeats) = reach();
        // It may have moved during a pause.
        let (x, y, repeats) = match self.pace.pause_before(&Input::Click { x, y, repeats }) {
            true => reach(),
            false => (x, y, repeats),
        };
        self.pace.make(Input::Click { x, y, repeats }, || click(x, y));
    }
}
