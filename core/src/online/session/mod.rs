//! The client's side of the protocol, with no I/O.
//!
//! The methods of [`Session`] are in five files, each of which calls only those before it: `data`,
//! `connection`, `requests`, `feeds` and `messages`.

mod connection;
mod data;
mod event;
mod feeds;
mod messages;
mod requests;
mod state;
#[cfg(test)]
mod tests;
mod topic;
mod transport;

pub use data::Session;
pub(crate) use data::{Nearby, Newcomer};
pub use event::{DeviceEvent, Output, SessionEvent};
pub use state::{Connection, Probe, ShownSecret, State};
pub use transport::{Command, Method, Report};
