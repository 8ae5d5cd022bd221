//! Lessons: the form that makes one, which also sets a room's game up, and the player's list of them.

mod draft;
mod form;
mod games;
mod library;
mod list;
mod tables;
mod way;

pub use draft::Draft;
pub use form::{LessonForm, LessonPicker, Options};
pub use games::game_title;
pub use library::Library;
pub use way::Lessons;
