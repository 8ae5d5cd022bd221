//! Playing Lingo. The row being typed stays in the UI, since a text input owns it.

mod board;
mod bot;
mod bot_match;
mod career;
mod challenge;
mod daily;
mod game;
mod invitation;
mod lobby;
mod messages;
mod play;
mod render;
mod served;
mod single;
mod slow;
mod solo;
mod state;
mod versus;
mod view;

pub use board::{Board, Row};
pub use messages::{Cue, Event, Seek};
pub(crate) use state::Lingo;
pub use view::{Card, Career, Daily, Ending, FriendsWord, HeadToHead, Solo, Stage, Versus, View};
