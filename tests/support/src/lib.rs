//! What the window's harness and the server's both need. What goes wrong here panics.

pub mod bench;
pub mod process;
mod samples;

pub use samples::Samples;
