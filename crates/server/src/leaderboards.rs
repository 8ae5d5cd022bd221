//! Keeps one socket's leaderboards up to date.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use mikla_core::online::{LeaderboardId, wire::ServerMessage};
use tokio::{sync::broadcast::error::RecvError, task::JoinHandle, time::sleep};

use crate::{outbox::Outbox, state::AppState, store::PlayerId};

/// Changes that come closer together than this are sent as one.
const PAUSE: Duration = Duration::from_millis(250);

/// Watches until it is dropped.
pub struct Watch(JoinHandle<()>);

impl Watch {
    pub fn start(
        state: Arc<AppState>,
        player: PlayerId,
        ids: Vec<LeaderboardId>,
        to: Outbox,
    ) -> Self {
        Self(tokio::spawn(async move {
            if let Err(error) = send_updates(&state, player, &ids, &to).await {
                tracing::error!(%error, "cannot read a leaderboard");
                to.close();
            }
        }))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.abort();
    }
}

async fn send_updates(
    state: &AppState,
    player: PlayerId,
    ids: &[LeaderboardId],
    outbox: &Outbox,
) -> sqlx::Result<()> {
    let mut sent = BTreeMap::new();
    loop {
        // A change is only a hint to read again, so earlier ones need not be kept.
        let mut changes = state.changed_leaderboards.subscribe();
        for &id in ids {
            let leaderboard = state.leaderboard(id, Some(player)).await?;
            if sent.insert(id, leaderboard.clone()).as_ref() != Some(&leaderboard) {
                outbox.send(&ServerMessage::Leaderboard(leaderboard));
            }
        }
        sleep(PAUSE).await;
        loop {
            match changes.recv().await {
                Ok(id) if !ids.contains(&id) => {}
                Ok(_) | Err(RecvError::Lagged(_)) => break,
                Err(RecvError::Closed) => return Ok(()),
            }
        }
    }
}
