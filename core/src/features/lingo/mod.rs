//! Playing Lingo. The row being typed stays in the UI, since a text input owns it.

mod board;
mod bot;
mod bot_match;
mod career;
mod game;
mod invitation;
mod lobby;
mod looking_back;
mod messages;
mod online_run;
mod play;
mod render;
mod slow;
mod solo;
mod state;
mod versus;
mod view;
mod word;
mod word_clock;

pub use board::{Board, Row};
pub use messages::{Cue, Event, Seek};
pub(crate) use state::Lingo;
pub use view::{Card, Career, Ending, HeadToHead, SingleWord, Solo, Stage, Versus, View};
