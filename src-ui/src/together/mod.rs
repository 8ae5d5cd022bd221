//! The screen for playing together: hosting, joining, and what a QR code leads to.

mod card;
mod events;
mod hosting;
mod invitation;
mod page;
mod screen;
mod servers;

pub(crate) use card::Card;
pub use screen::Screen;
