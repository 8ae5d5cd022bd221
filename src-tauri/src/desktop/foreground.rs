//! Shows the window at a second launch, or from the tray.

use std::path::PathBuf;

use tauri::{AppHandle, Manager};

use crate::window;

pub struct DataFolder(pub PathBuf);

/// Shows the window, or opens it if the app began in the tray.
pub fn show_window(app: &AppHandle) {
    let shown = match app.get_webview_window("main") {
        Some(window) => {
            window.unminimize().and(window.show()).and(window.set_focus()).map_err(Into::into)
        }
        None => window::open(app, &app.state::<DataFolder>().0),
    };
    if let Err(error) = shown {
        tracing::warn!(error, "the window was not shown");
    }
}
