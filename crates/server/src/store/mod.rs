//! The database: the only durable state, and the only clock. No SQL is written anywhere else.
//!
//! Both engines have the same tables and take the same statements, and on both one transaction
//! writes at a time. A statement costs more than a move does, so a transaction reads its accounts
//! and matches together, changes them in memory, and writes them together.

mod accounts;
mod backup;
mod cache;
mod clock;
mod copy;
mod db;
mod devices;
mod engine;
mod export;
mod ids;
mod json;
mod lobby;
mod matches;
mod migrations;
mod model;
mod nodes;
mod operator;
mod parties;
mod players;
mod postgres;
mod pushes;
mod removals;
mod room_seats;
mod saves;
mod scores;
mod sql;
mod sqlite;
mod sync;
mod transaction;
mod unreadable;

pub use backup::{Restore, backup_database};
pub use clock::{Clock, RECORD_EVERY_MS};
pub use copy::copy_database;
pub use db::Db;
pub use devices::Identity;
pub use engine::Store;
pub use ids::{NodeId, PlayerId};
pub use lobby::Seeker;
pub use matches::DueCursor;
pub use model::{Account, Presence, Queued, StoredMatch};
pub use nodes::{Node, Received};
pub use operator::{Listed, Order};
pub use pushes::{QueuedPush, Recipient, Subject};
pub use removals::{Reapplied, Removals};
pub use saves::Loaded;
pub use scores::{Score, Top};
pub use sql::is_busy;
