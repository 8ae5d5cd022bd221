//! Playing together: the invitations that links and QR codes carry.

mod game;
mod invitation;
mod messages;
mod view;

pub(crate) use game::Together;
pub use invitation::{Invitation, Purpose};
pub use messages::{Cue, Event};
pub use view::{Card, View};
