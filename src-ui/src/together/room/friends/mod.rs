//! Playing a friend: choosing a game, sending its link, the race, and the people whom one has played.

mod choice;
mod link;
mod list;
mod race;

pub use choice::NewDuel;
pub use link::InvitingPage;
pub use list::Friends;
pub(super) use race::{RaceEnd, RaceLobby, RivalStrip, RoundFaceoff};
