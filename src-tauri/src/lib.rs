//! The shell: it opens the window, passes Events to the core, and carries out its Effects.

mod commands;
#[cfg(desktop)]
mod desktop;
mod files;
mod host;
mod log;
mod network;
mod notifications;
#[cfg(mobile)]
mod phone;
mod storage;
mod window;
mod workers;

#[cfg(desktop)]
use desktop as platform;
#[cfg(mobile)]
use phone as platform;
use tauri::{AppHandle, Manager, RunEvent};

use crate::host::Host;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_notification::init())
        .invoke_handler(tauri::generate_handler![commands::connect, commands::send]);
    if let Err(error) = platform::launch(builder, tauri::generate_context!()) {
        tracing::error!(error, "could not start");
        eprintln!("Mikla could not start: {error}");
        std::process::exit(1);
    }
}

fn on_run_event(app: &AppHandle, event: RunEvent) {
    let Some(host) = app.try_state::<Host>() else { return };
    match event {
        RunEvent::Exit => host.finish_saving(),
        // Elsewhere a link comes on the command line.
        #[cfg(any(mobile, target_os = "macos"))]
        RunEvent::Opened { urls } => {
            urls.into_iter().for_each(|url| host.tell(mikla_core::app::Event::Link(url.into())));
            #[cfg(desktop)]
            desktop::come_forward(app);
        }
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => desktop::come_forward(app),
        _ => {}
    }
}
