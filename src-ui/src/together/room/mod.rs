//! A live room: setting it up, the host's wall, a player's own board, and the standings.

mod change;
mod lessons;
mod lobby;
mod page;
mod play;
mod rules;
mod settings;
mod setup;
mod standings;
mod wall;

pub use change::ChangeRoom;
pub use lessons::{Lessons, Library};
pub use page::RoomPage;
pub use setup::RoomSetup;
