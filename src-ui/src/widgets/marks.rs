//! Marks as the page names them, on Numble's board and on Lingo's.

use mikla_core::marks::Mark;

/// The value of `data-mark`.
pub fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Correct => "correct",
        Mark::Present => "present",
        Mark::Absent => "absent",
    }
}
