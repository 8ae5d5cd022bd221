//! All that a player's device keeps: the [`Save`], and the [`History`] of finished games.
//!
//! docs/saves.md describes both formats.

pub(crate) mod achievement;
pub(crate) mod address;
mod boards;
mod daily;
mod drafts;
mod encoding;
mod export;
mod file;
mod format;
pub(crate) mod games;
mod history;
pub(crate) mod hosting;
mod log;
mod merge;
mod migration;
pub(crate) mod online;
mod possible;
pub(crate) mod reminder;
mod result;
pub(crate) mod route;
mod routine;
mod settings;
mod store;
mod stored;
mod summary;
pub(crate) mod sync;

pub(crate) use achievement::Achievement;
pub(crate) use address::ServerAddress;
pub(crate) use boards::{Board, Boards, Shown};
pub use daily::DailyStatus;
pub(crate) use drafts::{Draft, Drafts};
pub(crate) use export::{Export, Preferences};
pub use export::{ImportError, MAX_IMPORT_BYTES};
pub use file::Save;
pub(crate) use file::Section;
pub use format::Unreadable;
pub use history::History;
pub use log::Log;
pub(crate) use merge::{Merged, Progress, Snapshot};
pub(crate) use possible::{LeftOut, latest_date};
pub use result::GameResult;
pub(crate) use result::{LessonVersion, Play};
pub(crate) use route::Route;
pub(crate) use routine::Routine;
pub use settings::{Settings, Theme};
pub(crate) use store::Store;
pub(crate) use summary::Summary;
