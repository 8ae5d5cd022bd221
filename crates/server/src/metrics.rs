//! What `/metrics` shows.

use mikla_core::{online::Refusal, puzzle::Score};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

pub type CountsByLabel = Family<[(&'static str, &'static str); 1], Counter>;

/// Clones count together.
#[derive(Clone)]
pub struct Metrics {
    pub players_connected: Gauge,
    pub players_registered: Counter,
    pub matches_open: Gauge,
    pub matches_started: Counter,
    pub matches_finished: Counter,
    pub move_latency: Histogram,
    daily_completions: Counter,
    /// By guesses, with `X` for a loss.
    daily_scores: Family<[(&'static str, String); 1], Counter>,
    pub slow_clients: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    refused_tokens: CountsByLabel,
    unreadable_rows: CountsByLabel,
    pub failed_jobs: Counter,
    pub players_expired: Counter,
    pub leaderboard_reads: Counter,
    pub pushes_sent: Counter,
    pub pushes_failed: Counter,
    pub database_bytes: Gauge,
    pub quota_bytes: Gauge,
}

impl Metrics {
    /// The store counts its own unreadable rows.
    pub fn new(unreadable_rows: CountsByLabel) -> Self {
        Self {
            players_connected: Gauge::default(),
            players_registered: Counter::default(),
            matches_open: Gauge::default(),
            matches_started: Counter::default(),
            matches_finished: Counter::default(),
            move_latency: Histogram::new(exponential_buckets(0.000_781_25, 2.0, 12)),
            daily_completions: Counter::default(),
            daily_scores: Family::default(),
            slow_clients: Counter::default(),
            refusals: Family::default(),
            refused_tokens: Family::default(),
            unreadable_rows,
            failed_jobs: Counter::default(),
            players_expired: Counter::default(),
            leaderboard_reads: Counter::default(),
            pushes_sent: Counter::default(),
            pushes_failed: Counter::default(),
            database_bytes: Gauge::default(),
            quota_bytes: Gauge::default(),
        }
    }

    pub fn refused_token(&self, reason: &'static str) {
        self.refused_tokens.get_or_create(&[("reason", reason)]).inc();
    }

    pub fn refused(&self, refusal: Refusal) {
        if let Ok(serde_json::Value::String(code)) = serde_json::to_value(refusal) {
            self.refusals.get_or_create(&[("code", code)]).inc();
        }
    }

    pub fn finished_daily(&self, score: Score) {
        let label = if score.is_win() { score.to_string() } else { "X".into() };
        self.daily_completions.inc();
        self.daily_scores.get_or_create(&[("score", label)]).inc();
    }

    pub fn into_text(self) -> Result<String, std::fmt::Error> {
        let mut all = Registry::with_prefix("mikla");
        all.register("players_connected", "Players with a socket", self.players_connected);
        all.register("players_registered", "New players", self.players_registered);
        all.register("matches_open", "Matches that are not over", self.matches_open);
        all.register("matches_started", "Matches made", self.matches_started);
        all.register("matches_finished", "Matches ended, in any way", self.matches_finished);
        all.register("move_latency_seconds", "From a guess to its commit", self.move_latency);
        all.register("daily_completions", "Recent Numbles reported", self.daily_completions);
        all.register("daily_scores", "The same by their score", self.daily_scores);
        all.register("slow_clients", "Sockets dropped for not reading", self.slow_clients);
        all.register("refusals", "Refusals by code", self.refusals);
        all.register("refused_tokens", "Tokens of no player, by why", self.refused_tokens);
        all.register("unreadable_rows", "Rows skipped and kept, by table", self.unreadable_rows);
        all.register("failed_jobs", "Jobs that were rolled back alone", self.failed_jobs);
        all.register("players_expired", "Players removed for never playing", self.players_expired);
        all.register(
            "leaderboard_reads",
            "Reads for all of a leaderboard's followers",
            self.leaderboard_reads,
        );
        all.register("pushes_sent", "Messages that a push service took", self.pushes_sent);
        all.register("pushes_failed", "Attempts that one did not take", self.pushes_failed);
        all.register("database_bytes", "The size that the quota limits", self.database_bytes);
        all.register("database_quota_bytes", "The quota", self.quota_bytes);
        let mut text = String::new();
        encode(&mut text, &all)?;
        Ok(text)
    }
}
