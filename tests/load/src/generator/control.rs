//! Starts the players, and steers and measures them.

use std::net::SocketAddr;

use mikla_core::online::{
    LeaderboardId, Token,
    together::{JoinCode, Label},
};
use mikla_rig::Samples;
use tokio::{
    runtime::{Builder, Runtime},
    sync::watch,
    time::Instant,
};

use super::{
    dailies::{REPORT_EVERY, REPORTERS, TODAY},
    player,
    shared::{Activity, Control, Counts, Pace, Shared, Taps},
    together::ROOM,
};
use crate::wait::until;

/// The guesses of a stretch of time, each from falling due to reaching the opponent.
pub struct Sample {
    pub per_second: f64,
    pub latency_ms: Samples,
}

pub struct LoadGenerator {
    size: usize,
    shared: Shared,
    control: watch::Sender<Control>,
    _runtime: Runtime,
}

impl LoadGenerator {
    /// All connect at once, and each connection goes to the next node in turn.
    pub fn start(nodes: Vec<SocketAddr>, tokens: Vec<Token>, pace: Pace) -> Self {
        Self::with(Shared::new(nodes, tokens.len()), tokens, pace, None)
    }

    /// The first hosts a room of Number Bubble, and the rest play in it. A sample is of their taps.
    pub fn in_a_room(nodes: Vec<SocketAddr>, tokens: Vec<Token>, taps: Taps) -> Self {
        let activity = Activity::Room { players: tokens.len() as u32 - 1, taps };
        Self::with(Shared::new(nodes, tokens.len()), tokens, Pace::FlatOut, Some(activity))
    }

    /// All play in somebody else's room.
    pub fn as_guests(node: SocketAddr, tokens: Vec<Token>, code: JoinCode, taps: Taps) -> Self {
        let (shared, players) = (Shared::new(vec![node], tokens.len()), tokens.len() as u32);
        shared.lock().codes.insert(ROOM, code);
        Self::with(shared, tokens, Pace::FlatOut, Some(Activity::Room { players, taps }))
    }

    /// Returns when all are watching the table of one group.
    pub fn in_a_group(node: SocketAddr, tokens: Vec<Token>) -> Self {
        let (shared, members) = (Shared::new(vec![node], tokens.len()), tokens.len());
        let activity = Activity::Table { members, report_from: None };
        let load = Self::with(shared, tokens, Pace::FlatOut, Some(activity));
        until("all see the group", || load.counts().in_full_groups == members);
        load
    }

    fn with(shared: Shared, tokens: Vec<Token>, pace: Pace, activity: Option<Activity>) -> Self {
        rlimit::increase_nofile_limit(u64::MAX).expect("more open files");
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let (runtime, size) = (runtime.expect("a runtime"), tokens.len());
        let control = watch::Sender::new(Control { activity, ..Control::default() });
        for (index, token) in tokens.into_iter().enumerate() {
            runtime.spawn(player::play(index, token, pace, shared.clone(), control.subscribe()));
        }
        Self { size, shared, control, _runtime: runtime }
    }

    pub fn set_nodes(&self, nodes: Vec<SocketAddr>) {
        self.shared.lock().nodes = nodes;
    }

    pub fn counts(&self) -> Counts {
        self.shared.lock().counts.clone()
    }

    /// Some are always between two matches.
    #[track_caller]
    pub fn until_all_play(&self) {
        until("all are online and playing", || {
            let Counts { online, playing, .. } = self.counts();
            online == self.size && 10 * playing >= 9 * self.size
        });
    }

    #[track_caller]
    pub fn until_more_moves(&self, more: usize) {
        let enough = self.counts().moves + more;
        until("more moves are made", || self.counts().moves >= enough);
    }

    /// Every player drops the socket in the same moment. Returns when all have been welcomed back.
    #[track_caller]
    pub fn reconnect(&self) {
        let enough = self.counts().welcomes + self.size;
        self.control.send_modify(|control| control.reconnections += 1);
        until("all are back", || {
            let Counts { welcomes, online, .. } = self.counts();
            welcomes >= enough && online == self.size
        });
    }

    /// Returns when every player has been sent it.
    #[track_caller]
    pub fn watch(&self, leaderboard: LeaderboardId) {
        self.control.send_modify(|control| control.watched = Some(leaderboard));
        until("all have the leaderboard", || self.counts().watching == self.size);
    }

    /// Returns when every player is watching the table of a full group.
    #[track_caller]
    pub fn form_groups(&self) {
        self.control
            .send_modify(|control| control.activity = Some(Activity::Groups { report_from: None }));
        until("all see their groups", || self.counts().in_full_groups == self.size);
    }

    /// Each player finishes a daily within the next minute.
    pub fn report_dailies(&self) {
        let activity = Activity::Groups { report_from: Some(Instant::now()) };
        self.control.send_modify(|control| control.activity = Some(activity));
    }

    /// The [`REPORTERS`] of the one group finish their dailies, one at a time. Gives how many that was,
    /// when all have seen them. A sample is of the time until the last member has each.
    pub fn report_dailies_in_turn(&self) -> usize {
        let (dailies, before) = (REPORTERS * TODAY.len(), self.counts().moves);
        let report_from = Some(Instant::now() + REPORT_EVERY);
        let activity = Activity::Table { members: self.size, report_from };
        self.control.send_modify(|control| control.activity = Some(activity));
        until("all have seen the dailies", || self.counts().moves >= before + dailies);
        dailies
    }

    /// The taps of guests: who popped which number, and when that fell due.
    pub fn taps(&self) -> Vec<(Label, u8, std::time::Instant)> {
        let shared = self.shared.lock();
        shared.taps.iter().map(|(by, number, due)| (by.clone(), *number, due.into_std())).collect()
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
        self.control.send_modify(|control| control.is_paused = true);
        until("every request is answered", || self.counts().settled == self.size);
        self.reconnect();
        std::mem::take(&mut self.shared.lock().findings)
    }
}
