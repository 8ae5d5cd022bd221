//! The shell: it opens the window, passes Events to the core, and runs its Effects.

mod clipboard;
mod commands;
#[cfg(desktop)]
mod desktop;
mod files;
mod host;
mod hosting;
mod links;
mod log;
mod network;
mod notifications;
#[cfg(mobile)]
mod phone;
mod platform;
mod recovery;
mod storage;
mod window;
mod workers;

#[cfg(desktop)]
use desktop::launch;
#[cfg(mobile)]
use phone::launch;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = recovery::add_to(tauri::Builder::default())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_notification::init())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .invoke_handler(tauri::generate_handler![
            commands::connect,
            commands::page_error,
            commands::send,
            commands::vibrate
        ]);
    if let Err(error) = launch(builder, tauri::generate_context!()) {
        tracing::error!(error, "could not start");
        eprintln!("Mikla could not start: {error}");
        std::process::exit(1);
    }
}
