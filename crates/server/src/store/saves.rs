//! A player's dailies and the digest of their vault, and each device's solo run, Bubble ticket,
//! browser and unfinished upload.
//!
//! A row that cannot be read is never overwritten. Play goes on in a spare row, of the same kind
//! with a `+`, for as long as the first cannot be read.

use std::collections::BTreeMap;

use mikla_core::online::{
    Browser, DeviceId,
    referee::{Solo, Ticket, Upload},
    together::{DailyLog, MemberId},
};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    json::{from_json, to_versioned_json},
    sql::{Raw, row, values},
};

row! { struct SaveRow { player: i64, device: Option<i64>, kind: String, state: Raw } }

/// A value of which a player has at most one, or one on each device.
pub trait Save: Serialize + DeserializeOwned + Sync {
    /// Of its row, and of the spare.
    const KINDS: [&str; 2];
    /// A game in play is its device's, so that another neither ends it nor records it again.
    const IS_PER_DEVICE: bool = true;
}

impl Save for Solo {
    const KINDS: [&str; 2] = ["solo", "solo+"];
}

impl Save for Ticket {
    const KINDS: [&str; 2] = ["ticket", "ticket+"];
}

impl Save for Upload {
    const KINDS: [&str; 2] = ["upload", "upload+"];
}

impl Save for Browser {
    const KINDS: [&str; 2] = ["browser", "browser+"];
}

impl Save for DailyLog {
    const KINDS: [&str; 2] = ["daily_log", "daily_log+"];
    const IS_PER_DEVICE: bool = false;
}

/// A row that may be written, because it was read or does not exist.
pub struct Loaded<T> {
    pub value: Option<T>,
    player: PlayerId,
    device: Option<DeviceId>,
    kind: &'static str,
}

impl Db {
    /// Fails if neither the row nor its spare can be read.
    pub async fn load<T: Save>(
        &mut self,
        player: PlayerId,
        device: impl Into<Option<DeviceId>>,
    ) -> Result<Loaded<T>> {
        let sql = "SELECT player, device, kind, state FROM saves
            WHERE player = $1 AND kind IN ($2, $3) AND coalesce(device, 0) = $4";
        let device = device.into().filter(|_| T::IS_PER_DEVICE);
        let key = values![player, T::KINDS[0], T::KINDS[1], device.map_or(0, |device| device.0)];
        let rows = self.sql.all(sql, key).await?;
        let usable = self.first_usable(&rows);
        let (kind, value) = usable.ok_or(sqlx::Error::Decode("the save is unreadable".into()))?;
        Ok(Loaded { value, player, device, kind })
    }

    pub async fn runs_on(&mut self, devices: &[DeviceId]) -> Result<BTreeMap<DeviceId, Solo>> {
        let sql = "SELECT player, device, kind, state FROM saves WHERE (device, kind) IN (ROWS)";
        let given = devices.iter().flat_map(|&id| Solo::KINDS.map(|kind| values![id, kind]));
        let mut rows: Vec<SaveRow> = self.sql.all_over(sql, given.collect()).await?;
        rows.sort_by_key(|row| row.device);
        let run = |rows: &[SaveRow]| Some((DeviceId(rows[0].device?), self.first_usable(rows)?.1?));
        Ok(rows.chunk_by(|a, b| a.device == b.device).filter_map(run).collect())
    }

    /// In one statement.
    pub async fn daily_logs_of(
        &mut self,
        players: &[MemberId],
    ) -> Result<BTreeMap<MemberId, DailyLog>> {
        let sql = "SELECT player, device, kind, state FROM saves WHERE (player, kind) IN (ROWS)";
        let given = players.iter().flat_map(|id| DailyLog::KINDS.map(|kind| values![id.0, kind]));
        let mut rows: Vec<SaveRow> = self.sql.all_over(sql, given.collect()).await?;
        rows.sort_by_key(|row| row.player);
        let save = |rows: &[SaveRow]| Some((MemberId(rows[0].player), self.first_usable(rows)?.1?));
        Ok(rows.chunk_by(|a, b| a.player == b.player).filter_map(save).collect())
    }

    pub async fn daily_log_of(&mut self, player: PlayerId) -> Result<DailyLog> {
        Ok(self.daily_logs_of(&[player.into()]).await?.into_values().next().unwrap_or_default())
    }

    /// Deletes the rest of a player's log, and any row of it that cannot be read.
    pub async fn keep_leaderboard_dailies(&mut self, player: PlayerId) -> Result<()> {
        let kept = self.daily_log_of(player).await?.for_leaderboards();
        let [kind, spare] = DailyLog::KINDS;
        let sql = "DELETE FROM saves WHERE player = $1 AND kind IN ($2, $3, 'diary', 'diary+')";
        self.sql.run(sql, values![player, kind, spare]).await?;
        let value = Some(kept).filter(|log| *log != DailyLog::default());
        self.save(&Loaded { value, player, device: None, kind }).await
    }

    pub async fn save<T: Save>(&mut self, row: &Loaded<T>) -> Result<()> {
        let Some(value) = &row.value else { return Ok(()) };
        let sql = "INSERT INTO saves (player, kind, state, device) VALUES ($1, $2, $3, $4)
            ON CONFLICT (player, kind, coalesce(device, 0)) DO UPDATE SET state = excluded.state";
        self.sql
            .run(sql, values![row.player, row.kind, to_versioned_json(value)?, row.device])
            .await
            .map(drop)
    }

    /// Of one owner's rows: the first kind that is missing or readable, and its value.
    fn first_usable<T: Save>(&self, rows: &[SaveRow]) -> Option<(&'static str, Option<T>)> {
        T::KINDS.into_iter().find_map(|kind| {
            let Some(row) = rows.iter().find(|row| row.kind == kind) else {
                return Some((kind, None));
            };
            let key =
                format_args!("{kind} of player {}, device {}", row.player, row.device.unwrap_or(0));
            Some((kind, Some(self.unreadable.check("saves", key, from_json(&row.state.0))?)))
        })
    }
}
