//! The one task of a node that writes. It takes whatever jobs are waiting, runs them in one
//! transaction, commits, and then answers the players: under load, many moves share one sync to disk.

mod batch;
mod clients;
mod dailies;
mod devices;
mod dispatch;
mod downtime;
mod forwarding;
mod friends;
mod isolation;
mod jobs;
mod lease;
mod lobby;
mod maintenance;
mod matches;
mod orders;
mod parties;
mod players;
mod pushes;
mod quota;
mod rooms;
mod scores;
mod slow;
#[cfg(test)]
mod tests;
mod timers;
mod together;
mod writer;

pub use jobs::{Job, JobSender, Newcomer, job_queue};
pub use orders::run_orders_now;
pub use writer::{Policy, Relay};
