//! Mikla's server: matches, groups, rooms, live leaderboards and sync.
//!
//! `http` and `socket` check and limit what comes in. `relay` applies the rules of
//! `mikla_core::online` to the rows of `store`, commits, and only then answers the players.

// These macros panic on a full disk or a closed pipe.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

mod admin;
mod capacity;
mod config;
mod error;
mod feeds;
mod hosted;
mod http;
mod limits;
mod metrics;
mod names;
mod outbox;
mod push;
mod random;
mod relay;
mod restore;
mod server;
mod socket;
mod state;
mod store;
mod websocket;

pub use admin::Admin;
pub use config::Config;
pub use error::{AdminError, BackupError, CopyError, StartError};
pub use hosted::serve_for_app;
pub use restore::{Restored, restore_database};
pub use server::Server;
pub use store::{backup_database, copy_database};
