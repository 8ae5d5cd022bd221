//! The HTTP API and the web build.

mod api;
mod certificate;
mod https;
mod lingering;
mod listener;
mod refused;
mod router;
mod web;

pub use certificate::{Certificate, client_tls};
pub use https::{redirect_to, secure};
pub use listener::{listen, serve};
pub use router::routes;
