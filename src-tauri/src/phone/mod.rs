//! Android and iOS: the share sheet, and reminders that the system keeps.

mod schedule;

use std::error::Error;

use mikla_core::app::{
    Report,
    reminder::{Effect, Trouble},
};
use tauri::{AppHandle, Builder, Context, Manager, Wry};
use tauri_plugin_sharekit::{ShareExt, ShareTextOptions};

use crate::{host::Host, log, window};

pub fn launch(builder: Builder<Wry>, context: Context) -> Result<(), Box<dyn Error>> {
    builder
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_sharekit::init())
        .setup(|app| {
            let folder = app.path().app_data_dir()?;
            log::start(&folder);
            Host::start(app.handle(), &folder, None, None)?;
            window::open(app.handle(), &folder)
        })
        .build(context)?
        .run(crate::on_run_event);
    Ok(())
}

pub fn carry_out(app: &AppHandle, effect: Effect) -> Result<(), Trouble> {
    if let Effect::Schedule(schedule) = effect {
        schedule::replace(app, schedule);
    }
    Ok(())
}

/// The plugin reports a dismissed sheet as an error, so that too ends on the clipboard.
pub fn share(app: &AppHandle, text: String) -> Report {
    let sheet = |window| app.share().share_text(window, text.clone(), ShareTextOptions::default());
    match app.get_webview_window("main").map(sheet) {
        Some(Ok(())) => Report::Shared,
        _ => crate::host::copy(app, text),
    }
}
