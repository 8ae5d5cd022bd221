//! The real server process, on loopback, with real clients.
#![allow(clippy::unwrap_used)]

mod admin;
mod backup;
mod bad_input;
#[cfg(unix)]
mod busy;
#[cfg(unix)]
mod cluster;
mod devices;
mod formats;
mod leaderboards;
mod operation;
mod play;
mod player;
mod process;
#[cfg(unix)]
mod push;
#[cfg(unix)]
mod push_service;
mod raw;
mod removals;
#[cfg(unix)]
mod rooms;
mod web;
