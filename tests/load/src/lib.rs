//! Real servers, a real PostgreSQL and crowds of players, for the server's tests and benchmarks.
//!
//! Everything is on loopback, and ends when it is dropped. What goes wrong here panics.
#![cfg(unix)]

mod crowd;
pub mod faults;
mod http;
mod node;
mod postgres;

use std::time::{Duration, Instant};

pub use crowd::{Crowd, Pace, Sample, Tally};
pub use http::Http;
pub use node::Node;
pub use postgres::Postgres;

const PATIENCE: Duration = Duration::from_secs(90);

#[track_caller]
pub fn until(what: &str, mut condition: impl FnMut() -> bool) {
    let give_up = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < give_up, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// On a disk, which the usual temporary folder need not be.
pub fn folder() -> tempfile::TempDir {
    tempfile::Builder::new().prefix("mikla-").tempdir_in("/var/tmp").expect("a folder in /var/tmp")
}
