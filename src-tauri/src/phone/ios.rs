use std::{sync::mpsc, time::Duration};

use mikla_core::app::Report;
use serde_json::json;
use tauri::{AppHandle, Builder, Manager, Wry};

use crate::clipboard;

/// A page that has not answered by then has no sheet to offer.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(2);

pub fn add_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    builder
}

/// The web view's own sheet. The share plugin's Swift entry point is not public, so a release
/// build would not link with it.
pub fn share(app: &AppHandle, text: String) -> Report {
    let script = format!("!!navigator.share?.({}).catch(() => {{}})", json!({ "text": text }));
    let (sender, answer) = mpsc::channel();
    if let Some(window) = app.get_webview_window("main") {
        let _ = window.eval_with_callback(script, move |opened| drop(sender.send(opened)));
    }
    match answer.recv_timeout(ANSWER_TIMEOUT).as_deref() {
        Ok("true") => Report::Shared,
        _ => clipboard::copy(app, text),
    }
}

/// iOS asks about the local network by itself, with the reason in Info.plist.
pub fn before_connecting(_: &AppHandle, _: &str) {}

/// It takes an entitlement that Apple grants on request.
pub const ALLOW_MULTICAST: Option<fn(&AppHandle, bool)> = None;
