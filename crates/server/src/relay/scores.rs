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
    store::{PlayerId, Score},
};

/// A puzzle this many days behind the latest can still be somebody's daily: time zones span
/// three dates, and a board stays open for a day after its own.
const RECENT_DAYS: u32 = 3;

impl Batch<'_> {
    pub async fn start_run(&mut self, client: &Client, length: Length) -> RequestResult {
        let mut solo: Solo = self.db.load(client.player, client.device).await?.unwrap_or_default();
        if let Some(earlier) = solo.view() {
            self.post_run(client.player, &earlier).await?;
        }
        solo.start(length, random::seed(), self.lexicon);
        self.save_run(client, &solo).await
    }

    pub async fn next_word(&mut self, client: &Client) -> RequestResult {
        let mut solo: Solo =
            self.db.load(client.player, client.device).await?.ok_or(Refusal::Stale)?;
        solo.next_word(self.lexicon);
        self.save_run(client, &solo).await
    }

    pub async fn guess_in_run(&mut self, client: &Client, turn: u32, word: Word) -> RequestResult {
        let mut solo: Solo =
            self.db.load(client.player, client.device).await?.ok_or(Refusal::Stale)?;
        solo.guess(turn, word)?;
        self.save_run(client, &solo).await
    }

    async fn save_run(&mut self, client: &Client, solo: &Solo) -> RequestResult {
        self.db.save(client.player, client.device, solo).await?;
        if let Some(run) = solo.view() {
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
        let seed = random::seed();
        self.db.save(client.player, client.device, &Ticket::new(level, seed, self.now_ms)).await?;
        self.reply(client, ServerMessage::BubbleSeed { id, level, seed });
        Ok(())
    }

    pub async fn start_round(&mut self, client: &Client, seed: Seed) -> RequestResult {
        let mut ticket: Ticket =
            self.db.load(client.player, client.device).await?.ok_or(Refusal::Stale)?;
        ticket.start(seed, self.now_ms)?;
        Ok(self.db.save(client.player, client.device, &ticket).await?)
    }

    pub async fn finish_round(
        &mut self,
        client: &Client,
        seed: Seed,
        taps: &[Tap],
    ) -> RequestResult {
        let mut ticket: Ticket =
            self.db.load(client.player, client.device).await?.ok_or(Refusal::Stale)?;
        let time_ms = ticket.finish(seed, taps, self.now_ms)?;
        self.db.save(client.player, client.device, &ticket).await?;
        Ok(self
            .post(LeaderboardId::Bubble(ticket.level()), client.player, (time_ms as i32).into())
            .await?)
    }

    pub async fn report_dailies(&mut self, client: &Client, reported: &Dailies) -> RequestResult {
        let latest = latest_puzzle(self.now_ms).ok_or(Refusal::Unavailable)?;
        let mut known: Dailies =
            self.db.load(client.player, client.device).await?.unwrap_or_default();
        let new = merge_dailies(&mut known, reported, latest);
        if new.is_empty() {
            return Ok(());
        }
        self.db.save(client.player, client.device, &known).await?;
        for (puzzle, outcome) in new {
            if latest.get() - puzzle.get() <= RECENT_DAYS {
                let bar = Standings::bar_of(outcome) as i32;
                self.post(LeaderboardId::Daily(puzzle), client.player, bar.into()).await?;
                self.after_commit.push(AfterCommit::CountDaily(outcome));
            }
        }
        match known.statistics(Some(latest)).best_streak {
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
