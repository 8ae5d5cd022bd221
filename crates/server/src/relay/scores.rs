//! Solo runs and Bubble rounds, and the scores that they post.

use mikla_core::{
    Seed,
    bubble::{Level, Tap},
    lingo::{Length, Lexicon, Word, WordLanguage},
    online::{
        LeaderboardId, Refusal, RunView,
        referee::{Solo, Ticket},
        wire::ServerMessage,
    },
};

use super::{
    batch::{Batch, RequestResult},
    clients::Client,
};
use crate::{
    random,
    store::{Loaded, PlayerId, Score},
};

impl Batch<'_> {
    pub async fn start_run(
        &mut self,
        client: &Client,
        id: u32,
        length: Length,
        language: WordLanguage,
    ) -> RequestResult {
        let mut row = self.db.load::<Solo>(client.player, client.device).await?;
        let solo = row.value.get_or_insert_default();
        if let Some(earlier) = solo.view() {
            self.post_run(client.player, &earlier).await?;
        }
        solo.start_once(id, length, random::seed(), Lexicon::of(language));
        self.save_run(client, &row).await
    }

    pub async fn next_word(&mut self, client: &Client) -> RequestResult {
        let mut row = self.db.load::<Solo>(client.player, client.device).await?;
        row.value.as_mut().ok_or(Refusal::Stale)?.next_word();
        self.save_run(client, &row).await
    }

    pub async fn guess_in_run(&mut self, client: &Client, turn: u32, word: Word) -> RequestResult {
        let mut row = self.db.load::<Solo>(client.player, client.device).await?;
        row.value.as_mut().ok_or(Refusal::Stale)?.guess(turn, word)?;
        self.save_run(client, &row).await
    }

    pub async fn give_up_word(&mut self, client: &Client, turn: u32) -> RequestResult {
        let mut row = self.db.load::<Solo>(client.player, client.device).await?;
        row.value.as_mut().ok_or(Refusal::Stale)?.give_up(turn);
        self.save_run(client, &row).await
    }

    async fn save_run(&mut self, client: &Client, row: &Loaded<Solo>) -> RequestResult {
        self.db.save(row).await?;
        if let Some(run) = row.value.as_ref().and_then(Solo::view) {
            if run.hearts == 0 {
                self.post_run(client.player, &run).await?;
            }
            self.reply(client, ServerMessage::Run(run));
        }
        Ok(())
    }

    async fn post_run(&mut self, player: PlayerId, run: &RunView) -> sqlx::Result<()> {
        if run.score == 0 {
            return Ok(());
        }
        let score = Score { value: run.score as i32, detail: Some(run.words_solved) };
        self.post(LeaderboardId::Solo(run.language, run.length), player, score).await
    }

    pub async fn issue_ticket(&mut self, client: &Client, id: u32, level: Level) -> RequestResult {
        let mut row = self.db.load::<Ticket>(client.player, client.device).await?;
        let seed = random::seed();
        row.value = Some(Ticket::new(level, seed, self.unix_ms));
        self.db.save(&row).await?;
        self.reply(client, ServerMessage::BubbleSeed { id, level, seed });
        Ok(())
    }

    pub async fn finish_round(
        &mut self,
        client: &Client,
        seed: Seed,
        taps: &[Tap],
    ) -> RequestResult {
        let mut row = self.db.load::<Ticket>(client.player, client.device).await?;
        let ticket = row.value.as_mut().ok_or(Refusal::Stale)?;
        let (time_ms, level) = (ticket.finish(seed, taps, self.unix_ms)?, ticket.level());
        self.db.save(&row).await?;
        Ok(self.post(LeaderboardId::Bubble(level), client.player, (time_ms as i32).into()).await?)
    }

    pub async fn withdraw(
        &mut self,
        leaderboard: LeaderboardId,
        player: PlayerId,
    ) -> sqlx::Result<bool> {
        let was_there = self.db.withdraw_score(leaderboard, player).await?;
        if was_there {
            self.leaderboard_changed(leaderboard);
        }
        Ok(was_there)
    }

    pub async fn post(
        &mut self,
        leaderboard: LeaderboardId,
        player: PlayerId,
        score: Score,
    ) -> sqlx::Result<()> {
        if self.db.post_score(leaderboard, player, score, self.unix_ms).await? {
            self.leaderboard_changed(leaderboard);
        }
        Ok(())
    }
}
