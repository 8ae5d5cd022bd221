//! Playing Numble in a window.

use crate::{Desktop, Window, wait_until_eq};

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

pub fn close_dialog(window: &Window) {
    window.wait_for("dialog[open]");
    window.press("Escape");
    wait_until_eq(|| window.count("dialog"), 0);
}

/// Types a guess and waits for its marks.
pub fn guess(window: &Window, equation: &str) {
    let before = window.marks().len();
    window.type_text(equation);
    window.press("Return");
    wait_until_eq(|| window.marks().len(), before + 1);
}
