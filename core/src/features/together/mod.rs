//! Playing together: groups, live rooms, and the invitations that links and QR codes carry.

mod game;
mod group;
mod invitation;
mod joining;
mod messages;
mod room;
mod setup;
mod state;
mod view;

pub use invitation::{Invitation, Purpose};
pub use messages::{Cue, Event, GroupEvent, RoomEvent};
pub use setup::{BadSetup, Setup};
pub(crate) use state::Together;
pub use view::{Card, GroupPage, Page, RoomPage, View};
