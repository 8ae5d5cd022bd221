//! The system's file dialogs, for export and import. They block, so they run in the background.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, Read, Write},
};

use mikla_core::{
    app::transfer::{Outcome, PlayerData},
    online::together::Spreadsheet,
    save::{ImportError, MAX_IMPORT_BYTES},
};
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
// A phone's dialog gives a URI, not a path, and this plugin opens both.
use tauri_plugin_fs::{FsExt, OpenOptions};

pub fn export(app: &AppHandle, data: &PlayerData) -> Outcome {
    save(app, &data.file_name(), data.export().as_bytes())
}

pub fn save_spreadsheet(app: &AppHandle, name: &str, spreadsheet: Spreadsheet) -> Outcome {
    mikla_spreadsheet::to_bytes(spreadsheet)
        .map_or_else(not_written, |bytes| save(app, name, &bytes))
}

fn save(app: &AppHandle, name: &str, bytes: &[u8]) -> Outcome {
    let save = if cfg!(target_os = "ios") { write_then_ask } else { ask_then_write };
    save(app, name, bytes).unwrap_or_else(not_written)
}

fn not_written(error: impl Display) -> Outcome {
    tracing::warn!(%error, "not exported");
    Outcome::NotWritten
}

fn ask_then_write(app: &AppHandle, name: &str, bytes: &[u8]) -> io::Result<Outcome> {
    let Some(path) = dialog(app).set_file_name(name).blocking_save_file() else {
        return Ok(Outcome::Cancelled);
    };
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    write(app.fs().open(path, options)?, bytes)?;
    Ok(Outcome::Written)
}

/// On iOS the dialog copies the file of this name in Documents, and the copy cannot be written to.
fn write_then_ask(app: &AppHandle, name: &str, bytes: &[u8]) -> io::Result<Outcome> {
    let original = app.path().document_dir().map_err(io::Error::other)?.join(name);
    write(File::create(&original)?, bytes)?;
    let copy = dialog(app).set_file_name(name).blocking_save_file();
    let _ = fs::remove_file(original);
    Ok(if copy.is_some() { Outcome::Written } else { Outcome::Cancelled })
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

fn write(mut file: File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    // An Android document provider may give a pipe, which cannot be synced.
    if file.metadata()?.is_file() { file.sync_all() } else { Ok(()) }
}

fn read(app: &AppHandle, path: FilePath) -> io::Result<Vec<u8>> {
    let mut options = OpenOptions::new();
    options.read(true);
    let mut bytes = Vec::new();
    app.fs().open(path, options)?.take(MAX_IMPORT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use std::os::fd::OwnedFd;

    use super::*;

    #[test]
    fn an_export_goes_whole_into_a_pipe() {
        let (reader, writer) = io::pipe().unwrap();
        write(OwnedFd::from(writer).into(), b"{}").unwrap();
        assert_eq!(io::read_to_string(reader).unwrap(), "{}");
    }
}
