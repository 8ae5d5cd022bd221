//! Playing together: groups, live rooms, and the invitations that links and QR codes carry.

mod game;
mod group;
mod invitation;
mod joining;
mod membership;
mod messages;
mod past;
mod requests;
mod room;
mod setup;
mod state;
mod view;

pub use invitation::{Invitation, Purpose};
pub use messages::{Cue, Done, Event, GroupEvent, RoomEvent};

pub use setup::{BadSetup, Setup};
pub(crate) use state::Together;
pub use view::{AtStake, Card, GroupPage, Page, PastResult, PastRound, RoomPage, View};

pub use crate::save::games::together::OwnPuzzles;
