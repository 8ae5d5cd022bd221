//! Shows the window at a second launch, or from the tray.

use std::{
    path::PathBuf,
    sync::{Mutex, PoisonError},
    thread,
};

use tauri::{AppHandle, Manager};

use crate::window;

pub struct DataFolder {
    pub path: PathBuf,
    /// The command line named it.
    pub is_chosen: bool,
}

/// Shows the window, or opens it if the app began in the tray. That takes a thread of its own,
/// since on Windows a window that is built inside an event handler deadlocks.
pub fn show_window(app: &AppHandle) {
    let app = app.clone();
    thread::spawn(move || show_or_open(&app));
}

fn show_or_open(app: &AppHandle) {
    // A double click on the tray must not open two.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let shown = match app.get_webview_window("main") {
        Some(window) => {
            window.unminimize().and(window.show()).and(window.set_focus()).map_err(Into::into)
        }
        None => window::open(app, &app.state::<DataFolder>().path),
    };
    if let Err(error) = shown {
        tracing::warn!(error, "the window was not shown");
    }
}
