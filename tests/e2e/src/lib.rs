//! Drives Mikla's real window on a desktop of its own: real keys, a real clipboard, real files.
//! Drives its web build too, in Chromium, Firefox and WebKit.
//!
//! This is test code, so whatever goes wrong panics with what it was waiting for.

pub mod bubble;
mod chromium;
mod desktop;
mod firefox;
pub mod lingo;
mod network;
pub mod numble;
mod pace;
mod page;
mod process;
mod server;
mod static_host;
pub mod together;
mod wait;
mod web_driver;
mod webkit;
mod window;

pub use chromium::Chromium;
pub use desktop::Desktop;
pub use firefox::Firefox;
pub use network::{Computer, Network};
pub use page::Page;
pub use process::{Process, binary, built, tool};
pub use server::{Server, match_answer};
pub use static_host::StaticHost;
pub use wait::{wait_for, wait_until_eq};
pub use webkit::WebKit;
pub use window::Window;
