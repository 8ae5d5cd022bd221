//! The operator's commands, which work while servers are running.

use std::time::Duration;

use mikla_core::online::LeaderboardId;
use tokio::time::{sleep, timeout};

use crate::{
    error::AdminError,
    store::{Listed, Order, PlayerId, Store},
};

/// A node looks for orders once a second.
const DONE_WITHIN: Duration = Duration::from_secs(5);

#[derive(Debug, clap::Subcommand)]
pub enum Admin {
    /// Count players, devices, matches and the rest
    Counts,
    /// List a leaderboard with its players' ids
    Scores {
        /// Such as lingo-ranked, lingo-5, bubble-hard or numble-streak
        board: LeaderboardId,
        #[arg(long, value_name = "N", default_value_t = 25)]
        limit: u32,
    },
    /// List the players of this name, with their ids
    Find { name: String },
    /// Take one entry off a leaderboard
    RemoveScore { board: LeaderboardId, player: i64 },
    /// Disconnect a player, remove their scores, and refuse them from now on
    Ban { player: i64 },
    /// Let a banned player back in
    Unban { player: i64 },
    /// Erase a player, as "Delete my online data" does
    Erase { player: i64 },
}

impl Admin {
    /// Gives what to print.
    pub async fn run(self, database: &str) -> Result<String, AdminError> {
        let store = Store::open_beside_server(database).await?;
        let mut db = store.reader().await?;
        let (player, order): (_, &dyn Fn(PlayerId) -> Order) = match self {
            Self::Counts => {
                let line = |(name, count)| format!("{count:>9}  {name}\n");
                return Ok(db.counts().await?.into_iter().map(line).collect());
            }
            Self::Scores { board, limit } => {
                return Ok(table("SCORE", db.scores(board, limit).await?));
            }
            Self::Find { name } => {
                return Ok(table("RATING", db.players_named(name.trim()).await?));
            }
            Self::RemoveScore { board, player } => {
                if db.entries_of(board, &[PlayerId(player)]).await?.is_empty() {
                    return Err(AdminError::NoEntry(player, board.to_string()));
                }
                (player, &move |player| Order::RemoveScore(board, player))
            }
            Self::Ban { player } => (player, &Order::Ban),
            Self::Unban { player } => (player, &Order::Unban),
            Self::Erase { player } => (player, &Order::Erase),
        };
        let account = db.account(PlayerId(player)).await?.ok_or(AdminError::NoPlayer(player))?;
        let name = account.player.name.clone();
        Ok(match give(order(PlayerId(player)), &store).await? {
            true => format!("done: player {player}, {name}\n"),
            false => {
                format!("no server is running; the next will do it: player {player}, {name}\n")
            }
        })
    }
}

/// False if the order still waits for a node.
async fn give(order: Order, store: &Store) -> sqlx::Result<bool> {
    let mut db = store.writer().await?;
    db.begin().await?;
    let id = db.add_order(order).await?;
    db.commit().await?;
    let done = async {
        while db.orders().await?.contains(&(id, order)) {
            sleep(Duration::from_millis(100)).await;
        }
        Ok(true)
    };
    timeout(DONE_WITHIN, done).await.unwrap_or(Ok(false))
}

fn table(heading: &str, players: Vec<Listed>) -> String {
    let line = |Listed { player, name, number, is_banned }| {
        let ban = if is_banned { " (banned)" } else { "" };
        format!("{:>9}  {number:>7}  {name}{ban}\n", player.0)
    };
    format!("{:>9}  {heading:>7}  NAME\n", "PLAYER")
        + &String::from_iter(players.into_iter().map(line))
}
