//! Playing Numble on a page.

use crate::{Desktop, Page, Window, wait_until_eq};

/// The answer on a [`Desktop`]'s default date, and wrong guesses of its shape.
pub const ANSWER: &str = "21*6=126";
pub const MISSES: [&str; 6] =
    ["99+1=100", "62*2=124", "97+3=100", "96+4=100", "95+5=100", "94+6=100"];

/// A first launch, with the help read and closed.
pub fn first_launch(desktop: &Desktop) -> Window<'_> {
    let window = desktop.launch(&["numble"]);
    close_dialog(&window);
    window
}

pub fn close_dialog(page: &Page) {
    page.wait_for("dialog[open]");
    page.press("Escape");
    wait_until_eq(|| page.count("dialog"), 0);
}

/// Types a guess and waits for its marks.
pub fn guess(page: &Page, equation: &str) {
    let before = page.marks().len();
    page.type_text(equation);
    page.press("Return");
    wait_until_eq(|| page.marks().len(), before + 1);
}
