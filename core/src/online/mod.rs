//! Online play: the rules that the server keeps, the protocol, and the client's side of it.
//!
//! A client needs [`Session`] for everything that involves a server. [`wire`] has the messages,
//! and [`referee`] is for the server.

mod account;
mod browser;
mod leaderboard;
mod nearby;
pub mod push;
mod queue;
mod session;
#[cfg(test)]
mod simulation;
mod solo;
mod symbols;
mod ticket;
pub mod together;
mod vault;
pub mod wire;

pub use account::{Device, DeviceId, Linked, Secret};
pub use browser::{Browser, BrowserName, Platform};
pub use leaderboard::{Entry, Leaderboard, LeaderboardId, Standings};
pub use nearby::{HostedStatus, NearbyServer};
pub use session::{
    Command, Connection, DeviceEvent, Method, Output, Probe, Report, Session, SessionEvent,
    ShownSecret, State,
};
pub(crate) use session::{Nearby, Newcomer};
pub(crate) use ticket::STALL_MS;
pub use wire::{Lobby, Token};

pub use crate::{
    rules::{
        Refusal,
        lingo::run::RunView,
        lingo::versus::{
            Contestant, Ending, MatchId, MatchKind, MatchRecord, MatchView, Move, Phase, Profile,
            Rematch, RoundView, Row, Side, Summary, Verdict,
        },
    },
    save::{
        address::{BadAddress, ServerAddress},
        online::{DatabaseId, Fingerprint, Player, Rating, Removal},
    },
};

/// The rules that hold secrets or trust a clock, and so run on the server.
pub mod referee {
    pub use super::{
        account::{CODE_LIFE_MS, MAX_DEVICES},
        leaderboard::{TOP, latest_puzzle},
        queue::pair,
        solo::Solo,
        ticket::Ticket,
        vault::{MAX_RECORD_BYTES, PAGE_BYTES, Upload, Vault},
    };
    pub use crate::rules::lingo::versus::{Match, Seat};
}
