//! All that the window may call.

use mikla_core::app::{Event, Now, View};
use tauri::{State, ipc::Channel};

use crate::host::Host;

/// Names the channel for Views that answer no Event of the window's. It follows the first paint.
#[tauri::command]
pub fn connect(host: State<Host>, views: Channel<View>) {
    tracing::info!("playable");
    host.connect(views);
}

#[tauri::command]
pub fn send(host: State<Host>, event: Event, now: Now) -> View {
    host.update(event, now)
}
