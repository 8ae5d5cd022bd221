//! The local log. It is never sent anywhere.

use std::{fs, path::Path, sync::Mutex};

const MAX_BYTES: u64 = 1_000_000;

/// Without a folder to write in, there is no log; the game does not need one.
pub fn start(folder: &Path) {
    let _ = fs::create_dir_all(folder);
    let path = folder.join("mikla.log");
    if fs::metadata(&path).is_ok_and(|log| log.len() > MAX_BYTES) {
        let _ = fs::rename(&path, folder.join("mikla.old.log"));
    }
    let Ok(file) = fs::File::options().create(true).append(true).open(path) else { return };
    let _ = tracing_subscriber::fmt()
        .with_writer(Mutex::new(file))
        .log_internal_errors(false)
        .try_init();

    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        tracing::error!(%panic);
        print(panic);
    }));
    tracing::info!(version = env!("CARGO_PKG_VERSION"), "started");
}
