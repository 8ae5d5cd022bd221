//! Playing Number Bubble on a page.

use std::ops::RangeInclusive;

use crate::Page;

/// Picks a level and waits for its grid.
pub fn start(page: &Page, level: &str) {
    page.click(level);
    page.wait_for("main:not(.lost) [data-cell='1']");
}

pub fn tap(page: &Page, cell: impl std::fmt::Display) {
    page.click_on(&format!("[data-cell='{cell}']"));
}

pub fn pop(page: &Page, numbers: RangeInclusive<u8>) {
    numbers.for_each(|number| tap(page, number));
}
