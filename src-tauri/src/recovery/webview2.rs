//! Windows: WebView2's renderer can end, and so can the browser process behind it.

use std::sync::atomic::{AtomicBool, Ordering};

use tauri::{AppHandle, ExitRequestApi, Manager, WebviewWindow};
use webview2_com::{
    Microsoft::Web::WebView2::Win32::{
        COREWEBVIEW2_PROCESS_FAILED_KIND, COREWEBVIEW2_PROCESS_FAILED_KIND_BROWSER_PROCESS_EXITED,
        COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED,
        COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_UNRESPONSIVE,
    },
    ProcessFailedEventHandler,
};

use super::{recover, reload};

/// The last window is being closed so that a new one can take its place.
static IS_REPLACING: AtomicBool = AtomicBool::new(false);

#[allow(unsafe_code, reason = "WebView2 has only a COM interface for this")]
pub fn watch(window: &WebviewWindow) -> tauri::Result<()> {
    let app = window.app_handle().clone();
    window.with_webview(move |view| {
        let handler = ProcessFailedEventHandler::create(Box::new(move |_, failure| {
            let mut kind = COREWEBVIEW2_PROCESS_FAILED_KIND::default();
            if let Some(failure) = failure {
                // SAFETY: the event's arguments are alive for the call, and so is `kind`.
                unsafe { failure.ProcessFailedKind(&mut kind) }?;
                on_failure(&app, kind);
            }
            Ok(())
        }));
        // SAFETY: this is the web view's own thread. It keeps the handler for as long as it lives.
        let added = unsafe {
            view.controller().CoreWebView2().and_then(|it| it.add_ProcessFailed(&handler, &mut 0))
        };
        if let Err(error) = added {
            tracing::error!(%error, "the web view's processes are not watched");
        }
    })
}

fn on_failure(app: &AppHandle, kind: COREWEBVIEW2_PROCESS_FAILED_KIND) {
    match kind {
        COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED => {
            recover(app, "the renderer has ended", reload)
        }
        COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_UNRESPONSIVE => {
            recover(app, "the renderer hung", replace_window)
        }
        COREWEBVIEW2_PROCESS_FAILED_KIND_BROWSER_PROCESS_EXITED => {
            recover(app, "the browser process has ended", replace_window)
        }
        // WebView2 starts its other processes again by itself.
        _ => tracing::warn!(?kind, "a process of the web view has failed"),
    }
}

fn replace_window(app: &AppHandle) {
    if let Some(window) = app.get_webview_window("main") {
        IS_REPLACING.store(true, Ordering::Relaxed);
        if let Err(error) = window.destroy() {
            tracing::error!(%error, "the window was not replaced");
        }
    }
}

/// For the request to exit that follows the closing of the last window.
pub fn reopen_if_replaced(exit: &ExitRequestApi, reopen: impl FnOnce()) {
    if IS_REPLACING.swap(false, Ordering::Relaxed) {
        exit.prevent_exit();
        reopen();
    }
}
