//! What Numble and Lingo show alike, each in its own dress: the archive, the coach and trends.

mod calendar;
mod coach;
mod trends;
pub mod wording;

pub use calendar::Calendar;
pub use coach::Coaching;
pub use trends::Trends;
