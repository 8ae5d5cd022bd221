//! Lessons: the form that makes one, which also sets a room's game up, and the player's list of them.

mod draft;
mod form;
mod games;
mod library;
mod list;
mod opening;
mod options;
mod tables;
mod titles;
mod way;

pub use draft::Draft;
pub use form::LessonPicker;
pub use library::Library;
pub use opening::OpenRoomForm;
pub use way::Lessons;
pub(super) use {games::Words, options::Options};
