//! Windows, macOS and Linux: the command line, one window for each data folder, and the tray.

mod cli;
mod foreground;
mod instance;
#[cfg(target_os = "linux")]
mod renderer;
mod tray;
mod wall_clock;

use std::{error::Error, path};

use clap::Parser;
use mikla_core::app::{
    Event,
    reminder::{Effect, Trouble},
};
use tauri::{AppHandle, Builder, Context, Manager, RunEvent, WindowEvent, Wry};
use tauri_plugin_autostart::ManagerExt;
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

/// A desktop has no share sheet.
const PLATFORM: Platform = Platform { share: clipboard::copy, run_reminder_effect };

pub fn launch(builder: Builder<Wry>, context: Context) -> Result<(), Box<dyn Error>> {
    #[cfg(target_os = "linux")]
    renderer::choose();
    let arguments = Arguments::parse();
    let default_folder = || Some(dirs::data_dir()?.join(&context.config().identifier));
    let folder = arguments.data_dir.clone().or_else(default_folder);
    let folder = path::absolute(folder.ok_or("there is no home folder; pass --data-dir")?)?;

    let Some(instance) = Instance::claim(&folder, arguments.destination())? else { return Ok(()) };
    log::start(&folder);

    let mut at_login = tauri_plugin_autostart::Builder::new().arg("--background");
    if arguments.data_dir.is_some() {
        // The plugin joins its arguments into one command line, except for launchd.
        let quote = if cfg!(target_os = "macos") { "" } else { "\"" };
        at_login = at_login.arg(format!("{quote}--data-dir={}{quote}", folder.display()));
    }
    let placement = tauri_plugin_window_state::Builder::new()
        .with_state_flags(PLACEMENT)
        .with_filename(folder.join("window.json").to_string_lossy());

    builder
        .plugin(at_login.build())
        .plugin(placement.build())
        .manage(DataFolder(folder))
        .on_window_event(hide_if_in_tray)
        .setup(move |app| start(app.handle(), &arguments, instance))
        .build(context)?
        .run(on_run_event);
    Ok(())
}

fn start(app: &AppHandle, arguments: &Arguments, instance: Instance) -> Result<(), Box<dyn Error>> {
    let folder = &app.state::<DataFolder>().inner().0;
    let destination = arguments.destination();
    let route = if let Destination::Game(route) = destination { Some(route) } else { None };
    let host = Host::start(app, PLATFORM, folder, route, arguments.server.clone())?;
    if let Destination::Link(link) = &destination {
        host.dispatch(Event::Link(link.clone()));
    }
    // With no tray icon there would be no way back to an app without a window.
    let is_hidden = destination == Destination::Tray && host.wants_tray();
    if !is_hidden {
        window::open(app, folder)?;
    }
    wall_clock::watch(app.clone(), is_hidden);

    let app = app.clone();
    instance.on_second_launch(move |destination| {
        let host = app.state::<Host>();
        match destination {
            Destination::Tray => return,
            Destination::LastRoute => {}
            Destination::Game(route) => host.dispatch(Event::Open(route)),
            Destination::Link(link) => host.dispatch(Event::Link(link)),
        }
        show_window(&app);
    });
    Ok(())
}

fn on_run_event(app: &AppHandle, event: RunEvent) {
    if let (RunEvent::Exit, Some(host)) = (&event, app.try_state::<Host>()) {
        host.finish_saving();
    }
    #[cfg(target_os = "macos")]
    if let Some(host) = app.try_state::<Host>() {
        match event {
            // Elsewhere a link comes on the command line.
            RunEvent::Opened { urls } => {
                urls.into_iter().for_each(|url| host.dispatch(Event::Link(url.into())));
                show_window(app);
            }
            RunEvent::Reopen { .. } => show_window(app),
            _ => {}
        }
    }
}

fn hide_if_in_tray(window: &tauri::Window, event: &WindowEvent) {
    if let WindowEvent::CloseRequested { api, .. } = event
        && tray::is_shown(window.app_handle())
    {
        api.prevent_close();
        // The plugin saves at exit, which a log-out may never allow.
        let _ = window.app_handle().save_window_state(PLACEMENT);
        let _ = window.hide();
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
        Effect::StartAtLogin(on) => {
            let launcher = app.autolaunch();
            let changed = if on { launcher.enable() } else { launcher.disable() };
            changed.map_err(|error| trouble(&error, Trouble::NoStartAtLogin))
        }
        // The desktop's notifications ignore a schedule; the wall clock is watched instead.
        _ => Ok(()),
    }
}
