//! Matches: read the row, apply the rules, write the row.

use mikla_core::online::{
    Board, MatchId, MatchKind, Move, Refusal, referee::Match, wire::ServerMessage,
};

use super::batch::{Answer, Batch, News};
use crate::{
    entropy,
    store::{PlayerId, Table},
};

impl Batch<'_> {
    /// Both players are connected, and neither is in an open match.
    pub async fn start_match(
        &mut self,
        kind: MatchKind,
        players: [PlayerId; 2],
    ) -> sqlx::Result<()> {
        for player in players {
            self.vacate(player).await?;
        }
        self.tx.leave_lobby(&players).await?;
        let first = self.tx.profile(players[0]).await?.ok_or(sqlx::Error::RowNotFound)?;
        let second = self.tx.profile(players[1]).await?.ok_or(sqlx::Error::RowNotFound)?;
        let lexicon = &self.relay.lexicon;
        let game = Match::new(kind, [first, second], entropy::seed(), lexicon, self.now_ms);
        let table = self.tx.add_match(players, game).await?;
        self.show(&table);
        self.news.push(News::Count(|metrics| &metrics.matches_started));
        Ok(())
    }

    pub async fn play(&mut self, player: PlayerId, id: MatchId, turn: u32, action: Move) -> Answer {
        let Some(mut table) = self.tx.match_of(player).await?.filter(|table| table.id == id) else {
            return if action == Move::Leave { Ok(()) } else { Err(Refusal::NotYourMatch.into()) };
        };
        let (seat, now_ms) = (table.seat_of(player), self.now_ms);
        self.change(&mut table, |game| game.play(seat, turn, action, now_ms)).await??;
        if table.game.rematch_agreed() {
            // Dropped first, so that neither player is told that the other has left it.
            self.tx.delete_match(table.id).await?;
            self.start_match(table.game.kind(), table.players).await?;
        }
        Ok(())
    }

    /// Takes a player out of any match, by resigning it if it is open.
    pub async fn vacate(&mut self, player: PlayerId) -> sqlx::Result<()> {
        let Some(mut table) = self.tx.match_of(player).await? else { return Ok(()) };
        let (seat, now_ms) = (table.seat_of(player), self.now_ms);
        self.change(&mut table, |game| game.walk_out(seat, now_ms)).await
    }

    pub async fn settle_clocks(&mut self) -> sqlx::Result<()> {
        let now_ms = self.now_ms;
        for mut table in self.tx.due_matches(now_ms).await? {
            self.change(&mut table, |game| game.tick(now_ms)).await?;
        }
        Ok(())
    }

    /// Every change to a match in play passes here, so its end is settled exactly once, in the
    /// transaction that ends it.
    pub async fn change<T>(
        &mut self,
        table: &mut Table,
        change: impl FnOnce(&mut Match) -> T,
    ) -> sqlx::Result<T> {
        let before = table.game.clone();
        let result = change(&mut table.game);
        if table.game == before {
            return Ok(result);
        }
        self.tx.save_match(table);
        self.show(table);
        if table.game.is_over() && !before.is_over() {
            self.settle(table).await?;
        }
        for (seat, player) in table.seats() {
            if table.game.has_left(seat) && !before.has_left(seat) {
                self.tx.free_seat(player).await?;
            }
        }
        if table.seats().all(|(seat, _)| table.game.has_left(seat)) {
            self.tx.delete_match(table.id).await?;
        }
        Ok(result)
    }

    async fn settle(&mut self, table: &Table) -> sqlx::Result<()> {
        for (seat, player) in table.seats() {
            if let Some(profile) = table.game.rated_profile(seat) {
                self.tx.set_record(player, &profile).await?;
                self.post(Board::Ranked, player, (profile.rating, Some(profile.wins))).await?;
                self.tell(player, ServerMessage::Profile(profile));
            }
            if table.game.stood_up() == Some(seat) {
                self.return_to_head_of_queue(player).await?;
            }
        }
        self.news.push(News::Count(|metrics| &metrics.matches_finished));
        Ok(())
    }

    fn show(&mut self, table: &Table) {
        for (seat, player) in table.seats().filter(|&(seat, _)| !table.game.has_left(seat)) {
            let game = table.game.view(table.id, seat).into();
            self.tell(player, ServerMessage::Match { now_ms: self.now_ms, game });
        }
    }
}
