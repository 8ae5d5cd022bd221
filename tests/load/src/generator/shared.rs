//! What the players share: the nodes, the schedule of guesses, and the results.

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use mikla_core::online::{
    LeaderboardId, MatchId, MatchView, Side,
    together::{JoinCode, Label, PartyId, RoomView, Table},
};
use mikla_core::{bubble::Level, lingo::WordLanguage};
use tokio::time::Instant;

use super::audit::Event;

/// The language of every match.
pub const WORDS: WordLanguage = WordLanguage::LATVIAN;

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
pub struct Counts {
    pub online: usize,
    /// Online, and with every request answered.
    pub settled: usize,
    /// Online, and in an open match.
    pub playing: usize,
    /// Whose latest attempt was refused because the server is full.
    pub refused_as_full: usize,
    pub welcomes: usize,
    /// Guesses that have reached the opponent, taps the host, and dailies the whole group.
    pub moves: usize,
    /// Moves that are no guess: being ready, resigning, and asking for a rematch.
    pub other_moves: usize,
    /// Two for each match that has ended.
    pub match_ends: usize,
    /// Who have been sent the leaderboard that they watch.
    pub watching: usize,
    pub leaderboard_updates: usize,
    /// Who have been sent a table with all of their group.
    pub in_full_groups: usize,
    pub feed_updates: usize,
    /// Of all feeds, for each player.
    pub feed_bytes: Vec<usize>,
}

/// What the test wants of every player.
#[derive(Clone, Copy, Default)]
pub struct Control {
    pub is_paused: bool,
    pub reconnections: u32,
    pub watched: Option<LeaderboardId>,
    pub activity: Option<Activity>,
}

#[derive(Clone, Copy)]
pub enum Activity {
    /// Beside their matches, in tens. Each reports a daily in the minute from this time.
    Groups { report_from: Option<Instant> },
    /// In place of matches, one group. Its last members report today's dailies in turn from this time.
    Table { members: usize, report_from: Option<Instant> },
    /// In place of matches.
    Room { players: u32, taps: Taps },
}

/// How a room of Number Bubble is played.
#[derive(Clone, Copy)]
pub struct Taps {
    pub level: Level,
    pub every: Duration,
}

impl Taps {
    pub const NIGHTMARE: Self = Self { level: Level::Nightmare, every: Duration::from_secs(1) };
}

/// A daily that some of its group have yet to see.
pub struct Unseen {
    pub member: Label,
    /// How many the member has with it.
    pub results: usize,
    pub due: Instant,
    /// Whether each player has yet to.
    pub by: Vec<bool>,
}

pub struct SharedState {
    pub nodes: Vec<SocketAddr>,
    /// The guess that is on its way in each match: its turn, and when it fell due.
    pub guesses: HashMap<MatchId, (u32, Instant)>,
    /// The taps that the host has yet to see: who popped which number, and when that fell due.
    pub taps: Vec<(Label, u8, Instant)>,
    pub dailies: Vec<Unseen>,
    pub codes: HashMap<PartyId, JoinCode>,
    /// `None` while no sample is taken.
    pub latencies: Option<Vec<Duration>>,
    pub counts: Counts,
    pub findings: Vec<String>,
    connections: usize,
    next_slot: Instant,
    seats_taken: HashMap<MatchId, u8>,
}

#[derive(Clone)]
pub struct Shared(Arc<Mutex<SharedState>>);

impl Shared {
    pub fn new(nodes: Vec<SocketAddr>, players: usize) -> Self {
        Self(Arc::new(Mutex::new(SharedState {
            nodes,
            guesses: HashMap::new(),
            taps: Vec::new(),
            dailies: Vec::new(),
            codes: HashMap::new(),
            latencies: None,
            counts: Counts { feed_bytes: vec![0; players], ..Counts::default() },
            findings: Vec::new(),
            connections: 0,
            next_slot: Instant::now(),
            seats_taken: HashMap::new(),
        })))
    }

    pub fn lock(&self) -> MutexGuard<'_, SharedState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SharedState {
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
            self.counts.moves += 1;
            self.latencies.iter_mut().for_each(|latencies| latencies.push(due.elapsed()));
        }
    }

    pub fn time_taps(&mut self, hosts: &RoomView) {
        let is_seen = |(nickname, number, _): &mut (Label, u8, Instant)| {
            hosts.seats.iter().any(|seat| seat.nickname == *nickname && seat.popped >= *number)
        };
        for (.., due) in self.taps.extract_if(.., is_seen) {
            self.counts.moves += 1;
            self.latencies.iter_mut().for_each(|latencies| latencies.push(due.elapsed()));
        }
    }

    pub fn time_dailies(&mut self, player: usize, table: &Table) {
        let is_seen_by_all = |daily: &mut Unseen| {
            let member = table.members.iter().find(|member| member.nickname == daily.member);
            daily.by[player] &= member.is_none_or(|member| member.results.len() < daily.results);
            !daily.by.contains(&true)
        };
        for Unseen { due, .. } in self.dailies.extract_if(.., is_seen_by_all) {
            self.counts.moves += 1;
            self.latencies.iter_mut().for_each(|latencies| latencies.push(due.elapsed()));
        }
    }

    pub fn record_event(&mut self, event: Event) {
        match event {
            Event::Joined(id) => {
                let taken = self.seats_taken.entry(id).or_default();
                *taken += 1;
                self.findings.extend((*taken > 2).then(|| format!("{id:?} has a third player")));
            }
            Event::Ended => self.counts.match_ends += 1,
            Event::Fault(finding) => self.findings.push(finding),
        }
    }
}
