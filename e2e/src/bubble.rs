//! Playing Number Bubble in a window.

use std::ops::RangeInclusive;

use crate::Window;

/// Picks a level and waits for its grid.
pub fn start(window: &Window, level: &str) {
    window.click(level);
    window.wait_for("main:not(.lost) [data-cell='1']");
}

pub fn tap(window: &Window, cell: impl std::fmt::Display) {
    window.click_on(&format!("[data-cell='{cell}']"));
}

pub fn pop(window: &Window, numbers: RangeInclusive<u8>) {
    numbers.for_each(|number| tap(window, number));
}
