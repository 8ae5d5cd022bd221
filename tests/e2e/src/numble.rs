//! Playing Numble on a page.

use std::{sync::LazyLock, time::SystemTime};

use mikla_core::numble::PuzzleNumber;

use crate::{Desktop, Page, Window, wait_until_eq};

/// The answer on a [`Desktop`]'s default date, and wrong guesses of its shape.
pub const ANSWER: &str = "21*6=126";
pub const MISSES: [&str; 6] =
    ["99+1=100", "62*2=124", "97+3=100", "96+4=100", "95+5=100", "94+6=100"];

/// The daily of the real date. A server lists only recent ones, and its clock is not set.
pub struct Today {
    /// That morning, for a desktop's clock or a browser's.
    pub clock: &'static str,
    pub answer: String,
    pub miss: String,
}

pub fn today() -> Today {
    const FIRST_DAY_UNIX_S: u64 = 1_767_225_600;
    // A test that runs across midnight stays on its day.
    static START: LazyLock<SystemTime> = LazyLock::new(SystemTime::now);
    let now = START.duration_since(SystemTime::UNIX_EPOCH).expect("a clock after 1970").as_secs();
    let puzzle =
        PuzzleNumber::new(((now - FIRST_DAY_UNIX_S) / 86_400 + 1) as u32).expect("a puzzle");
    // No answer, nor its swap, comes again for years.
    let mut later = (puzzle.get() + 1..).filter_map(PuzzleNumber::new).map(PuzzleNumber::answer);
    let miss = later.find(|other| other.shape() == puzzle.answer().shape()).expect("a miss");
    let clock = format!("{} 09:00:00", puzzle.date()).leak();
    Today { clock, answer: puzzle.answer().to_string(), miss: miss.to_string() }
}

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

/// For the first time, when its help opens by itself.
pub fn open_variant(page: &Page, name: &str) {
    page.click("Ways to play");
    page.click(name);
    page.wait_for("dialog[open] .help-examples");
    close_dialog(page);
}

/// Types a guess and waits for its marks.
pub fn guess(page: &Page, equation: &str) {
    let before = page.marks().len();
    page.type_text(equation);
    page.press("Return");
    wait_until_eq(|| page.marks().len(), before + 1);
}
