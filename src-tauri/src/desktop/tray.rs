//! The tray icon, which keeps the app running with its window closed.

use mikla_core::app::reminder::TrayMenu;
use tauri::{
    AppHandle,
    menu::MenuBuilder,
    tray::{MouseButton, MouseButtonState, TrayIconBuilder, TrayIconEvent},
};

use super::{foreground::show_window, quit};

const ID: &str = "mikla";

pub fn is_shown(app: &AppHandle) -> bool {
    app.tray_by_id(ID).is_some()
}

pub fn set(app: &AppHandle, menu: Option<TrayMenu>) -> tauri::Result<()> {
    let Some(TrayMenu { open, quit }) = menu else {
        // An icon must be dropped on the thread that made it.
        let handle = app.clone();
        return app.run_on_main_thread(move || drop(handle.remove_tray_by_id(ID)));
    };
    let menu = MenuBuilder::new(app).text("open", open).text("quit", quit).build()?;
    if let Some(tray) = app.tray_by_id(ID) {
        return tray.set_menu(Some(menu));
    }
    let mut tray = TrayIconBuilder::with_id(ID)
        .tooltip("Mikla")
        .menu(&menu)
        .show_menu_on_left_click(cfg!(target_os = "macos"))
        .on_menu_event(|app, chosen| match chosen.id().as_ref() {
            "quit" if quit::ask_first(app) => {}
            "quit" => app.exit(0),
            _ => show_window(app),
        })
        .on_tray_icon_event(|tray, event| {
            if let TrayIconEvent::Click {
                button: MouseButton::Left,
                button_state: MouseButtonState::Up,
                ..
            } = event
            {
                show_window(tray.app_handle());
            }
        });
    if let Some(icon) = app.default_window_icon() {
        tray = tray.icon(icon.clone());
    }
    tray.build(app).map(drop)
}
