//! Keeps one socket's leaderboards up to date.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use mikla_core::online::{Board, wire::ServerMessage};
use tokio::{sync::broadcast::error::RecvError, task::JoinHandle, time::sleep};

use crate::{Shared, outbox::Outbox, store::PlayerId};

/// Changes that come closer together than this are sent as one.
const PAUSE: Duration = Duration::from_millis(250);

/// Watches until it is dropped.
pub struct Watch(JoinHandle<()>);

impl Watch {
    pub fn start(shared: Arc<Shared>, player: PlayerId, boards: Vec<Board>, to: Outbox) -> Self {
        Self(tokio::spawn(async move {
            if let Err(error) = follow(&shared, player, &boards, &to).await {
                tracing::error!(%error, "cannot read a leaderboard");
                to.hang_up();
            }
        }))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.abort();
    }
}

async fn follow(
    shared: &Shared,
    player: PlayerId,
    boards: &[Board],
    outbox: &Outbox,
) -> sqlx::Result<()> {
    let mut sent = BTreeMap::new();
    loop {
        // A change is only a hint to read again, so earlier ones need not be kept.
        let mut changes = shared.changed_boards.subscribe();
        for &board in boards {
            let leaderboard = shared.leaderboard(board, Some(player)).await?;
            if sent.insert(board, leaderboard.clone()).as_ref() != Some(&leaderboard) {
                outbox.send(&ServerMessage::Leaderboard(leaderboard));
            }
        }
        sleep(PAUSE).await;
        loop {
            match changes.recv().await {
                Ok(board) if !boards.contains(&board) => {}
                Ok(_) | Err(RecvError::Lagged(_)) => break,
                Err(RecvError::Closed) => return Ok(()),
            }
        }
    }
}
