//! The player's account on a server: agreeing to it, the session with it, devices and sync.

mod choice;
mod client;
mod consent;
mod dailies;
pub mod devices;
mod download;
mod matches;
mod messages;
mod render;
mod state;
mod switching;
mod sync;
mod upload;
mod view;

pub use consent::Servers;
pub(crate) use download::Merge;
pub use download::SyncedGames;
pub use messages::Event;
pub(crate) use messages::{Context, Cue, Effect, Input};
pub(crate) use state::{Account, Online};
pub use view::{Status, View};
