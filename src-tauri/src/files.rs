//! The system's file dialogs, for export and import. They block, so they run in the background.

use std::io::{self, Read, Write};

use mikla_core::{
    app::transfer::{Outcome, PlayerData},
    save::{ImportError, MAX_IMPORT_BYTES},
};
use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
// A phone's dialog gives a URI, not a path, and this plugin opens both.
use tauri_plugin_fs::{FsExt, OpenOptions};

pub fn export(app: &AppHandle, data: &PlayerData) -> Outcome {
    let Some(path) = dialog(app).set_file_name(data.file_name()).blocking_save_file() else {
        return Outcome::Cancelled;
    };
    match write(app, path, &data.export()) {
        Ok(()) => Outcome::Written,
        Err(error) => {
            tracing::warn!(%error, "not exported");
            Outcome::NotWritten
        }
    }
}

/// Offers files of any name, since mail clients rename attachments.
pub fn import(app: &AppHandle, data: &PlayerData) -> Outcome {
    let Some(path) = dialog(app).blocking_pick_file() else { return Outcome::Cancelled };
    match read(app, path) {
        Ok(bytes) => data.import(&bytes),
        Err(error) => {
            tracing::warn!(%error, "not imported");
            Outcome::Read(Err(ImportError::Unopened))
        }
    }
}

fn dialog(app: &AppHandle) -> FileDialogBuilder<Wry> {
    let dialog = app.dialog().file();
    #[cfg(desktop)]
    if let Some(window) = tauri::Manager::get_webview_window(app, "main") {
        return dialog.set_parent(&window);
    }
    dialog
}

fn write(app: &AppHandle, path: FilePath, text: &str) -> io::Result<()> {
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    let mut file = app.fs().open(path, options)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}

fn read(app: &AppHandle, path: FilePath) -> io::Result<Vec<u8>> {
    let mut options = OpenOptions::new();
    options.read(true);
    let mut bytes = Vec::new();
    app.fs().open(path, options)?.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
