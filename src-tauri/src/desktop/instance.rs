//! One window for each data folder.
//!
//! Tauri's single-instance plugin keys on the app, which would keep two folders from running side
//! by side. Here a lock on the folder decides who is first, and a local socket named after the
//! folder carries a second launch's request. On Unix neither writes anything, so both work on a
//! full or read-only disk.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use interprocess::local_socket::{
    GenericNamespaced, Listener, ListenerOptions, Name, Stream, prelude::*,
};
use mikla_core::app::MAX_LINK_BYTES;

use super::cli::Destination;

/// How long a second launch waits for a first one that is just starting or closing.
const WAIT_LIMIT: Duration = Duration::from_secs(5);
/// JSON takes up to six bytes for a character of a link.
const MAX_REQUEST_BYTES: u64 = 7 * MAX_LINK_BYTES as u64;

pub struct Instance {
    lock: Option<File>,
    listener: Option<Listener>,
}

impl Instance {
    /// `None` when another window has the folder, and has taken the request.
    pub fn claim(folder: &Path, request: Destination) -> io::Result<Option<Self>> {
        // If this fails, so will saving, and the player is told then.
        let _ = fs::create_dir_all(folder);
        let name = socket_name(folder)?;
        let lock = lock_file(folder).ok();
        let started = Instant::now();
        while let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            match hand_over(name.clone(), &request) {
                Ok(()) => return Ok(None),
                Err(_) if started.elapsed() < WAIT_LIMIT => {
                    thread::sleep(Duration::from_millis(20))
                }
                Err(_) => return Err(io::Error::other(format!("{} is in use", folder.display()))),
            }
        }
        let listener = ListenerOptions::new().name(name).try_overwrite(true).create_sync().ok();
        Ok(Some(Self { lock, listener }))
    }

    /// Keeps the folder until the process ends.
    pub fn on_second_launch(self, take: impl Fn(Destination) + Send + 'static) {
        std::mem::forget(self.lock);
        let Some(listener) = self.listener else { return };
        thread::spawn(move || {
            for second in listener.incoming().flatten() {
                match receive(&second) {
                    Ok(request) => take(request),
                    Err(error) => tracing::warn!(%error, "a second launch was not understood"),
                }
            }
        });
    }
}

/// Waits for an acknowledgement: a window that is closing still accepts connections.
fn hand_over(name: Name, request: &Destination) -> io::Result<()> {
    let mut first = Stream::connect(name)?;
    // Windows has no such timeout.
    let _ = first.set_recv_timeout(Some(WAIT_LIMIT));
    writeln!(first, "{}", serde_json::to_string(request)?)?;
    first.read_exact(&mut [0])
}

fn receive(mut second: &Stream) -> io::Result<Destination> {
    let _ = second.set_recv_timeout(Some(WAIT_LIMIT));
    let mut line = String::new();
    BufReader::new(second.take(MAX_REQUEST_BYTES)).read_line(&mut line)?;
    second.write_all(b"\n")?;
    Ok(serde_json::from_str(&line)?)
}

fn lock_file(folder: &Path) -> io::Result<File> {
    if cfg!(unix) { File::open(folder) } else { File::create(folder.join("lock")) }
}

fn socket_name(folder: &Path) -> io::Result<Name<'static>> {
    let folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
    // std's hashers may change between releases, which must still find each other.
    let bytes = folder.as_os_str().as_encoded_bytes().iter();
    let hash = bytes.fold(0_u64, |hash, &byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
    format!("mikla-{hash:016x}.sock").to_ns_name::<GenericNamespaced>()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_second_launch_hands_over_to_the_owner_of_its_folder_and_to_no_other() {
        let [folder, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (sender, requests) = mpsc::channel();
        let first = Instance::claim(folder.path(), Destination::LastRoute).unwrap().unwrap();
        first.on_second_launch(move |request| sender.send(request).unwrap());

        let link = Destination::Link("mikla://lingo".into());
        assert!(Instance::claim(other.path(), Destination::Tray).unwrap().is_some());
        assert!(Instance::claim(folder.path(), link.clone()).unwrap().is_none());
        assert_eq!(requests.recv_timeout(WAIT_LIMIT), Ok(link));
    }

    #[test]
    fn a_folder_is_free_once_its_owner_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        for _ in 0..2 {
            assert!(Instance::claim(folder.path(), Destination::LastRoute).unwrap().is_some());
        }
    }
}
