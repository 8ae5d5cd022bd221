//! Mikla drops a press that follows another too closely to be meant, so a test pauses as a person does.

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use crate::wait_until_eq;

/// A little over the limits in the UI's `guard.rs`.
const DOUBLE: Duration = Duration::from_millis(430);
const DOUBLE_PIXELS: u32 = 34;
const TYPING: Duration = Duration::from_millis(1_550);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Click { x: u32, y: u32, repeats: bool },
    Key(String),
    Letters,
}

#[derive(Default)]
pub(crate) struct Pace(RefCell<Option<(Input, Instant)>>);

impl Pace {
    /// Makes an input once it cannot be taken for the second half of the last one.
    pub fn make(&self, input: Input, make: impl FnOnce()) {
        self.pause_before(&input);
        make();
        self.0.replace(Some((input, Instant::now())));
    }

    /// Says whether it had to wait.
    pub fn pause_before(&self, input: &Input) -> bool {
        self.wait_after(DOUBLE, |last| match (last, input) {
            (&Input::Click { x, y, repeats }, &Input::Click { x: u, y: v, repeats: too }) => {
                x.abs_diff(u).max(y.abs_diff(v)) <= DOUBLE_PIXELS && !(repeats && too)
            }
            (Input::Key(_), _) => last == input,
            _ => false,
        })
    }

    /// Until an Enter can no longer be taken for the end of a word.
    pub fn stop_typing(&self) {
        self.wait_after(TYPING, |last| *last == Input::Letters);
    }

    fn wait_after(&self, pause: Duration, applies: impl Fn(&Input) -> bool) -> bool {
        let last = self.0.borrow();
        let recent = last.as_ref().filter(|(last, at)| applies(last) && at.elapsed() < pause);
        recent.inspect(|(_, at)| wait_until_eq(|| at.elapsed() >= pause, true)).is_some()
    }
}
