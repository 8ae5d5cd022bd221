//! Number Bubble: pop the numbers in order against the clock, past the bombs.

mod daily;
mod level;
mod rank;
mod records;
mod round;
mod share;

pub use daily::DAILY_LEVEL;
pub(crate) use daily::daily_seed;
pub use level::Level;
pub use rank::{Rank, Score};
pub use records::Win;
pub(crate) use records::{Finished, Records};
pub(crate) use round::COUNTDOWN_MS;
pub use round::{Cell, Loss, Round, Split, Status, Tap, Tapped};
pub(crate) use share::share_text;
