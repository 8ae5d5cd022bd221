//! Registering, deleting, connecting and disconnecting.

use mikla_core::{
    lingo::{NameNumber, generate_name},
    online::{DeviceId, Refusal, Removal, RunView, wire::ServerMessage},
};

use super::{
    batch::{Batch, RequestResult},
    clients::Client,
    jobs::Newcomer,
};
use crate::{
    random,
    store::{Account, PlayerId, Presence, StoredMatch},
};

impl Batch<'_> {
    pub async fn register(&mut self, Newcomer { token, name, secret }: &Newcomer) -> RequestResult {
        if let Some((secret, counted)) = secret {
            return self.join_player(token, secret, *counted).await;
        }
        self.quota.add_player()?;
        self.count(|metrics| &metrics.players_registered);
        let name = name.and_then(NameNumber::name).unwrap_or_else(|| generate_name(random::seed()));
        Ok(self.db.add_player(&name, token, self.now_ms).await?)
    }

    pub async fn rename(&mut self, player: PlayerId, name: NameNumber) -> RequestResult {
        let name = name.name().ok_or(Refusal::NotFound)?;
        self.require_no_open_match(player).await?;
        self.db.rename_player(player, &name).await?;
        for leaderboard in self.db.leaderboards_of(player).await? {
            self.leaderboard_changed(leaderboard);
        }
        Ok(self.send_player(player).await?)
    }

    /// Tells a player's devices their name and ratings.
    pub async fn send_player(&mut self, player: PlayerId) -> sqlx::Result<()> {
        if let Some(known) = self.db.account(player).await?.map(|account| account.player.clone()) {
            self.send_to_player(player, ServerMessage::Player(known));
        }
        Ok(())
    }

    pub async fn delete(&mut self, player: PlayerId, reason: Removal) -> sqlx::Result<()> {
        self.has_deleted = true;
        for device in self.online_devices(player).await? {
            self.close_device(player, device, Refusal::UnknownToken).await?;
        }
        self.leave_match(player).await?;
        self.leave_parties(player).await?;
        for leaderboard in self.db.leaderboards_of(player).await? {
            self.leaderboard_changed(leaderboard);
        }
        self.db.delete_player(player, reason).await
    }

    pub async fn connect(&mut self, client: Client, run: Option<RunView>) -> sqlx::Result<()> {
        let Client { player, device, .. } = client;
        // It may have left this player since its greeting was read. The next greeting will tell.
        if !self.db.account(player).await?.is_some_and(|account| account.has_device(device)) {
            self.close_with(client.outbox, Refusal::Unavailable);
            return Ok(());
        }
        self.close_device(player, device, Refusal::Replaced).await?;
        let socket = Presence { device, node: self.cluster.this };
        self.db.change_account(player, |account| account.sockets.extend([socket])).await?;
        // First, because a clock that runs out on the way may change the player's rating.
        let stored = self.set_present_in_match(player, true).await?;
        let account = self.db.account(player).await?.ok_or(sqlx::Error::RowNotFound)?;
        let welcome = ServerMessage::Welcome {
            now_ms: self.now_ms,
            player: account.player.clone(),
            lobby: account.lobby(),
            game: stored.map(|stored| stored.game.view(stored.id, stored.seat_of(player)).into()),
            run,
            database: self.db.id(),
            push_key: self.pushes.map(|pushes| pushes.public_key.clone()),
        };
        self.reply(&client, welcome);
        self.clients.add(client);
        self.record_seen(player, device).await
    }

    /// A player is away once their last socket, on any node, has gone.
    pub async fn disconnect(&mut self, player: PlayerId, device: DeviceId) -> sqlx::Result<()> {
        self.clients.remove(player, device);
        let gone = Presence { device, node: self.cluster.this };
        self.close_sockets(player, |&socket| socket == gone).await?;
        self.record_seen(player, device).await?;
        if !self.db.is_present(player).await? {
            self.set_present_in_match(player, false).await?;
        }
        Ok(())
    }

    /// The player leaves the queue with their last socket.
    pub async fn close_sockets(
        &mut self,
        player: PlayerId,
        is_closed: impl Fn(&Presence) -> bool,
    ) -> sqlx::Result<()> {
        let close = |account: &mut Account| {
            account.sockets.retain(|socket| !is_closed(socket));
            account.queued = account.queued.filter(|_| account.is_present());
        };
        self.db.change_account(player, close).await
    }

    async fn set_present_in_match(
        &mut self,
        player: PlayerId,
        present: bool,
    ) -> sqlx::Result<Option<StoredMatch>> {
        let Some(mut stored) = self.db.match_of(player).await? else { return Ok(None) };
        let seat = stored.seat_of(player);
        self.update_match(&mut stored, |game, now_ms| game.set_present(seat, present, now_ms))
            .await?;
        Ok(Some(stored))
    }
}
