//! The player's own screen: their name, their devices, sync and recovery.

mod device_list;
mod devices;
mod prompt;
mod screen;
mod secrets;

pub use devices::refusal;
pub use screen::{PlayerDialog, PlayerRow};
