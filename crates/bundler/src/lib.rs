//! Builds the UI from build scripts, so that plain `cargo build` and `cargo install` need no other
//! tool.

mod files;
mod page;
#[cfg(feature = "site")]
pub mod site;
mod styles;
mod window;

pub use files::Result;
pub use window::build_window;
