//! Players, and what each has saved.

use std::collections::BTreeMap;

use mikla_core::{
    numble::Dailies,
    online::{
        DeviceId, Profile, Token,
        referee::{Solo, Ticket},
    },
};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    json::to_json,
    sql::{row, values},
};

row! { struct RunRow { device: i64, state: String } }

/// A value of which a player has at most one, or one on each device.
pub trait Save: Serialize + DeserializeOwned + Sync {
    const KIND: &str;
    /// A game in play is its device's, so that another neither ends it nor records it again.
    const IS_PER_DEVICE: bool = true;
}

impl Save for Solo {
    const KIND: &str = "solo";
}

impl Save for Ticket {
    const KIND: &str = "ticket";
}

impl Save for Dailies {
    const KIND: &str = "dailies";
    const IS_PER_DEVICE: bool = false;
}

impl Db {
    pub async fn add_player(&mut self, profile: &Profile, token: &Token) -> Result<()> {
        let sql =
            "INSERT INTO players (name, rating, wins, losses) VALUES ($1, $2, 0, 0) RETURNING id";
        let id = self.sql.number(sql, values![profile.name.as_str(), profile.rating]).await?;
        self.add_device(PlayerId(id), token).await
    }

    /// Every row that refers to the player goes too.
    pub async fn delete_player(&mut self, player: PlayerId) -> Result<()> {
        self.flush_and_forget_account(player).await?;
        self.sql.run("DELETE FROM players WHERE id = $1", values![player]).await.map(drop)
    }

    pub async fn load<T: Save>(&mut self, player: PlayerId, device: DeviceId) -> Result<Option<T>> {
        let sql =
            "SELECT state FROM saves WHERE player = $1 AND kind = $2 AND coalesce(device, 0) = $3";
        let device = if T::IS_PER_DEVICE { device.0 } else { 0 };
        let states = self.sql.column::<String>(sql, values![player, T::KIND, device]).await?;
        Ok(states.first().and_then(|json| parse(json)))
    }

    pub async fn runs_on(&mut self, devices: &[DeviceId]) -> Result<BTreeMap<DeviceId, Solo>> {
        let sql = "SELECT device, state FROM saves WHERE (device, kind) IN (ROWS)";
        let given = devices.iter().map(|&device| values![device, Solo::KIND]).collect();
        let rows: Vec<RunRow> = self.sql.all_over(sql, given).await?;
        Ok(rows.iter().filter_map(|row| Some((DeviceId(row.device), parse(&row.state)?))).collect())
    }

    pub async fn save<T: Save>(
        &mut self,
        player: PlayerId,
        device: DeviceId,
        value: &T,
    ) -> Result<()> {
        let sql = "INSERT INTO saves (player, kind, state, device) VALUES ($1, $2, $3, $4)
            ON CONFLICT (player, kind, coalesce(device, 0)) DO UPDATE SET state = excluded.state";
        let device = T::IS_PER_DEVICE.then_some(device);
        self.sql.run(sql, values![player, T::KIND, to_json(value)?, device]).await.map(drop)
    }
}

/// A save that cannot be read counts as missing, so that it does not fail its whole batch.
fn parse<T: Save>(json: &str) -> Option<T> {
    let damaged = |error: &_| tracing::error!(%error, kind = T::KIND, "a save is damaged");
    serde_json::from_str(json).inspect_err(damaged).ok()
}
