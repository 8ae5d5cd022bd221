//! Web Push. The relay decides what is due and claims it; the sender here encrypts it, takes it to the
//! browser's push service, and gives the relay the outcome.

mod delivery;
mod sender;
mod services;

pub use delivery::{Delivery, Outcome, Pushes};
pub use sender::start;
pub use services::Services;
