//! Keeps a hosting computer from going to sleep by itself.

use keepawake::{Builder, KeepAwake};

/// Dropping it lets the computer sleep. Windows ties it to the thread that made it.
pub struct Awake {
    _request: Option<KeepAwake>,
}

impl Awake {
    pub fn start() -> Self {
        let is_linux = cfg!(target_os = "linux");
        let request = Builder::default()
            .idle(true)
            // A Windows laptop with Modern Standby sleeps as soon as its screen does. On Linux the
            // lock against idling covers the screen, and keepawake would panic if the saver ended.
            .display(!is_linux)
            // Not every Linux desktop heeds that lock before it suspends.
            .sleep(is_linux)
            .app_name("Mikla")
            .app_reverse_domain("games.mikla.app")
            .reason("Guests are playing")
            .create()
            .inspect_err(|error| tracing::warn!(%error, "cannot keep the computer awake"));
        Self { _request: request.ok() }
    }
}
