//! Players coming and going.

use mikla_core::{
    lingo::generate_name,
    online::{Profile, Refusal, Token, referee::Solo, wire::ServerMessage},
};

use super::batch::{Batch, News};
use crate::{
    entropy,
    outbox::Outbox,
    store::{PlayerId, Table},
};

impl Batch<'_> {
    pub async fn register(&mut self, token: &Token) -> sqlx::Result<()> {
        self.news.push(News::Count(|metrics| &metrics.players_registered));
        self.tx.add_player(&Profile::newcomer(generate_name(entropy::seed())), token).await
    }

    pub async fn delete(&mut self, player: PlayerId) -> sqlx::Result<()> {
        if let Some(outbox) = self.relay.peers.remove(&player) {
            self.dismiss(outbox, Refusal::UnknownToken);
        }
        self.vacate(player).await?;
        self.news.extend(self.tx.boards_of(player).await?.into_iter().map(News::BoardChanged));
        self.tx.delete_player(player).await
    }

    pub async fn arrive(&mut self, player: PlayerId, outbox: Outbox) -> sqlx::Result<()> {
        if let Some(earlier) = self.relay.peers.remove(&player) {
            self.dismiss(earlier, Refusal::Replaced);
        }
        // First, because a clock that runs out on the way may change the player's rating.
        let table = self.show_presence(player, true).await?;
        let Some(profile) = self.tx.profile(player).await? else {
            self.dismiss(outbox, Refusal::UnknownToken);
            return Ok(());
        };
        self.tx.set_present(player, self.node).await?;
        let welcome = ServerMessage::Welcome {
            now_ms: self.now_ms,
            profile,
            lobby: self.tx.lobby(player).await?,
            game: table.map(|table| table.game.view(table.id, table.seat_of(player)).into()),
            run: self.tx.load::<Solo>(player).await?.and_then(|solo| solo.view()),
        };
        self.relay.peers.insert(player, outbox);
        self.tell(player, welcome);
        Ok(())
    }

    pub async fn depart(&mut self, player: PlayerId) -> sqlx::Result<()> {
        self.relay.peers.remove(&player);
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
