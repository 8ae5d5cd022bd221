//! Drives Mikla's real window on a desktop of its own: real keys, a real clipboard, real files.
//!
//! This is test code, so whatever goes wrong panics with what it was waiting for.

pub mod bubble;
mod desktop;
pub mod lingo;
pub mod numble;
mod process;
mod server;
mod wait;
mod window;

pub use desktop::Desktop;
pub use process::{Process, binary};
pub use server::Server;
pub use wait::{wait_for, wait_until_eq};
pub use window::Window;
