//! The real server process, on loopback, with real clients.
#![allow(clippy::unwrap_used)]

mod bad_input;
#[cfg(unix)]
mod cluster;
mod devices;
mod formats;
mod operation;
mod play;
mod player;
mod process;
mod raw;
mod web;
