use mikla_core::app::Report;
use tauri::{AppHandle, Builder, Manager, Wry};
use tauri_plugin_sharekit::{ShareExt, ShareTextOptions};

use crate::{clipboard, network};

/// The plugin's error for a sheet that the player closed. Most apps that take a text give it too.
const CANCELLED: &str = "Share cancelled";

pub fn add_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    builder.plugin(tauri_plugin_sharekit::init())
}

pub fn share(app: &AppHandle, text: String) -> Report {
    let sheet = |window| app.share().share_text(window, text.clone(), ShareTextOptions::default());
    match app.get_webview_window("main").map(sheet) {
        Some(Ok(())) => Report::Shared,
        Some(Err(error)) if error.to_string().contains(CANCELLED) => Report::Shared,
        _ => clipboard::copy(app, text),
    }
}

/// MainActivity.kt asks the player, once a launch. The session tries again by itself meanwhile.
pub fn before_connecting(app: &AppHandle, url: &str) {
    if let Some(window) = app.get_webview_window("main").filter(|_| network::is_local(url)) {
        let _ = window.eval("window.MiklaActivity?.askForLocalNetwork()");
    }
}

pub const ALLOW_MULTICAST: Option<fn(&AppHandle, bool)> = Some(|app, is_on| {
    if let Some(window) = app.get_webview_window("main") {
        let _ = window.eval(format!("window.MiklaActivity?.allowMulticast({is_on})"));
    }
});
