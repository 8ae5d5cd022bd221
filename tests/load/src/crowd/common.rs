//! What the players of a crowd share: the nodes, the schedule of guesses, and the results.

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use mikla_core::online::{MatchId, MatchView, Side};
use tokio::time::Instant;

use super::{Pace, Tally, audit::Event};

pub struct Common {
    pub nodes: Vec<SocketAddr>,
    /// The guess that is on its way in each match: its turn, and when it fell due.
    pub guesses: HashMap<MatchId, (u32, Instant)>,
    /// `None` while no sample is taken.
    pub latencies: Option<Vec<Duration>>,
    pub tally: Tally,
    pub findings: Vec<String>,
    connections: usize,
    next_slot: Instant,
    seats_taken: HashMap<MatchId, u8>,
}

#[derive(Clone)]
pub struct Shared(Arc<Mutex<Common>>);

impl Shared {
    pub fn new(nodes: Vec<SocketAddr>) -> Self {
        Self(Arc::new(Mutex::new(Common {
            nodes,
            guesses: HashMap::new(),
            latencies: None,
            tally: Tally::default(),
            findings: Vec::new(),
            connections: 0,
            next_slot: Instant::now(),
            seats_taken: HashMap::new(),
        })))
    }

    pub fn lock(&self) -> MutexGuard<'_, Common> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Common {
    pub fn next_node(&mut self) -> SocketAddr {
        self.connections += 1;
        self.nodes[self.connections % self.nodes.len()]
    }

    pub fn take_slot(&mut self, pace: Pace, game: MatchId, turn: u32) -> Instant {
        let Pace::PerSecond(rate) = pace else { return Instant::now() };
        if self.latencies.is_none() {
            // Matches that start together would otherwise all rest between rounds together.
            if i64::from(turn) < game.0 % 6 {
                return Instant::now();
            }
            self.next_slot = self.next_slot.max(Instant::now());
        }
        self.next_slot += Duration::from_secs(1) / rate;
        self.next_slot
    }

    pub fn time_guess(&mut self, game: &MatchView) {
        let last_row = game.round.as_ref().and_then(|round| round.rows.last());
        if last_row.is_some_and(|row| row.by == Side::Opponent)
            && let Some(&(turn, due)) = self.guesses.get(&game.id)
            && turn + 1 == game.turn
        {
            self.guesses.remove(&game.id);
            self.tally.moves += 1;
            self.latencies.iter_mut().for_each(|latencies| latencies.push(due.elapsed()));
        }
    }

    pub fn note(&mut self, event: Event) {
        match event {
            Event::Seated(id) => {
                let taken = self.seats_taken.entry(id).or_default();
                *taken += 1;
                self.findings.extend((*taken > 2).then(|| format!("{id:?} has a third player")));
            }
            Event::Ended => self.tally.verdicts += 1,
            Event::Fault(finding) => self.findings.push(finding),
        }
    }
}
