use mikla_core::online::{Leaderboard, LeaderboardId, Refusal, Token};
use tokio::sync::Mutex;

use crate::{
    capacity::Capacity,
    leaderboards::Leaderboards,
    limits::Limits,
    metrics::Metrics,
    relay::JobSender,
    store::{Identity, PlayerId, Store, TokenStatus},
};

/// What every request and socket can reach.
pub struct AppState {
    pub store: Store,
    pub jobs: JobSender,
    pub leaderboards: Leaderboards,
    /// Requests read leaderboards one at a time, which leaves a connection free for greetings.
    pub leaderboard_reader: Mutex<()>,
    pub limits: Limits,
    pub capacity: Capacity,
    pub metrics: Metrics,
}

impl AppState {
    pub async fn identify(&self, token: &Token) -> Result<Identity, Refusal> {
        let found = async { self.store.reader().await?.identify(token).await };
        let reason = match found.await.map_err(read_failed)? {
            TokenStatus::Valid(identity) => return Ok(identity),
            TokenStatus::Removed(removal) => removal.name(),
            TokenStatus::Unknown => "unknown",
        };
        self.metrics.refused_token(reason);
        Err(Refusal::UnknownToken)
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
