//! Reads accounts into the cache, and writes their changes.

use std::collections::{BTreeSet, HashMap};

use mikla_core::online::{DeviceId, LeaderboardId, Player, Rating};
use sqlx::Result;

use super::{
    cache::Change,
    db::Db,
    ids::{NodeId, PlayerId},
    model::{Account, Presence, Queued},
    sql::{row, values},
};

row! {
    struct AccountRow {
        player: i64,
        name: String,
        language: Option<String>,
        rating: i64,
        wins: i64,
        losses: i64,
        sought: Option<String>,
        since: Option<i64>,
        code: Option<String>,
        vault: Option<i64>,
        device: Option<i64>,
        node: Option<i64>,
    }
}

impl Db {
    /// `None` if the player has been deleted.
    pub async fn account(&mut self, player: PlayerId) -> Result<Option<&Account>> {
        self.fetch_accounts(&[player]).await?;
        Ok(self.cache.accounts.get(player))
    }

    pub async fn is_present(&mut self, player: PlayerId) -> Result<bool> {
        Ok(self.account(player).await?.is_some_and(Account::is_present))
    }

    /// Does nothing if the player has been deleted.
    pub async fn change_account(
        &mut self,
        player: PlayerId,
        change: impl FnOnce(&mut Account),
    ) -> Result<()> {
        if let Some(mut account) = self.account(player).await?.cloned() {
            change(&mut account);
            self.cache.accounts.set(player, Some(account));
        }
        Ok(())
    }

    /// Comes before a statement that changes the player's account by itself.
    pub(super) async fn flush_and_forget_account(&mut self, player: PlayerId) -> Result<()> {
        self.write_accounts().await?;
        self.cache.accounts.forget(player);
        Ok(())
    }

    /// Caches the accounts of these players, in one statement.
    pub async fn fetch_accounts(&mut self, players: &[PlayerId]) -> Result<()> {
        let unknown =
            players.iter().copied().filter(|&player| !self.cache.accounts.contains(player));
        let unknown = BTreeSet::from_iter(unknown);
        let sql = "WITH given (player) AS (ROWS)
            SELECT players.id AS player, name, ratings.language, coalesce(rating, 0) AS rating,
                coalesce(wins, 0) AS wins, coalesce(losses, 0) AS losses,
                queue.language AS sought, since, code, vaults.id AS vault, devices.id AS device, node
            FROM given JOIN players ON players.id = given.player
            LEFT JOIN ratings ON ratings.player = players.id
            LEFT JOIN queue ON queue.player = players.id
            LEFT JOIN invites ON invites.player = players.id
            LEFT JOIN vaults ON vaults.player = players.id
            LEFT JOIN devices ON devices.player = players.id
            LEFT JOIN presence ON presence.player = players.id AND presence.device = devices.id";
        let given = unknown.iter().map(|&player| values![player]).collect();
        let rows: Vec<AccountRow> = self.sql.all_over(sql, given).await?;

        let mut found = HashMap::new();
        for row in rows {
            let sought = row.sought.and_then(|code| code.parse().ok());
            let account = found.entry(PlayerId(row.player)).or_insert_with(|| Account {
                player: Player::named(row.name),
                rated_at_ms: 0,
                queued: sought
                    .zip(row.since)
                    .map(|(language, since)| Queued { language, since_ms: since.cast_unsigned() }),
                invite: row.code.and_then(|code| code.parse().ok()),
                sockets: BTreeSet::new(),
                devices: BTreeSet::new(),
                syncs: row.vault.is_some(),
            });
            if let Some(language) = row.language.and_then(|code| code.parse().ok()) {
                let (rating, wins, losses) =
                    (row.rating as i32, row.wins as u32, row.losses as u32);
                account.player.ratings.insert(language, Rating { rating, wins, losses });
            }
            if let Some(device) = row.device.map(DeviceId) {
                account.devices.insert(device);
                account
                    .sockets
                    .extend(row.node.map(|node| Presence { device, node: NodeId(node) }));
            }
        }
        for player in unknown {
            self.cache.accounts.insert_read(player, found.remove(&player));
        }
        Ok(())
    }

    pub(super) async fn write_accounts(&mut self) -> Result<()> {
        let (mut ratings, mut scores) = (Vec::new(), Vec::new());
        let (mut queued, mut unqueued, mut uninvited) = (Vec::new(), Vec::new(), Vec::new());
        let (mut opened, mut closed) = (Vec::new(), Vec::new());
        for Change { key: player, stored, now } in self.cache.accounts.take_changes() {
            let (Some(stored), Some(now)) = (&stored, now) else { continue };
            for (&language, new @ &Rating { rating, wins, losses }) in &now.player.ratings {
                if stored.player.ratings.get(&language) != Some(new) {
                    ratings.push(values![player, language.to_string(), rating, wins, losses]);
                    let leaderboard = LeaderboardId::Ranked(language).to_string();
                    scores.push(values![player, leaderboard, rating, wins, now.rated_at_ms]);
                }
            }
            match now.queued {
                same if same == stored.queued => {}
                Some(Queued { language, since_ms }) => {
                    queued.push(values![player, language.to_string(), since_ms])
                }
                None => unqueued.push(values![player]),
            }
            if now.invite != stored.invite {
                uninvited.push(values![player]);
            }
            let socket = |&Presence { device, node }: &Presence| values![player, device, node];
            opened.extend(now.sockets.difference(&stored.sockets).map(socket));
            closed.extend(stored.sockets.difference(&now.sockets).map(socket));
        }
        self.sql.run_over(SET_RATINGS, ratings).await?;
        self.sql.run_over(POST_RATINGS, scores).await?;
        self.sql.run_over(ENQUEUE, queued).await?;
        self.sql.run_over(DEQUEUE, unqueued).await?;
        self.sql.run_over(WITHDRAW_INVITES, uninvited).await?;
        self.sql.run_over(ADD_SOCKETS, opened).await?;
        self.sql.run_over(REMOVE_SOCKETS, closed).await
    }
}

// Without a WHERE, SQLite would take the ON for that of a join.
const SET_RATINGS: &str = "INSERT INTO ratings (player, language, rating, wins, losses)
    ROWS WHERE true ON CONFLICT (player, language)
    DO UPDATE SET rating = excluded.rating, wins = excluded.wins, losses = excluded.losses";

const POST_RATINGS: &str = "INSERT INTO scores (player, board, merit, detail, set_at)
    ROWS WHERE true ON CONFLICT (player, board)
    DO UPDATE SET merit = excluded.merit, detail = excluded.detail, set_at = excluded.set_at";

const ENQUEUE: &str = "INSERT INTO queue (player, language, since) ROWS WHERE true
    ON CONFLICT (player) DO UPDATE SET language = excluded.language, since = excluded.since";

const DEQUEUE: &str = "DELETE FROM queue WHERE player IN (ROWS)";

const WITHDRAW_INVITES: &str = "DELETE FROM invites WHERE player IN (ROWS)";

const ADD_SOCKETS: &str = "INSERT INTO presence (player, device, node) ROWS";

const REMOVE_SOCKETS: &str = "DELETE FROM presence WHERE (player, device, node) IN (ROWS)";
