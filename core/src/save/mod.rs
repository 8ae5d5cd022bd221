//! All that a player's device keeps: the [`Save`], and the [`History`] of finished games.
//!
//! docs/saves.md describes both formats.

pub(crate) mod achievement;
pub(crate) mod address;
pub(crate) mod daily;
mod encoding;
mod export;
mod file;
mod format;
pub(crate) mod games;
mod history;
pub(crate) mod hosting;
mod merge;
pub(crate) mod online;
mod possible;
pub(crate) mod reminder;
mod result;
pub(crate) mod route;
mod settings;
mod store;
mod summary;
pub(crate) mod sync;

pub(crate) use achievement::Achievement;
pub(crate) use address::ServerAddress;
pub(crate) use export::{Export, Preferences};
pub use export::{ImportError, MAX_IMPORT_BYTES};
pub use file::Save;
pub(crate) use file::Section;
pub use format::Unreadable;
pub use history::{History, Log};
pub(crate) use merge::{Merged, Progress, Snapshot};
pub(crate) use possible::{LeftOut, latest_date};
pub use result::GameResult;
pub(crate) use result::Play;
pub(crate) use route::Route;
pub use settings::{Settings, Theme};
pub(crate) use store::Store;
pub(crate) use summary::Summary;
