//! Players, and what each has saved.

use mikla_core::{
    numble::Dailies,
    online::{
        DeviceId, Profile, Token,
        referee::{Solo, Ticket},
    },
};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{Result, query, query_as, query_scalar};

use super::{Tx, to_json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct PlayerId(pub(super) i64);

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

impl Tx {
    pub async fn add_player(&mut self, profile: &Profile, token: &Token) -> Result<()> {
        let id: i64 = query_scalar(
            "INSERT INTO players (name, rating, wins, losses) VALUES ($1, $2, 0, 0) RETURNING id",
        )
        .bind(&profile.name)
        .bind(profile.rating)
        .fetch_one(&mut *self.sql)
        .await?;
        self.add_device(PlayerId(id), token).await
    }

    pub async fn profile(&mut self, player: PlayerId) -> Result<Option<Profile>> {
        let select = query_as("SELECT name, rating, wins, losses FROM players WHERE id = $1");
        let row = select.bind(player.0).fetch_optional(&mut *self.sql).await?;
        Ok(row.map(|(name, rating, wins, losses)| Profile { name, rating, wins, losses }))
    }

    pub async fn set_record(&mut self, player: PlayerId, profile: &Profile) -> Result<()> {
        query("UPDATE players SET rating = $2, wins = $3, losses = $4 WHERE id = $1")
            .bind(player.0)
            .bind(profile.rating)
            .bind(i64::from(profile.wins))
            .bind(i64::from(profile.losses))
            .execute(&mut *self.sql)
            .await
            .map(drop)
    }

    /// Every row that refers to the player goes too.
    pub async fn delete_player(&mut self, player: PlayerId) -> Result<()> {
        let delete = query("DELETE FROM players WHERE id = $1");
        delete.bind(player.0).execute(&mut *self.sql).await.map(drop)
    }

    /// A save that cannot be read counts as missing, so that it does not fail its whole batch.
    pub async fn load<T: Save>(&mut self, player: PlayerId, device: DeviceId) -> Result<Option<T>> {
        let select = query_scalar(
            "SELECT state FROM saves WHERE player = $1 AND kind = $2 AND device IS $3",
        );
        let select = select.bind(player.0).bind(T::KIND).bind(T::IS_PER_DEVICE.then_some(device.0));
        let json: Option<String> = select.fetch_optional(&mut *self.sql).await?;
        let damaged = |error: &_| tracing::error!(%error, kind = T::KIND, "a save is damaged");
        Ok(json.and_then(|json| serde_json::from_str(&json).inspect_err(damaged).ok()))
    }

    pub async fn save<T: Save>(
        &mut self,
        player: PlayerId,
        device: DeviceId,
        value: &T,
    ) -> Result<()> {
        query(
            "INSERT INTO saves (player, kind, state, device) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player, kind, coalesce(device, 0)) DO UPDATE SET state = excluded.state",
        )
        .bind(player.0)
        .bind(T::KIND)
        .bind(to_json(value)?)
        .bind(T::IS_PER_DEVICE.then_some(device.0))
        .execute(&mut *self.sql)
        .await
        .map(drop)
    }
}
