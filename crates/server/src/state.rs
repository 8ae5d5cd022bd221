use mikla_core::online::{
    Leaderboard, LeaderboardId, Refusal, Removal, Token,
    wire::{About, UnknownToken},
};
use tokio::sync::Mutex;

use crate::{
    capacity::Capacity,
    feeds::Feeds,
    limits::Limits,
    metrics::Metrics,
    relay::JobSender,
    store::{Identity, PlayerId, Store},
};

/// What every request and socket can reach.
pub struct AppState {
    pub about: About,
    pub store: Store,
    pub jobs: JobSender,
    pub feeds: Feeds,
    /// Requests read leaderboards one at a time, which leaves a connection free for greetings.
    pub leaderboard_reader: Mutex<()>,
    pub limits: Limits,
    pub capacity: Capacity,
    pub metrics: Metrics,
}

impl AppState {
    /// The outer error is of the database, and the inner one of the token.
    pub async fn identify(&self, token: &Token) -> Result<Result<Identity, UnknownToken>, Refusal> {
        let found = async { self.store.reader().await?.identify(token).await };
        Ok(found.await.map_err(read_failed)?.inspect_err(|why| {
            self.metrics.refused_token(why.removed.map_or("unknown", Removal::name));
        }))
    }

    pub async fn leaderboard(
        &self,
        id: LeaderboardId,
        of: Option<PlayerId>,
    ) -> sqlx::Result<Leaderboard> {
        let _turn = self.leaderboard_reader.lock().await;
        self.store.reader().await?.leaderboard(id, of).await
    }
}

pub fn read_failed(error: sqlx::Error) -> Refusal {
    tracing::error!(%error, "cannot read the database");
    Refusal::Unavailable
}
