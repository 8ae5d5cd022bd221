//! A room: setting it up, the host's screen, a player's own board, and the report.

mod awake;
mod change;
mod controls;
mod friends;
mod lessons;
mod lists;
mod lobby;
mod page;
mod play;
mod players;
mod podium;
mod report;
mod reveal;
mod rules;
mod settings;
mod setup;
mod sounds;
mod standings;
mod time;
mod wall;
mod wording;

pub use change::ChangeRoom;
pub use friends::{InvitingPage, NewDuel};
pub use lessons::{Lessons, Library};
pub use lists::{ReportsPage, RoomLists};
pub use page::{FarewellPage, RoomPage};
pub use report::ReportPage;
pub use setup::RoomSetup;
