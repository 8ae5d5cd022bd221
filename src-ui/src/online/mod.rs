//! The server on Home, in Numble and in Number Bubble. Lingo has its own words for all of this.

mod connection;
mod devices;
mod leaderboards;
mod legal;
mod settings;

pub use connection::{address, send, status, watch};
pub use devices::DeviceSettings;
pub use leaderboards::{LeaderboardsDialog, Ranking, with_own};
pub use settings::ServerSettings;
