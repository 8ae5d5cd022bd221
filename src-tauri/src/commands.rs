//! All that the window may call. Events and Views travel as postcard's bytes.

use tauri::{AppHandle, State, ipc::Channel};

use crate::{host::Host, recovery};

/// Names the channel for Views that answer no Event of the window's. It follows the first paint.
#[tauri::command]
pub fn connect(host: State<Host>, views: Channel<Vec<u8>>) {
    tracing::info!("playable");
    host.connect(move |view| {
        let sent = postcard::to_allocvec(view).map(|bytes| views.send(bytes));
        if !matches!(sent, Ok(Ok(()))) {
            tracing::warn!(?sent, "the window missed a view");
        }
    });
}

#[tauri::command]
pub fn send(host: State<Host>, event: Vec<u8>) -> Result<Vec<u8>, String> {
    let (event, now) = postcard::from_bytes(&event).map_err(|error| error.to_string())?;
    postcard::to_allocvec(&host.update(event, now)).map_err(|error| error.to_string())
}

/// An error that nothing in the page has caught.
#[tauri::command]
pub fn page_error(app: AppHandle, cause: String, is_fatal: bool) {
    match is_fatal {
        true => recovery::recover(&app, &cause, recovery::reload),
        false => tracing::error!(cause, "an error in the page"),
    }
}

/// Takes buzzes and pauses in milliseconds.
#[tauri::command]
pub fn vibrate(host: State<Host>, pattern: Vec<u32>) {
    host.vibrate(pattern);
}
