//! The Effects that a desktop and a phone run differently.

use mikla_core::app::{
    Report,
    reminder::{Effect, Trouble},
};
use tauri::AppHandle;

/// Each platform's `launch` gives its own to the host.
#[derive(Clone, Copy)]
pub struct Platform {
    pub share: fn(&AppHandle, String) -> Report,
    /// Runs the tray, the start at login, or scheduled notifications.
    pub run_reminder_effect: fn(&AppHandle, Effect) -> Result<(), Trouble>,
}
