//! Players coming and going.

use mikla_core::{
    lingo::generate_name,
    online::{DeviceId, Profile, Refusal, Token, referee::Solo, wire::ServerMessage},
};

use super::{
    batch::{Batch, News},
    peers::Peer,
};
use crate::{
    entropy,
    store::{PlayerId, Table},
};

impl Batch<'_> {
    pub async fn register(&mut self, token: &Token) -> sqlx::Result<()> {
        self.news.push(News::Count(|metrics| &metrics.players_registered));
        self.tx.add_player(&Profile::newcomer(generate_name(entropy::seed())), token).await
    }

    pub async fn delete(&mut self, player: PlayerId) -> sqlx::Result<()> {
        for peer in self.relay.peers.remove_player(player) {
            self.dismiss(peer.outbox, Refusal::UnknownToken);
        }
        self.vacate(player).await?;
        self.news.extend(self.tx.boards_of(player).await?.into_iter().map(News::BoardChanged));
        self.tx.delete_player(player).await
    }

    pub async fn arrive(&mut self, peer: Peer) -> sqlx::Result<()> {
        let Peer { player, device, .. } = peer;
        // It may have left this player since its greeting was read. The next greeting will tell.
        if !self.tx.devices_of(player).await?.iter().any(|listed| listed.id == device) {
            self.dismiss(peer.outbox, Refusal::Unavailable);
            return Ok(());
        }
        if let Some(earlier) = self.relay.peers.remove(player, device) {
            self.dismiss(earlier, Refusal::Replaced);
        }
        // First, because a clock that runs out on the way may change the player's rating.
        let table = self.show_presence(player, true).await?;
        let profile = self.tx.profile(player).await?.ok_or(sqlx::Error::RowNotFound)?;
        self.tx.set_present(player, self.node).await?;
        let welcome = ServerMessage::Welcome {
            now_ms: self.now_ms,
            profile,
            lobby: self.tx.lobby(player).await?,
            game: table.map(|table| table.game.view(table.id, table.seat_of(player)).into()),
            run: self.tx.load::<Solo>(player, device).await?.and_then(|solo| solo.view()),
        };
        self.reply(&peer, welcome);
        self.relay.peers.add(peer);
        self.note_visit(player, device).await
    }

    /// A player is away once their last device has gone.
    pub async fn depart(&mut self, player: PlayerId, device: DeviceId) -> sqlx::Result<()> {
        self.relay.peers.remove(player, device);
        self.note_visit(player, device).await?;
        if !self.relay.peers.of(player).is_empty() {
            return Ok(());
        }
        self.tx.set_absent(player, self.node).await?;
        self.show_presence(player, false).await.map(drop)
    }

    async fn show_presence(
        &mut self,
        player: PlayerId,
        present: bool,
    ) -> sqlx::Result<Option<Table>> {
        let Some(mut table) = self.tx.match_of(player).await? else { return Ok(None) };
        let (seat, now_ms) = (table.seat_of(player), self.now_ms);
        self.change(&mut table, |game| game.set_present(seat, present, now_ms)).await?;
        Ok(Some(table))
    }
}
