//! The games that are played alone, and the scores that they post.

use mikla_core::{
    Seed,
    bubble::{Level, Tap},
    lingo::{Length, Word},
    numble::Dailies,
    online::{
        LeaderboardId, Refusal, RunView, Standings,
        referee::{Solo, Ticket, latest_puzzle, merge_dailies},
        wire::ServerMessage,
    },
};

use super::{
    batch::{AfterCommit, Batch, RequestResult},
    clients::Client,
};
use crate::{
    random,
    store::{Loaded, PlayerId, Score},
};

/// A puzzle this many days behind the latest can still be somebody's daily: time zones span
/// three dates, and a board stays open for a day after its own.
const RECENT_DAYS: u32 = 3;

impl Batch<'_> {
    pub async fn start_run(&mut self, client: &Client, length: Length) -> RequestResult {
        let mut row = self.db.load::<Solo>(client.player, client.device).await?;
        let solo = row.value.get_or_insert_default();
        if let Some(earlier) = solo.view() {
            self.post_run(client.player, &earlier).await?;
        }
        solo.start(length, random::seed(), self.lexicon);
        self.save_run(client, &row).await
    }

    pub async fn next_word(&mut self, client: &Client) -> RequestResult {
        let mut row = self.db.load::<Solo>(client.player, client.device).await?;
        row.value.as_mut().ok_or(Refusal::Stale)?.next_word(self.lexicon);
        self.save_run(client, &row).await
    }

    pub async fn guess_in_run(&mut self, client: &Client, turn: u32, word: Word) -> RequestResult {
        let mut row = self.db.load::<Solo>(client.player, client.device).await?;
        row.value.as_mut().ok_or(Refusal::Stale)?.guess(turn, word)?;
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
        self.post(LeaderboardId::Solo(run.length), player, score).await
    }

    pub async fn issue_ticket(&mut self, client: &Client, id: u32, level: Level) -> RequestResult {
        let mut row = self.db.load::<Ticket>(client.player, client.device).await?;
        let seed = random::seed();
        row.value = Some(Ticket::new(level, seed, self.now_ms));
        self.db.save(&row).await?;
        self.reply(client, ServerMessage::BubbleSeed { id, level, seed });
        Ok(())
    }

    pub async fn start_round(&mut self, client: &Client, seed: Seed) -> RequestResult {
        let mut row = self.db.load::<Ticket>(client.player, client.device).await?;
        row.value.as_mut().ok_or(Refusal::Stale)?.start(seed, self.now_ms)?;
        Ok(self.db.save(&row).await?)
    }

    pub async fn finish_round(
        &mut self,
        client: &Client,
        seed: Seed,
        taps: &[Tap],
    ) -> RequestResult {
        let mut row = self.db.load::<Ticket>(client.player, client.device).await?;
        let ticket = row.value.as_mut().ok_or(Refusal::Stale)?;
        let (time_ms, level) = (ticket.finish(seed, taps, self.now_ms)?, ticket.level());
        self.db.save(&row).await?;
        Ok(self.post(LeaderboardId::Bubble(level), client.player, (time_ms as i32).into()).await?)
    }

    pub async fn report_dailies(&mut self, client: &Client, reported: &Dailies) -> RequestResult {
        let latest = latest_puzzle(self.now_ms).ok_or(Refusal::Unavailable)?;
        let mut row = self.db.load::<Dailies>(client.player, client.device).await?;
        let known = row.value.get_or_insert_default();
        let new = merge_dailies(known, reported, latest);
        if new.is_empty() {
            return Ok(());
        }
        let best_streak = known.statistics(Some(latest)).best_streak;
        self.db.save(&row).await?;
        for (puzzle, outcome) in new {
            if latest.get() - puzzle.get() <= RECENT_DAYS {
                let bar = Standings::bar_of(outcome) as i32;
                self.post(LeaderboardId::Daily(puzzle), client.player, bar.into()).await?;
                self.after_commit.push(AfterCommit::CountDaily(outcome));
            }
        }
        match best_streak {
            0 => Ok(()),
            streak => {
                Ok(self.post(LeaderboardId::Streak, client.player, (streak as i32).into()).await?)
            }
        }
    }

    async fn post(
        &mut self,
        leaderboard: LeaderboardId,
        player: PlayerId,
        score: Score,
    ) -> sqlx::Result<()> {
        if self.db.post_score(leaderboard, player, score, self.now_ms).await? {
            self.leaderboard_changed(leaderboard);
        }
        Ok(())
    }
}
