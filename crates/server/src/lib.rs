//! Mikla's server: matches, groups, rooms, live leaderboards and sync.
//!
//! `http` and `socket` check and limit what comes in. `relay` applies the rules of
//! `mikla_core::online` to the rows of `store`, commits, and only then answers the players.

mod admin;
mod capacity;
mod config;
mod error;
mod feeds;
mod hosted;
mod http;
mod limits;
mod metrics;
mod outbox;
mod random;
mod relay;
mod server;
mod socket;
mod state;
mod store;
mod websocket;

pub use admin::Admin;
pub use config::Config;
pub use error::{AdminError, BackupError, CopyError, StartError};
pub use hosted::serve_for_app;
pub use server::Server;
pub use store::{Restored, backup_database, copy_database, restore_database};
