//! Hosting a server on this computer, and finding those that others host.

mod messages;
mod network;
mod state;
mod view;

pub(crate) use messages::{Context, Output};
pub use messages::{Effect, Event, Failure, Plan, QuitQuestion, Report};
pub use network::Network;
pub(crate) use state::Hosting;
pub use view::{Abilities, Serving, Stage, View};
