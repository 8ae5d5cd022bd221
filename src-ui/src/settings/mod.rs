//! The settings dialog, which Home and Numble share.

mod dialog;
mod language;
pub mod transfer;

pub use dialog::{SettingsDialog, SoundSwitches};
