//! What the relay needs to know of a player, gathered from several tables.

use std::collections::{BTreeSet, HashMap};

use mikla_core::online::{Board, DeviceId, InviteCode, Lobby, Profile};
use sqlx::Result;

use super::{
    Db, NodeId, PlayerId,
    sql::values,
    tracked::{Change, Tracked},
};

#[derive(Clone)]
pub struct Account {
    pub profile: Profile,
    /// Set with the profile, to put its rating on the ranked board.
    pub rated_at_ms: Option<u64>,
    pub queued_since_ms: Option<u64>,
    /// Made by [`Db::add_invite`]; here it can only be withdrawn.
    pub invite: Option<InviteCode>,
    /// A device has two while the node of the older one has not yet read its mail.
    pub sockets: BTreeSet<(DeviceId, NodeId)>,
    devices: BTreeSet<DeviceId>,
    syncs: bool,
}

pub(super) type AtHand = Tracked<PlayerId, Account>;

type Number = Option<i64>;
type Row = (i64, String, i64, i64, i64, Number, Option<String>, Number, Number, Number);

impl Account {
    pub fn lobby(&self) -> Lobby {
        match (self.queued_since_ms, &self.invite) {
            (Some(_), _) => Lobby::Queued,
            (None, Some(code)) => Lobby::Inviting(code.clone()),
            (None, None) => Lobby::Idle,
        }
    }

    pub fn leave_lobby(&mut self) {
        (self.queued_since_ms, self.invite) = (None, None);
    }

    pub fn has_device(&self, device: DeviceId) -> bool {
        self.devices.contains(&device)
    }

    pub fn is_present(&self) -> bool {
        !self.sockets.is_empty()
    }

    pub fn online_devices(&self) -> BTreeSet<DeviceId> {
        self.sockets.iter().map(|&(device, _)| device).collect()
    }

    pub fn syncs(&self) -> bool {
        self.syncs
    }
}

impl Db {
    /// `None` if the player has been deleted.
    pub async fn account(&mut self, player: PlayerId) -> Result<Option<&Account>> {
        self.fetch_accounts(&[player]).await?;
        Ok(self.accounts.get(player))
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
            self.accounts.set(player, Some(account));
        }
        Ok(())
    }

    /// Comes before a statement that changes the player's account by itself.
    pub(super) async fn release_account(&mut self, player: PlayerId) -> Result<()> {
        self.write_accounts().await?;
        self.accounts.forget(player);
        Ok(())
    }

    /// Makes [`account`](Self::account) free for these players.
    pub async fn fetch_accounts(&mut self, players: &[PlayerId]) -> Result<()> {
        let unknown = players.iter().copied().filter(|&player| !self.accounts.knows(player));
        let unknown = BTreeSet::from_iter(unknown);
        let sql = "WITH given (player) AS (ROWS)
            SELECT players.id, name, rating, wins, losses, since, code, vaults.id, devices.id, node
            FROM given JOIN players ON players.id = given.player
            LEFT JOIN queue ON queue.player = players.id
            LEFT JOIN invites ON invites.player = players.id
            LEFT JOIN vaults ON vaults.player = players.id
            LEFT JOIN devices ON devices.player = players.id
            LEFT JOIN presence ON presence.player = players.id AND presence.device = devices.id";
        let given = unknown.iter().map(|&player| values![player]).collect();
        let rows: Vec<Row> = self.sql.all_over(sql, given).await?;

        let mut found = HashMap::new();
        for (id, name, rating, wins, losses, since, code, vault, device, node) in rows {
            let (rating, wins, losses) = (rating as i32, wins as u32, losses as u32);
            let account = found.entry(PlayerId(id)).or_insert_with(|| Account {
                profile: Profile { name, rating, wins, losses },
                rated_at_ms: None,
                queued_since_ms: since.map(i64::cast_unsigned),
                invite: code.and_then(|code| code.parse().ok()),
                sockets: BTreeSet::new(),
                devices: BTreeSet::new(),
                syncs: vault.is_some(),
            });
            account.devices.extend(device.map(DeviceId));
            account.sockets.extend(device.map(DeviceId).zip(node.map(NodeId)));
        }
        unknown.into_iter().for_each(|player| self.accounts.learn(player, found.remove(&player)));
        Ok(())
    }

    pub(super) async fn write_accounts(&mut self) -> Result<()> {
        let (mut records, mut ratings) = (Vec::new(), Vec::new());
        let (mut queued, mut unqueued, mut uninvited) = (Vec::new(), Vec::new(), Vec::new());
        let (mut opened, mut closed) = (Vec::new(), Vec::new());
        for Change { key: player, stored, now } in self.accounts.take_changes() {
            let (Some(stored), Some(now)) = (&stored, now) else { continue };
            if (&now.profile, now.rated_at_ms) != (&stored.profile, stored.rated_at_ms) {
                let Profile { rating, wins, losses, .. } = now.profile;
                records.push(values![player, rating, wins, losses]);
                let board = Board::Ranked.to_string();
                ratings.push(values![player, board, rating, wins, now.rated_at_ms]);
            }
            match now.queued_since_ms {
                since if since == stored.queued_since_ms => {}
                Some(since) => queued.push(values![player, since]),
                None => unqueued.push(values![player]),
            }
            if now.invite != stored.invite {
                uninvited.push(values![player]);
            }
            let socket = |&(device, node): &(DeviceId, NodeId)| values![player, device, node];
            opened.extend(now.sockets.difference(&stored.sockets).map(socket));
            closed.extend(stored.sockets.difference(&now.sockets).map(socket));
        }
        self.sql.run_over(SET_RECORDS, records).await?;
        self.sql.run_over(POST_RATINGS, ratings).await?;
        self.sql.run_over(ENQUEUE, queued).await?;
        self.sql.run_over(DEQUEUE, unqueued).await?;
        self.sql.run_over(WITHDRAW_INVITES, uninvited).await?;
        self.sql.run_over(ADD_SOCKETS, opened).await?;
        self.sql.run_over(REMOVE_SOCKETS, closed).await.map(drop)
    }
}

const SET_RECORDS: &str = "WITH given (player, rating, wins, losses) AS (ROWS)
    UPDATE players SET rating = given.rating, wins = given.wins, losses = given.losses
    FROM given WHERE id = player";

// Without a WHERE, SQLite would take the ON for that of a join.
const POST_RATINGS: &str = "INSERT INTO scores (player, board, merit, detail, set_at)
    ROWS WHERE true ON CONFLICT (player, board)
    DO UPDATE SET merit = excluded.merit, detail = excluded.detail, set_at = excluded.set_at";

const ENQUEUE: &str = "INSERT INTO queue (player, since)
    ROWS WHERE true ON CONFLICT (player) DO UPDATE SET since = excluded.since";

const DEQUEUE: &str = "DELETE FROM queue WHERE player IN (ROWS)";

const WITHDRAW_INVITES: &str = "DELETE FROM invites WHERE player IN (ROWS)";

const ADD_SOCKETS: &str = "INSERT INTO presence (player, device, node) ROWS";

const REMOVE_SOCKETS: &str = "DELETE FROM presence WHERE (player, device, node) IN (ROWS)";
