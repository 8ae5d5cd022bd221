//! The real server process, on loopback, with real clients.
#![allow(clippy::unwrap_used)]

mod bad_input;
mod devices;
mod operation;
mod play;
mod player;
mod process;
mod raw;
