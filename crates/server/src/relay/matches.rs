//! Matches: read the row, apply the rules, write the row.

use mikla_core::online::{
    Board, MatchId, MatchKind, Move, Profile, Refusal, referee::Match, wire::ServerMessage,
};

use super::batch::{Answer, Batch, News};
use crate::{
    entropy,
    store::{Account, PlayerId, Table},
};

impl Batch<'_> {
    /// Both players are connected, and neither is in an open match.
    pub async fn start_match(
        &mut self,
        kind: MatchKind,
        players: [PlayerId; 2],
    ) -> sqlx::Result<()> {
        let profiles = [self.call_up(players[0]).await?, self.call_up(players[1]).await?];
        let game = Match::new(kind, profiles, entropy::seed(), &self.relay.lexicon, self.now_ms);
        let table = self.db.add_match(players, game).await?;
        self.show(&table);
        self.news.push(News::Count(|metrics| &metrics.matches_started));
        Ok(())
    }

    async fn call_up(&mut self, player: PlayerId) -> sqlx::Result<Profile> {
        self.vacate(player).await?;
        self.db.change_account(player, Account::leave_lobby).await?;
        Ok(self.db.account(player).await?.ok_or(sqlx::Error::RowNotFound)?.profile.clone())
    }

    pub async fn play(&mut self, player: PlayerId, id: MatchId, turn: u32, action: Move) -> Answer {
        let Some(mut table) = self.db.match_of(player).await?.filter(|table| table.id == id) else {
            return if action == Move::Leave { Ok(()) } else { Err(Refusal::NotYourMatch.into()) };
        };
        let seat = table.seat_of(player);
        self.change(&mut table, |game, now_ms| game.play(seat, turn, action, now_ms)).await??;
        if table.game.rematch_agreed() {
            // Dropped first, so that neither player is told that the other has left it.
            self.db.delete_match(&table);
            self.start_match(table.game.kind(), table.players).await?;
        }
        Ok(())
    }

    /// Takes a player out of any match, by resigning it if it is open.
    pub async fn vacate(&mut self, player: PlayerId) -> sqlx::Result<()> {
        let Some(mut table) = self.db.match_of(player).await? else { return Ok(()) };
        let seat = table.seat_of(player);
        self.change(&mut table, |game, now_ms| game.walk_out(seat, now_ms)).await
    }

    pub async fn settle_clocks(&mut self) -> sqlx::Result<()> {
        for mut table in self.db.due_matches(self.cluster.served_until_ms).await? {
            self.change(&mut table, Match::tick).await?;
        }
        Ok(())
    }

    /// A match's clock stands just short of a deadline that some node has not served past.
    fn clock_of(&self, game: &Match) -> u64 {
        let doubtful = game.due_ms().filter(|&due_ms| due_ms > self.cluster.served_until_ms);
        doubtful.map_or(self.now_ms, |due_ms| self.now_ms.min(due_ms - 1))
    }

    /// Every change to a match in play passes here, so its end is settled exactly once, in the
    /// transaction that ends it.
    pub async fn change<T>(
        &mut self,
        table: &mut Table,
        change: impl FnOnce(&mut Match, u64) -> T,
    ) -> sqlx::Result<T> {
        let before = table.game.clone();
        let result = change(&mut table.game, self.clock_of(&before));
        if table.game == before {
            return Ok(result);
        }
        self.db.save_match(table);
        self.show(table);
        if table.game.is_over() && !before.is_over() {
            self.settle(table).await?;
        }
        for (seat, player) in table.seats() {
            if table.game.has_left(seat) && !before.has_left(seat) {
                self.db.free_seat(player);
            }
        }
        if table.seats().all(|(seat, _)| table.game.has_left(seat)) {
            self.db.delete_match(table);
        }
        Ok(result)
    }

    async fn settle(&mut self, table: &Table) -> sqlx::Result<()> {
        self.db.fetch_accounts(&table.players).await?;
        for (seat, player) in table.seats() {
            if let Some(profile) = table.game.rated_profile(seat) {
                self.tell(player, ServerMessage::Profile(profile.clone()));
                self.tell_of_board(Board::Ranked);
                let rated = (profile, Some(self.now_ms));
                let rate = |account: &mut Account| (account.profile, account.rated_at_ms) = rated;
                self.db.change_account(player, rate).await?;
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
