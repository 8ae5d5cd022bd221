//! The one task of a node that writes. It takes whatever jobs are waiting, runs them in one
//! transaction, commits, and then answers the players: under load, many moves share one sync to disk.

mod batch;
mod clients;
mod devices;
mod dispatch;
mod downtime;
mod forwarding;
mod jobs;
mod lease;
mod lobby;
mod matches;
mod players;
mod scores;
#[cfg(test)]
mod tests;
mod writer;

pub use jobs::{Job, JobSender, job_queue};
pub use writer::Relay;
