//! The shell: it opens the window, passes Events to the core, and carries out its Effects.

mod cli;
mod commands;
mod files;
mod host;
mod instance;
mod log;
mod storage;
mod window;

use std::{error::Error, path, process};

use clap::Parser;
use mikla_core::app::Event;
use tauri::{AppHandle, Manager, RunEvent};

use crate::{cli::Arguments, host::Host, instance::Instance};

pub fn run() {
    if let Err(error) = launch(Arguments::parse()) {
        tracing::error!(error, "could not start");
        eprintln!("Mikla could not start: {error}");
        process::exit(1);
    }
}

fn launch(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let context = tauri::generate_context!();
    let default_folder = || Some(dirs::data_dir()?.join(&context.config().identifier));
    let folder = arguments.data_dir.clone().or_else(default_folder);
    let folder = path::absolute(folder.ok_or("there is no home folder; pass --data-dir")?)?;

    let place = arguments.place();
    let Some(instance) = Instance::claim(&folder, place)? else { return Ok(()) };
    log::start(&folder);

    let app = tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .invoke_handler(tauri::generate_handler![commands::connect, commands::send])
        .setup(move |app| {
            let handle = app.handle().clone();
            let settings = Host::start(&handle, &folder, place)?;
            window::open(&handle, &folder, &settings)?;
            instance.on_second_launch(move |place| come_forward(&handle, place.map(Event::Open)));
            Ok(())
        })
        .build(context)?;
    app.run(|app, event| {
        if let (RunEvent::Exit, Some(host)) = (event, app.try_state::<Host>()) {
            host.finish_saving();
        }
    });
    Ok(())
}

fn come_forward(app: &AppHandle, event: Option<Event>) {
    window::bring_forward(app);
    if let Some(event) = event {
        app.state::<Host>().tell(event);
    }
}
