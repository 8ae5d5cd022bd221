//! Mikla as a player meets it. Each test has a desktop of its own.

mod accessibility;
mod bubble;
mod challenge;
mod hosting;
mod installed;
mod language;
mod lingo;
mod modes;
mod numble;
mod online;
mod ranked;
mod recovery;
mod saving;
mod sync;
mod training;
mod transfer;
mod updates;
mod variants;
mod wayland;
