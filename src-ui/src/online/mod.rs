//! The server on Home, in Numble and in Number Bubble. Lingo has its own words for all of this.

mod connection;
mod leaderboards;
mod legal;
mod settings;

pub use connection::{ConnectionStatus, address, play_together, send, status, watch};
pub use leaderboards::{LeaderboardsDialog, Ranking, with_own};
pub use legal::{LegalLinks, Privacy, Terms};
pub use settings::{AddressForm, ServerSettings};
