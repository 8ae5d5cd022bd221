//! Windows, macOS and Linux: the command line, one window for each data folder, and the tray.

mod cli;
mod foreground;
mod instance;
mod login;
mod quit;
#[cfg(target_os = "linux")]
mod renderer;
mod tray;
mod updates;
mod wall_clock;

use std::{error::Error, path};

use clap::Parser;
use mikla_core::app::{
    Event, Route, hosting,
    reminder::{Effect, Trouble},
};
use tauri::{AppHandle, Builder, Context, Manager, RunEvent, WindowEvent, Wry};
use tauri_plugin_window_state::{AppHandleExt, StateFlags};

use self::{
    cli::{Arguments, Destination},
    foreground::{DataFolder, show_window},
    instance::Instance,
};
use crate::{clipboard, host::Host, log, platform::Platform, window};

/// The parts of the window's state that are remembered.
const PLACEMENT: StateFlags =
    StateFlags::SIZE.union(StateFlags::POSITION).union(StateFlags::MAXIMIZED);

const PLATFORM: Platform = Platform {
    // A desktop has no share sheet.
    share: clipboard::copy,
    run_reminder_effect,
    run_update_effect: None,
    vibrate: |_, _| {},
    before_connecting: |_, _| {},
    allow_multicast: Some(|_, _| {}),
};

pub fn launch(mut builder: Builder<Wry>, context: Context) -> Result<(), Box<dyn Error>> {
    #[cfg(target_os = "linux")]
    renderer::choose();
    let arguments = Arguments::parse();
    let default_folder = || Some(dirs::data_dir()?.join(&context.config().identifier));
    let folder = arguments.data_dir.clone().or_else(default_folder);
    let folder = path::absolute(folder.ok_or("there is no home folder; pass --data-dir")?)?;

    let Some(instance) = Instance::claim(&folder, arguments.destination())? else { return Ok(()) };
    log::start(&folder);

    let mut platform = PLATFORM;
    if let Some(source) = updates::Source::of_this_build() {
        builder = source.add_to(builder);
        platform.run_update_effect = Some(updates::run);
    }
    let placement = tauri_plugin_window_state::Builder::new()
        .with_state_flags(PLACEMENT)
        .with_filename(folder.join("window.json").to_string_lossy());

    builder
        .plugin(placement.build())
        .manage(DataFolder { path: folder, is_chosen: arguments.data_dir.is_some() })
        .on_window_event(hide_or_ask_at_close)
        .setup(move |app| start(app.handle(), platform, &arguments, instance))
        .build(context)?
        .run(run_event_handler());
    Ok(())
}

fn start(
    app: &AppHandle,
    platform: Platform,
    arguments: &Arguments,
    instance: Instance,
) -> Result<(), Box<dyn Error>> {
    let folder = &app.state::<DataFolder>().inner().path;
    let destination = arguments.destination();
    let route = if let Destination::Game(route) = destination { Some(route) } else { None };
    let host = Host::start(app, platform, folder, route, arguments.server.clone())?;
    if route.is_none() {
        go_to(destination.clone(), host);
    }
    // With no tray icon there would be no way back to an app without a window.
    let is_hidden = destination == Destination::Tray && host.wants_tray();
    if is_hidden {
        host.dispatch(Event::Hosting(hosting::Event::Launched));
    } else {
        window::open(app, folder)?;
    }
    wall_clock::watch(app.clone(), is_hidden);

    let app = app.clone();
    instance.on_second_launch(move |destination| {
        if destination != Destination::Tray {
            go_to(destination, &app.state::<Host>());
            show_window(&app);
        }
    });
    Ok(())
}

fn go_to(destination: Destination, host: &Host) {
    match destination {
        Destination::Tray | Destination::LastRoute => {}
        Destination::Game(route) => host.dispatch(Event::Open(route)),
        Destination::Link(link) => host.dispatch(Event::Link(link)),
        Destination::Hosting => {
            host.dispatch(Event::Open(Route::Together));
            host.dispatch(Event::Hosting(hosting::Event::Start));
        }
    }
}

fn run_event_handler() -> impl FnMut(&AppHandle, RunEvent) {
    // Elsewhere a link comes on the command line.
    #[cfg(target_os = "macos")]
    let mut links = crate::links::Inbox::default();
    move |app, event| {
        match (event, app.try_state::<Host>()) {
            (RunEvent::Exit, Some(host)) => host.quit(),
            #[cfg(windows)]
            (RunEvent::ExitRequested { api, .. }, _) => {
                crate::recovery::reopen_if_replaced(&api, || show_window(app))
            }
            #[cfg(target_os = "macos")]
            (RunEvent::Opened { urls }, _) => links.push(&urls),
            #[cfg(target_os = "macos")]
            (RunEvent::Reopen { .. }, Some(_)) => show_window(app),
            _ => {}
        }
        #[cfg(target_os = "macos")]
        if let Some((host, link)) = links.take_for(app.try_state::<Host>()) {
            host.dispatch(Event::Link(link));
            show_window(app);
        }
    }
}

fn hide_or_ask_at_close(window: &tauri::Window, event: &WindowEvent) {
    let (WindowEvent::CloseRequested { api, .. }, app) = (event, window.app_handle()) else {
        return;
    };
    if tray::is_shown(app) {
        api.prevent_close();
        // The plugin saves at exit, which a log-out may never allow.
        let _ = app.save_window_state(PLACEMENT);
        let _ = window.hide();
    } else if quit::ask_first(app) {
        api.prevent_close();
    }
}

fn run_reminder_effect(app: &AppHandle, effect: Effect) -> Result<(), Trouble> {
    let trouble = |error: &dyn Error, trouble| {
        tracing::warn!(%error, ?trouble);
        trouble
    };
    match effect {
        Effect::Tray(menu) => tray::set(app, menu).map_err(|error| {
            show_window(app);
            trouble(&error, Trouble::NoTray)
        }),
        Effect::StartAtLogin(is_on) => {
            let DataFolder { path, is_chosen } = app.state::<DataFolder>().inner();
            login::set(is_on, is_chosen.then_some(path))
                .map_err(|error| trouble(&*error, Trouble::NoStartAtLogin))
        }
        // The desktop's notifications ignore a schedule; the wall clock is watched instead.
        _ => Ok(()),
    }
}
