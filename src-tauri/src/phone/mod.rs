//! Android and iOS: the share sheet, haptics, and reminders that the system keeps.

mod schedule;
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
mod system;

use std::{error::Error, thread, time::Duration};

use mikla_core::app::{
    Event,
    reminder::{Effect, Trouble},
};
use tauri::{AppHandle, Builder, Context, Manager, RunEvent, Wry};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};

use crate::{host::Host, links::Inbox, log, platform::Platform, window};

/// A shorter buzz is felt as a tap.
const LONGEST_TAP_MS: u32 = 30;

const PLATFORM: Platform = Platform {
    share: system::share,
    run_reminder_effect,
    // The stores update a phone's apps.
    run_update_effect: None,
    vibrate,
    before_connecting: system::before_connecting,
    allow_multicast: system::ALLOW_MULTICAST,
};

pub fn launch(builder: Builder<Wry>, context: Context) -> Result<(), Box<dyn Error>> {
    let mut links = Inbox::default();
    system::add_plugins(builder)
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_haptics::init())
        .setup(|app| {
            let folder = app.path().app_data_dir()?;
            log::start(&folder);
            Host::start(app.handle(), PLATFORM, &folder, None, None)?;
            window::open(app.handle(), &folder)
        })
        .build(context)?
        .run(move |app, event| on_run_event(app, event, &mut links));
    Ok(())
}

fn on_run_event(app: &AppHandle, event: RunEvent, links: &mut Inbox) {
    match (event, app.try_state::<Host>()) {
        (RunEvent::Exit, Some(host)) => host.quit(),
        (RunEvent::Opened { urls }, _) => links.push(&urls),
        _ => {}
    }
    if let Some((host, link)) = links.take_for(app.try_state::<Host>()) {
        host.dispatch(Event::Link(link));
    }
}

fn run_reminder_effect(app: &AppHandle, effect: Effect) -> Result<(), Trouble> {
    if let Effect::Schedule(schedule) = effect {
        schedule::replace(app, schedule);
    }
    Ok(())
}

fn vibrate(app: &AppHandle, pattern: &[u32]) {
    for buzz_and_pause in pattern.chunks(2) {
        // A game without its buzzes is still a game.
        let _ = match buzz_and_pause[0] {
            ..=LONGEST_TAP_MS => app.haptics().impact_feedback(ImpactFeedbackStyle::Light),
            ms => app.haptics().vibrate(ms),
        };
        thread::sleep(Duration::from_millis(buzz_and_pause.iter().copied().map(u64::from).sum()));
    }
}
