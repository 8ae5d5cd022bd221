//! The reminder's Effects that are the same on every platform.

use mikla_core::app::reminder::{Effect, Notification, Trouble};
use tauri::{AppHandle, Wry, plugin::PermissionState};
use tauri_plugin_notification::{NotificationBuilder, NotificationExt};

use crate::platform::Platform;

/// May wait for the player or the system.
pub fn run(app: &AppHandle, platform: Platform, effect: Effect) -> Result<(), Trouble> {
    match effect {
        Effect::AskPermission => match app.notification().request_permission() {
            Ok(PermissionState::Granted) => Ok(()),
            _ => Err(Trouble::Refused),
        },
        Effect::Notify(notification) => {
            show(builder(app, notification));
            Ok(())
        }
        other => (platform.run_reminder_effect)(app, other),
    }
}

pub fn builder(
    app: &AppHandle,
    Notification { title, body, .. }: Notification,
) -> NotificationBuilder<Wry> {
    app.notification().builder().title(title).body(body)
}

pub fn show(builder: NotificationBuilder<Wry>) {
    if let Err(error) = builder.show() {
        tracing::warn!(%error, "a notification was not shown");
    }
}
