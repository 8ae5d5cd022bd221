//! Players who queue, play ranked matches and queue again, and check all that they are sent.
//!
//! Each is the app's own `Session` on a real WebSocket. They all share one thread.

mod audit;
mod control;
mod dailies;
mod player;
mod shared;
mod together;

pub use control::{LoadGenerator, Sample};
pub use dailies::REPORTERS;
pub use shared::{Counts, Pace, Taps};
