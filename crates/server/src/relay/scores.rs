//! The games that are played alone, and the scores that they post.

use mikla_core::{
    Seed,
    bubble::{Level, Tap},
    lingo::{Length, Word},
    numble::Dailies,
    online::{
        Board, Refusal, RunView, Standings,
        referee::{Solo, Ticket, latest_puzzle, merge_dailies},
        wire::ServerMessage,
    },
};

use super::{
    batch::{Answer, Batch, News},
    peers::Peer,
};
use crate::{entropy, store::PlayerId};

/// A puzzle this many days behind the latest can still be somebody's daily: time zones span
/// three dates, and a board stays open for a day after its own.
const RECENT_DAYS: u32 = 3;

impl Batch<'_> {
    pub async fn start_run(&mut self, asker: &Peer, length: Length) -> Answer {
        let mut solo: Solo = self.db.load(asker.player, asker.device).await?.unwrap_or_default();
        if let Some(earlier) = solo.view() {
            self.post_run(asker.player, &earlier).await?;
        }
        solo.start(length, entropy::seed(), &self.relay.lexicon);
        self.keep_run(asker, &solo).await
    }

    pub async fn next_word(&mut self, asker: &Peer) -> Answer {
        let mut solo: Solo =
            self.db.load(asker.player, asker.device).await?.ok_or(Refusal::Stale)?;
        solo.next_word(&self.relay.lexicon);
        self.keep_run(asker, &solo).await
    }

    pub async fn guess_in_run(&mut self, asker: &Peer, turn: u32, word: Word) -> Answer {
        let mut solo: Solo =
            self.db.load(asker.player, asker.device).await?.ok_or(Refusal::Stale)?;
        solo.guess(turn, word)?;
        self.keep_run(asker, &solo).await
    }

    async fn keep_run(&mut self, asker: &Peer, solo: &Solo) -> Answer {
        self.db.save(asker.player, asker.device, solo).await?;
        if let Some(run) = solo.view() {
            if run.hearts == 0 {
                self.post_run(asker.player, &run).await?;
            }
            self.reply(asker, ServerMessage::Run(run));
        }
        Ok(())
    }

    async fn post_run(&mut self, player: PlayerId, run: &RunView) -> sqlx::Result<()> {
        if run.score == 0 {
            return Ok(());
        }
        self.post(Board::Solo(run.length), player, (run.score as i32, Some(run.words_solved))).await
    }

    pub async fn issue_ticket(&mut self, asker: &Peer, id: u32, level: Level) -> Answer {
        let seed = entropy::seed();
        self.db.save(asker.player, asker.device, &Ticket::new(level, seed, self.now_ms)).await?;
        self.reply(asker, ServerMessage::BubbleSeed { id, level, seed });
        Ok(())
    }

    pub async fn start_round(&mut self, asker: &Peer, seed: Seed) -> Answer {
        let mut ticket: Ticket =
            self.db.load(asker.player, asker.device).await?.ok_or(Refusal::Stale)?;
        ticket.start(seed, self.now_ms)?;
        Ok(self.db.save(asker.player, asker.device, &ticket).await?)
    }

    pub async fn finish_round(&mut self, asker: &Peer, seed: Seed, taps: &[Tap]) -> Answer {
        let mut ticket: Ticket =
            self.db.load(asker.player, asker.device).await?.ok_or(Refusal::Stale)?;
        let time_ms = ticket.finish(seed, taps, self.now_ms)?;
        self.db.save(asker.player, asker.device, &ticket).await?;
        Ok(self.post(Board::Bubble(ticket.level()), asker.player, (time_ms as i32, None)).await?)
    }

    pub async fn take_dailies(&mut self, asker: &Peer, reported: &Dailies) -> Answer {
        let latest = latest_puzzle(self.now_ms).ok_or(Refusal::Unavailable)?;
        let mut known: Dailies =
            self.db.load(asker.player, asker.device).await?.unwrap_or_default();
        let new = merge_dailies(&mut known, reported, latest);
        if new.is_empty() {
            return Ok(());
        }
        self.db.save(asker.player, asker.device, &known).await?;
        for (puzzle, outcome) in new {
            if latest.get() - puzzle.get() <= RECENT_DAYS {
                let bar = Standings::bar_of(outcome) as i32;
                self.post(Board::Daily(puzzle), asker.player, (bar, None)).await?;
                self.news.push(News::FinishedDaily(outcome));
            }
        }
        match known.statistics(Some(latest)).best_streak {
            0 => Ok(()),
            streak => Ok(self.post(Board::Streak, asker.player, (streak as i32, None)).await?),
        }
    }

    /// `score` is an entry's score and its detail.
    async fn post(
        &mut self,
        board: Board,
        player: PlayerId,
        score: (i32, Option<u32>),
    ) -> sqlx::Result<()> {
        if self.db.post_score(board, player, score, self.now_ms).await? {
            self.tell_of_board(board);
        }
        Ok(())
    }
}
