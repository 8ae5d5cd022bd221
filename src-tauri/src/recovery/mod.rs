//! Brings back a window whose page has stopped. The core is in this process, and has lost nothing.

#[cfg(target_os = "linux")]
mod webkitgtk;
#[cfg(windows)]
mod webview2;

use std::{
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use mikla_core::{
    app::{Event, Route},
    texts,
};
use tauri::{AppHandle, Builder, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, MessageDialogButtons, MessageDialogKind};
#[cfg(target_os = "linux")]
pub use webkitgtk::watch;
#[cfg(windows)]
pub use webview2::{reopen_if_replaced, watch};

use crate::host::Host;

/// This many stops within that time are no accident, so the player is told.
const REPEATED: (usize, Duration) = (3, Duration::from_secs(60));
/// Where Tauri serves the page.
const PAGE: &str = match cfg!(any(windows, target_os = "android")) {
    true => "http://tauri.localhost",
    false => "tauri://localhost",
};

#[derive(Default)]
struct Stops(Mutex<Vec<Instant>>);

pub fn add_to(builder: Builder<Wry>) -> Builder<Wry> {
    #[cfg(target_vendor = "apple")]
    let builder = builder.on_web_content_process_terminate(|view| {
        recover(view.app_handle(), "the web process has ended", reload)
    });
    builder.manage(Stops::default())
}

/// Apple's web views are watched by [`add_to`], and Android's by its activity.
#[cfg(not(any(target_os = "linux", windows)))]
pub fn watch(_: &tauri::WebviewWindow) -> tauri::Result<()> {
    Ok(())
}

pub fn recover(app: &AppHandle, cause: &str, remedy: fn(&AppHandle)) {
    tracing::error!(cause, "the page has stopped");
    app.state::<Host>().disconnect();
    match app.state::<Stops>().note_and_is_repeated() {
        true => ask(app, remedy),
        false => remedy(app),
    }
}

/// By its address, since a page that died before it was shown leaves nothing to reload.
pub fn reload(app: &AppHandle) {
    let Some((window, page)) = app.get_webview_window("main").zip(PAGE.parse().ok()) else {
        return;
    };
    if let Err(error) = window.navigate(page) {
        tracing::error!(%error, "the page was not loaded again");
    }
}

/// It tries again at Home, in case the screen that was open is the cause.
fn ask(app: &AppHandle, remedy: fn(&AppHandle)) {
    let language = app.state::<Host>().settings().language();
    let [again, quit] = [language.text(texts::ONLINE_RETRY), language.text(texts::STOPPED_QUIT)];
    let dialog = app.dialog().message(language.text(texts::STOPPED_IN_APP));
    let dialog = dialog.title(language.text(texts::STOPPED)).kind(MessageDialogKind::Error);
    let buttons = MessageDialogButtons::OkCancelCustom(again.into(), quit.into());
    let app = app.clone();
    dialog.buttons(buttons).show(move |tries_again| match tries_again {
        true => {
            app.state::<Host>().dispatch(Event::Open(Route::Home));
            remedy(&app);
        }
        false => app.exit(1),
    });
}

impl Stops {
    fn note_and_is_repeated(&self) -> bool {
        let mut stops = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        stops.retain(|stop| stop.elapsed() < REPEATED.1);
        stops.push(Instant::now());
        stops.len() >= REPEATED.0
    }
}
