//! Reminders that the system delivers, whether or not the app is running.

use chrono::{Datelike, Local, NaiveDateTime, TimeDelta};
use mikla_core::app::reminder::Notification;
use tauri::AppHandle;
use tauri_plugin_notification::{NotificationExt, Schedule};
use time::OffsetDateTime;

use crate::notifications;

pub fn replace(app: &AppHandle, schedule: Vec<(NaiveDateTime, Notification)>) {
    // A date has one id. Android's plugin forgets what it scheduled, so they are named, not asked for.
    let today = Local::now().date_naive().num_days_from_ce();
    if let Err(error) = app.notification().cancel((today - 1..=today + 16).collect()) {
        tracing::warn!(%error, "the old reminders were not cancelled");
    }
    for (time, notification) in schedule {
        let Some(date) = instant(time) else { continue };
        let at = Schedule::At { date, repeating: false, allow_while_idle: true };
        let builder = notifications::builder(app, notification).id(time.num_days_from_ce());
        notifications::show(builder.auto_cancel().schedule(at));
    }
}

fn instant(time: NaiveDateTime) -> Option<OffsetDateTime> {
    let unix_s = if cfg!(target_os = "ios") {
        // The plugin reads a UTC time as a local one there. It then counts the seconds until that
        // time, so a change of zone is not followed before the next launch.
        time.and_utc().timestamp()
    } else {
        // A time that summer time skips comes an hour later.
        let local = |time: NaiveDateTime| time.and_local_timezone(Local).earliest();
        local(time).or_else(|| local(time + TimeDelta::hours(1)))?.timestamp()
    };
    OffsetDateTime::from_unix_timestamp(unix_s).ok()
}
