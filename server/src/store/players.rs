//! Players, and what each has saved.

use mikla_core::{
    numble::Dailies,
    online::{
        Profile, Token,
        referee::{Solo, Ticket},
    },
};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::{Result, query, query_as, query_scalar};

use super::{Tx, to_json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct PlayerId(pub(super) i64);

/// A value of which a player has at most one.
pub trait Save: Serialize + DeserializeOwned + Sync {
    const KIND: &str;
}

impl Save for Solo {
    const KIND: &str = "solo";
}

impl Save for Ticket {
    const KIND: &str = "ticket";
}

impl Save for Dailies {
    const KIND: &str = "dailies";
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
    pub async fn load<T: Save>(&mut self, player: PlayerId) -> Result<Option<T>> {
        let select = query_scalar("SELECT state FROM saves WHERE player = $1 AND kind = $2");
        let json: Option<String> =
            select.bind(player.0).bind(T::KIND).fetch_optional(&mut *self.sql).await?;
        let damaged = |error: &_| tracing::error!(%error, kind = T::KIND, "a save is damaged");
        Ok(json.and_then(|json| serde_json::from_str(&json).inspect_err(damaged).ok()))
    }

    pub async fn save<T: Save>(&mut self, player: PlayerId, value: &T) -> Result<()> {
        query(
            "INSERT INTO saves (player, kind, state) VALUES ($1, $2, $3)
             ON CONFLICT (player, kind) DO UPDATE SET state = excluded.state",
        )
        .bind(player.0)
        .bind(T::KIND)
        .bind(to_json(value)?)
        .execute(&mut *self.sql)
        .await
        .map(drop)
    }
}
