//! The steps that a save is made of.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
    sync::Arc,
};

use serde_json::{Map, Value};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Store, StoreExt};

/// A trait so that tests can fail each step in turn.
pub trait Disk {
    /// A file that is not a JSON object is `InvalidData`.
    fn read_store(&self, path: &Path) -> io::Result<Value>;

    /// Rewrites the file in place, so a failure may leave any part of it.
    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> io::Result<()>;

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn append(&self, path: &Path, text: &str) -> io::Result<()> {
        File::options().create(true).append(true).open(path)?.write_all(text.as_bytes())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    /// Waits until a file, or a folder's list of names, has reached the disk.
    fn sync(&self, path: &Path) -> io::Result<()> {
        if !path.is_dir() {
            return File::options().write(true).open(path)?.sync_all();
        }
        // Windows cannot open a folder, and some file systems decline to sync one.
        match File::open(path).and_then(|folder| folder.sync_all()) {
            Err(error) if cfg!(windows) || error.kind() == io::ErrorKind::InvalidInput => Ok(()),
            synced => synced,
        }
    }
}

/// The disk through Tauri's store plugin.
pub struct PluginDisk(pub AppHandle);

impl PluginDisk {
    /// The plugin turns a file that fails to load into an empty store, and saves every open store
    /// at exit. So each store starts empty, and is closed as soon as its one job is done.
    fn with_store<T>(
        &self,
        path: &Path,
        job: impl FnOnce(&Arc<Store<Wry>>) -> tauri_plugin_store::Result<T>,
    ) -> io::Result<T> {
        let done =
            self.0.store_builder(path).create_new().disable_auto_save().build().and_then(|store| {
                let done = job(&store);
                store.close_resource();
                done
            });
        done.map_err(|error| match error {
            tauri_plugin_store::Error::Io(error) => error,
            other => io::Error::new(io::ErrorKind::InvalidData, other.to_string()),
        })
    }
}

impl Disk for PluginDisk {
    fn read_store(&self, path: &Path) -> io::Result<Value> {
        self.with_store(path, |store| {
            store.reload().map(|()| store.entries().into_iter().collect())
        })
    }

    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> io::Result<()> {
        self.with_store(path, |store| {
            entries.into_iter().for_each(|(key, value)| store.set(key, value));
            store.save()
        })
    }
}
