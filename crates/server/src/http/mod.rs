//! The HTTP API and the web build.

mod api;
mod lingering;
mod listener;
mod refused;
mod router;
mod web;

pub use listener::{listen, serve};
pub use router::routes;
