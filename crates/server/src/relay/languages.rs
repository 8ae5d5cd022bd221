//! Each language of words has its own queue and its own ratings.

use mikla_core::{
    lingo::WordLanguage,
    online::{LeaderboardId, Profile, wire::ServerMessage},
};

use super::batch::Batch;
use crate::{
    feeds::Topic,
    store::{Account, Languages, PlayerId, Score},
};

impl Batch<'_> {
    pub async fn seek_in(&mut self, player: PlayerId, language: WordLanguage) -> sqlx::Result<()> {
        let mut row = self.db.load::<Languages>(player, None).await?;
        if std::mem::replace(&mut row.value.get_or_insert_default().sought, language) != language {
            self.db.save(&row).await?;
        }
        Ok(())
    }

    pub async fn sought_by(&mut self, player: PlayerId) -> sqlx::Result<WordLanguage> {
        Ok(self.db.save_of::<Languages>(player).await?.sought)
    }

    pub async fn profile(
        &mut self,
        player: PlayerId,
        language: WordLanguage,
    ) -> sqlx::Result<Profile> {
        let latvian =
            self.db.account(player).await?.ok_or(sqlx::Error::RowNotFound)?.profile.clone();
        if language.is_latvian() {
            return Ok(latvian);
        }
        Ok(latvian.with_record(self.db.save_of::<Languages>(player).await?.ratings.get(&language)))
    }

    pub async fn rate(
        &mut self,
        player: PlayerId,
        language: WordLanguage,
        profile: Profile,
    ) -> sqlx::Result<()> {
        let leaderboard = LeaderboardId::ranked(language);
        self.leaderboard_changed(leaderboard);
        if language.is_latvian() {
            self.send_to_player(player, ServerMessage::Profile(profile.clone()));
            let rated = (profile, Some(self.now_ms));
            let rate = |account: &mut Account| (account.profile, account.rated_at_ms) = rated;
            return self.db.change_account(player, rate).await;
        }
        // A rating replaces a better one too.
        self.withdraw(leaderboard, player).await?;
        self.post(leaderboard, player, Score { value: profile.rating, detail: Some(profile.wins) })
            .await?;
        let mut row = self.db.load::<Languages>(player, None).await?;
        row.value
            .get_or_insert_default()
            .ratings
            .insert(language, Profile { name: String::new(), ..profile });
        self.changed_topics.insert(Topic::Player(player));
        self.db.save(&row).await
    }
}
