//! The Effects that a desktop and a phone run differently.

use mikla_core::app::{
    Report,
    reminder::{Effect, Trouble},
    updates,
};
use tauri::AppHandle;

/// Each platform's `launch` gives its own to the host. Any of them may wait.
#[derive(Clone, Copy)]
pub struct Platform {
    pub share: fn(&AppHandle, String) -> Report,
    /// Runs the tray, the start at login, or scheduled notifications.
    pub run_reminder_effect: fn(&AppHandle, Effect) -> Result<(), Trouble>,
    /// `None` in a build that cannot update itself.
    pub run_update_effect: Option<fn(&AppHandle, updates::Effect) -> updates::Status>,
    pub vibrate: fn(&AppHandle, &[u32]),
    /// Asks the system for what it takes to reach this URL.
    pub before_connecting: fn(&AppHandle, &str),
    /// Asks it for the packets of discovery, or for them no longer. `None` where it gives none.
    pub allow_multicast: Option<fn(&AppHandle, bool)>,
}
