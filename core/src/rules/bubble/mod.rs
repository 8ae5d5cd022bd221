//! Number Bubble: pop the numbers in order against the clock, past the bombs.

mod challenge;
mod daily;
mod game;
mod level;
mod rank;
mod records;
mod round;
mod share;
mod training;

pub use daily::DAILY_LEVEL;
pub(crate) use daily::daily_seed;
pub use game::{Game, State};
pub use level::Level;
pub use rank::{Rank, Score};
pub(crate) use records::Records;
pub use records::Win;
pub(crate) use round::COUNTDOWN_MS;
pub use round::{Cell, Loss, Round, Split, Status, Tap, Tapped};
pub(crate) use share::share_text;
pub use training::{Drill, Face, GRIDS_IN_SESSION, Order, Timing};
pub(crate) use training::{Session, Table};
