//! Real servers, a real PostgreSQL and simulated players, for the server's tests and benchmarks.
//!
//! Everything is on loopback, and ends when it is dropped. What goes wrong here panics.
#![cfg(unix)]

pub mod faults;
mod folder;
mod generator;
mod http;
mod node;
mod pgbouncer;
mod postgres;
mod wait;

pub use folder::folder;
pub use generator::{Counts, LoadGenerator, Pace, REPORTERS, Sample, Taps};
pub use http::Http;
pub use node::Node;
pub use pgbouncer::PgBouncer;
pub use postgres::Postgres;
pub use wait::until;
