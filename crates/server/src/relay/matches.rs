//! Matches: read the row, apply the rules, write the row.

use mikla_core::{
    lingo::{Lexicon, WordLanguage},
    online::{
        LeaderboardId, MatchId, MatchKind, Move, Profile, Rating, Refusal, referee::Match,
        wire::ServerMessage,
    },
};

use super::{
    batch::{Batch, RequestResult},
    isolation::isolated,
};
use crate::{
    random,
    store::{Account, DueCursor, PlayerId, StoredMatch},
};

impl Batch<'_> {
    /// Both players are connected, and neither is in an open match.
    pub async fn start_match(
        &mut self,
        kind: MatchKind,
        language: WordLanguage,
        players: [PlayerId; 2],
    ) -> sqlx::Result<()> {
        let profiles = [
            self.prepare_for_match(players[0], language).await?,
            self.prepare_for_match(players[1], language).await?,
        ];
        let game = Match::new(kind, profiles, random::seed(), Lexicon::of(language), self.now_ms);
        let stored = self.db.add_match(players, game).await?;
        self.send_match(&stored);
        self.count(|metrics| &metrics.matches_started);
        Ok(())
    }

    async fn prepare_for_match(
        &mut self,
        player: PlayerId,
        language: WordLanguage,
    ) -> sqlx::Result<Profile> {
        self.leave_match(player).await?;
        self.db.change_account(player, Account::leave_lobby).await?;
        self.profile(player, language).await
    }

    pub async fn play(
        &mut self,
        player: PlayerId,
        id: MatchId,
        turn: u32,
        action: Move,
    ) -> RequestResult {
        let Some(mut stored) = self.db.match_of(player).await?.filter(|stored| stored.id == id)
        else {
            return if action == Move::Leave { Ok(()) } else { Err(Refusal::NotYourMatch.into()) };
        };
        let seat = stored.seat_of(player);
        self.update_match(&mut stored, |game, now_ms| game.play(seat, turn, action, now_ms))
            .await??;
        if stored.game.rematch_agreed() {
            // Dropped first, so that neither player is told that the other has left it.
            self.db.delete_match(&stored);
            self.start_match(stored.game.kind(), stored.game.language(), stored.players).await?;
        }
        Ok(())
    }

    /// Takes a player out of any match, by resigning it if it is open.
    pub async fn leave_match(&mut self, player: PlayerId) -> sqlx::Result<()> {
        let Some(mut stored) = self.db.match_of(player).await? else { return Ok(()) };
        let seat = stored.seat_of(player);
        self.update_match(&mut stored, |game, now_ms| game.walk_out(seat, now_ms)).await
    }

    pub async fn expire_deadlines(&mut self, cursor: &mut DueCursor) -> sqlx::Result<()> {
        for id in self.db.due_matches(self.cluster.served_until_ms, cursor).await? {
            isolated!(self, self.tick(id));
        }
        Ok(())
    }

    async fn tick(&mut self, id: MatchId) -> sqlx::Result<()> {
        let Some(mut stored) = self.db.match_by_id(id).await? else { return Ok(()) };
        self.update_match(&mut stored, Match::tick).await
    }

    /// Every change to a match in play passes here, so it is finished exactly once, in the
    /// transaction that ends it.
    pub async fn update_match<T>(
        &mut self,
        stored: &mut StoredMatch,
        change: impl FnOnce(&mut Match, u64) -> T,
    ) -> sqlx::Result<T> {
        let before = stored.game.clone();
        let result = change(&mut stored.game, self.clock_for(before.due_ms()));
        if stored.game == before {
            return Ok(result);
        }
        self.db.save_match(stored);
        self.send_match(stored);
        if before.kind() == MatchKind::Private && before.is_meeting() && !stored.game.is_meeting() {
            self.settle_invitation(stored).await?;
        }
        if stored.game.is_over() && !before.is_over() {
            self.finish_match(stored).await?;
        }
        for (seat, player) in stored.seats() {
            if stored.game.has_left(seat) && !before.has_left(seat) {
                self.db.free_seat(player);
            }
        }
        if stored.seats().all(|(seat, _)| stored.game.has_left(seat)) {
            self.db.delete_match(stored);
        }
        Ok(result)
    }

    async fn finish_match(&mut self, stored: &StoredMatch) -> sqlx::Result<()> {
        self.db.fetch_accounts(&stored.players).await?;
        for (seat, player) in stored.seats() {
            if let Some(profile) = stored.game.rated_profile(seat) {
                self.rate(player, stored.game.language(), profile.into()).await?;
            }
            if stored.game.stood_up() == Some(seat) {
                self.return_to_head_of_queue(player, stored.game.language()).await?;
            }
        }
        self.count(|metrics| &metrics.matches_finished);
        Ok(())
    }

    pub async fn profile(
        &mut self,
        player: PlayerId,
        language: WordLanguage,
    ) -> sqlx::Result<Profile> {
        Ok(self.db.account(player).await?.ok_or(sqlx::Error::RowNotFound)?.player.profile(language))
    }

    async fn rate(
        &mut self,
        player: PlayerId,
        language: WordLanguage,
        rating: Rating,
    ) -> sqlx::Result<()> {
        let unix_ms = self.unix_ms;
        let rate = |account: &mut Account| {
            account.player.ratings.insert(language, rating);
            account.rated_at_ms = unix_ms;
        };
        self.db.change_account(player, rate).await?;
        self.leaderboard_changed(LeaderboardId::Ranked(language));
        self.send_player(player).await
    }

    fn send_match(&mut self, stored: &StoredMatch) {
        for (seat, player) in stored.seats().filter(|&(seat, _)| !stored.game.has_left(seat)) {
            let game = stored.game.view(stored.id, seat).into();
            self.send_to_player(player, ServerMessage::Match { now_ms: self.now_ms, game });
        }
    }
}
