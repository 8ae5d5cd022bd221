//! Players coming and going.

use mikla_core::{
    lingo::generate_name,
    online::{DeviceId, Profile, Refusal, RunView, Token, wire::ServerMessage},
};

use super::{
    batch::{Batch, News},
    peers::Peer,
};
use crate::{
    entropy,
    store::{Account, NodeId, PlayerId, Table},
};

impl Batch<'_> {
    pub async fn register(&mut self, token: &Token) -> sqlx::Result<()> {
        self.news.push(News::Count(|metrics| &metrics.players_registered));
        self.db.add_player(&Profile::newcomer(generate_name(entropy::seed())), token).await
    }

    pub async fn delete(&mut self, player: PlayerId) -> sqlx::Result<()> {
        for device in self.online_devices(player).await? {
            self.dismiss_device(player, device, Refusal::UnknownToken).await?;
        }
        self.vacate(player).await?;
        for board in self.db.boards_of(player).await? {
            self.tell_of_board(board);
        }
        self.db.delete_player(player).await
    }

    pub async fn arrive(&mut self, peer: Peer, run: Option<RunView>) -> sqlx::Result<()> {
        let Peer { player, device, .. } = peer;
        // It may have left this player since its greeting was read. The next greeting will tell.
        if !self.db.account(player).await?.is_some_and(|account| account.has_device(device)) {
            self.dismiss(peer.outbox, Refusal::Unavailable);
            return Ok(());
        }
        self.dismiss_device(player, device, Refusal::Replaced).await?;
        let socket = (device, self.cluster.this);
        self.db.change_account(player, |account| account.sockets.extend([socket])).await?;
        // First, because a clock that runs out on the way may change the player's rating.
        let table = self.show_presence(player, true).await?;
        let account = self.db.account(player).await?.ok_or(sqlx::Error::RowNotFound)?;
        let welcome = ServerMessage::Welcome {
            now_ms: self.now_ms,
            profile: account.profile.clone(),
            lobby: account.lobby(),
            game: table.map(|table| table.game.view(table.id, table.seat_of(player)).into()),
            run,
        };
        self.reply(&peer, welcome);
        self.relay.peers.add(peer);
        self.note_visit(player, device).await
    }

    /// A player is away once their last socket, on any node, has gone.
    pub async fn depart(&mut self, player: PlayerId, device: DeviceId) -> sqlx::Result<()> {
        self.relay.peers.remove(player, device);
        let gone = (device, self.cluster.this);
        self.close_sockets(player, |&socket| socket == gone).await?;
        self.note_visit(player, device).await?;
        if !self.db.is_present(player).await? {
            self.show_presence(player, false).await?;
        }
        Ok(())
    }

    /// A place in the queue goes with the last socket.
    pub async fn close_sockets(
        &mut self,
        player: PlayerId,
        is_closed: impl Fn(&(DeviceId, NodeId)) -> bool,
    ) -> sqlx::Result<()> {
        let close = |account: &mut Account| {
            account.sockets.retain(|socket| !is_closed(socket));
            account.queued_since_ms = account.queued_since_ms.filter(|_| account.is_present());
        };
        self.db.change_account(player, close).await
    }

    async fn show_presence(
        &mut self,
        player: PlayerId,
        present: bool,
    ) -> sqlx::Result<Option<Table>> {
        let Some(mut table) = self.db.match_of(player).await? else { return Ok(None) };
        let seat = table.seat_of(player);
        self.change(&mut table, |game, now_ms| game.set_present(seat, present, now_ms)).await?;
        Ok(Some(table))
    }
}
