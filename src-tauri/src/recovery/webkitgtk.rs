//! Linux: the web process can end, or hang.

use std::cell::Cell;
use std::rc::Rc;

use tauri::{Manager, WebviewWindow};
use webkit2gtk::{WebProcessTerminationReason, WebViewExt, glib};

use super::{recover, reload};

/// WebKit calls a page unresponsive three seconds after an input. It then has this much longer.
const PATIENCE_SECONDS: u32 = 10;

pub fn watch(window: &WebviewWindow) -> tauri::Result<()> {
    let app = window.app_handle().clone();
    window.with_webview(move |view| {
        view.inner().connect_web_process_terminated(move |_, reason| {
            let cause = match reason {
                WebProcessTerminationReason::ExceededMemoryLimit => {
                    "the web process ran out of memory"
                }
                WebProcessTerminationReason::TerminatedByApi => "the web process hung",
                _ => "the web process crashed or was killed",
            };
            recover(&app, cause, reload);
        });
        let changes = Rc::new(Cell::new(0_u64));
        view.inner().connect_is_web_process_responsive_notify(move |view| {
            let (view, changes, this) = (view.clone(), changes.clone(), changes.get() + 1);
            changes.set(this);
            glib::timeout_add_seconds_local_once(PATIENCE_SECONDS, move || {
                if changes.get() == this && !view.is_web_process_responsive() {
                    view.terminate_web_process();
                }
            });
        });
    })
}
