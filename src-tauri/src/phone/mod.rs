//! Android and iOS: the share sheet, and reminders that the system keeps.

mod schedule;

use std::error::Error;

use mikla_core::app::{
    Event, Report,
    reminder::{Effect, Trouble},
};
use tauri::{AppHandle, Builder, Context, Manager, RunEvent, Wry};
use tauri_plugin_sharekit::{ShareExt, ShareTextOptions};

use crate::{clipboard, host::Host, log, platform::Platform, window};

const PLATFORM: Platform = Platform { share, run_reminder_effect };

pub fn launch(builder: Builder<Wry>, context: Context) -> Result<(), Box<dyn Error>> {
    builder
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_sharekit::init())
        .setup(|app| {
            let folder = app.path().app_data_dir()?;
            log::start(&folder);
            Host::start(app.handle(), PLATFORM, &folder, None, None)?;
            window::open(app.handle(), &folder)
        })
        .build(context)?
        .run(on_run_event);
    Ok(())
}

fn on_run_event(app: &AppHandle, event: RunEvent) {
    let Some(host) = app.try_state::<Host>() else { return };
    match event {
        RunEvent::Exit => host.finish_saving(),
        RunEvent::Opened { urls } => {
            urls.into_iter().for_each(|url| host.dispatch(Event::Link(url.into())));
        }
        _ => {}
    }
}

fn run_reminder_effect(app: &AppHandle, effect: Effect) -> Result<(), Trouble> {
    if let Effect::Schedule(schedule) = effect {
        schedule::replace(app, schedule);
    }
    Ok(())
}

/// The plugin reports a dismissed sheet as an error, so that too ends on the clipboard.
fn share(app: &AppHandle, text: String) -> Report {
    let sheet = |window| app.share().share_text(window, text.clone(), ShareTextOptions::default());
    match app.get_webview_window("main").map(sheet) {
        Some(Ok(())) => Report::Shared,
        _ => clipboard::copy(app, text),
    }
}
