//! Players who queue, play ranked matches and queue again, and check all that they are told.
//!
//! Each is the app's own `Session` on a real WebSocket. They all share one thread.

mod audit;
mod common;
mod player;

use std::net::SocketAddr;

use mikla_core::online::Token;
use mikla_rig::Samples;
use tokio::{
    runtime::{Builder, Runtime},
    sync::watch,
    time::Instant,
};

use self::common::Shared;
use crate::until;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// An open loop: guesses fall due at this rate, and are timed from then, however late they are
    /// sent. Each goes to the match that has waited longest.
    PerSecond(u32),
    /// A closed loop: each guess follows the last at once. To skip the rest after a round, a match
    /// is resigned there and a rematch starts.
    FlatOut,
}

#[derive(Clone, Default)]
pub struct Tally {
    pub online: usize,
    /// Online, and with every request answered.
    pub settled: usize,
    /// Online, and in an open match.
    pub playing: usize,
    /// Whose latest attempt was refused because the server is full.
    pub turned_away: usize,
    pub welcomes: usize,
    /// Guesses that have reached the opponent.
    pub moves: usize,
    /// Moves that are no guess: being ready, resigning, and asking for a rematch.
    pub other_moves: usize,
    /// Two for each match that has ended.
    pub verdicts: usize,
}

/// The guesses of a stretch of time, each from falling due to reaching the opponent.
pub struct Sample {
    pub per_second: f64,
    pub latency_ms: Samples,
}

#[derive(Clone, Copy, Default)]
struct Orders {
    rest: bool,
    reconnections: u32,
}

pub struct Crowd {
    size: usize,
    shared: Shared,
    orders: watch::Sender<Orders>,
    _runtime: Runtime,
}

impl Crowd {
    /// All connect at once, and each connection goes to the next node in turn.
    pub fn start(nodes: Vec<SocketAddr>, tokens: Vec<Token>, pace: Pace) -> Self {
        rlimit::increase_nofile_limit(u64::MAX).expect("more open files");
        let shared = Shared::new(nodes);
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let (runtime, size) = (runtime.expect("a runtime"), tokens.len());
        let orders = watch::Sender::default();
        for token in tokens {
            runtime.spawn(player::play(token, pace, shared.clone(), orders.subscribe()));
        }
        Self { size, shared, orders, _runtime: runtime }
    }

    pub fn set_nodes(&self, nodes: Vec<SocketAddr>) {
        self.shared.lock().nodes = nodes;
    }

    pub fn tally(&self) -> Tally {
        self.shared.lock().tally.clone()
    }

    /// Some are always between two matches.
    #[track_caller]
    pub fn until_all_play(&self) {
        until("the whole crowd is online and playing", || {
            let Tally { online, playing, .. } = self.tally();
            online == self.size && 10 * playing >= 9 * self.size
        });
    }

    #[track_caller]
    pub fn until_more_moves(&self, more: usize) {
        let enough = self.tally().moves + more;
        until("the crowd has made more moves", || self.tally().moves >= enough);
    }

    /// Every player drops the socket in the same moment. Returns when all have been welcomed back.
    #[track_caller]
    pub fn reconnect(&self) {
        let enough = self.tally().welcomes + self.size;
        self.orders.send_modify(|orders| orders.reconnections += 1);
        until("the whole crowd is back", || {
            let Tally { welcomes, online, .. } = self.tally();
            welcomes >= enough && online == self.size
        });
    }

    pub fn sample(&self, during: impl FnOnce()) -> Sample {
        let start = Instant::now();
        self.shared.lock().latencies = Some(Vec::new());
        during();
        let latencies = self.shared.lock().latencies.take().unwrap_or_default();
        let per_second = latencies.len() as f64 / start.elapsed().as_secs_f64();
        let in_ms = latencies.iter().map(|latency| latency.as_secs_f64() * 1e3);
        Sample { per_second, latency_ms: Samples::of(in_ms.collect()) }
    }

    /// Stops play, and has each player check a new welcome, which comes from the database, against
    /// all that went before. Gives every fault that was found since the start.
    #[track_caller]
    pub fn audit(self) -> Vec<String> {
        self.orders.send_modify(|orders| orders.rest = true);
        until("every request is answered", || self.tally().settled == self.size);
        self.reconnect();
        std::mem::take(&mut self.shared.lock().findings)
    }
}
