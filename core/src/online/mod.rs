//! Online play: the rules that the server keeps, the protocol, and the client's side of it.
//!
//! An app needs [`Session`] for everything that involves a server and `BotMatch` for a match
//! that does not. Both give a [`MatchView`], take a [`Move`] and report [`Happening`]s.
//! [`wire`] and [`referee`] are for the server.

mod account;
mod address;
mod board;
mod bot;
mod bot_match;
mod happening;
mod invitation;
mod rating;
mod refusal;
mod session;
#[cfg(test)]
mod simulation;
mod solo;
mod ticket;
mod vault;
mod versus;
pub mod wire;

pub use account::{Device, DeviceId, Linked, Platform, Secret};
pub use address::{BadAddress, ServerAddress};
pub use board::{Board, Entry, Leaderboard, Standings};
pub(crate) use bot_match::BotMatch;
pub use happening::Happening;
pub use invitation::InviteCode;
pub use rating::Profile;
pub use refusal::Refusal;
pub use session::{Command, Connection, Intent, Method, Output, Probe, Report, Session, State};
pub use session::{DeviceIntent, DeviceNews, ShownSecret};
pub use solo::RunView;
pub use versus::{
    Contestant, Ending, MatchId, MatchKind, MatchView, Move, Phase, Rematch, RoundView, Row, Side,
    Summary, Verdict,
};
pub use wire::{Lobby, Token};

/// The rules that hold secrets or trust a clock, and so run on the server.
pub mod referee {
    pub use super::{
        account::{CODE_LIFE_MS, MAX_DEVICES},
        board::{TOP, latest_puzzle, merge_dailies},
        solo::Solo,
        ticket::Ticket,
        vault::{PAGE_BYTES, Vault},
        versus::{Match, Seat},
    };
}
