//! Finished dailies: into the player's log, and from there to leaderboards and groups.

use mikla_core::{
    numble::PuzzleNumber,
    online::{
        LeaderboardId, Refusal, Standings,
        referee::latest_puzzle,
        together::{DailyLog, DailyResult, Party, PartyKind},
    },
    puzzle::{Ruleset, Score},
};

use super::batch::{AfterCommit, Batch, RequestResult};
use crate::{feeds::Topic, store::PlayerId};

/// A puzzle this many days behind the latest can still be somebody's daily: time zones span
/// three dates, and a board stays open for a day after its own.
const RECENT_DAYS: u32 = 3;

impl Batch<'_> {
    pub async fn report_dailies(
        &mut self,
        player: PlayerId,
        results: &[DailyResult],
    ) -> RequestResult {
        let latest = latest_puzzle(self.unix_ms).ok_or(Refusal::Unavailable)?;
        let mut row = self.db.load::<DailyLog>(player, None).await?;
        let log = row.value.get_or_insert_default();
        let before = log.clone();
        let taken = Vec::from_iter(results.iter().filter(|result| log.add(result, latest)));
        if taken.is_empty() {
            return Ok(());
        }
        let groups = self.db.parties_of(player, PartyKind::Group).await?;
        if groups.is_empty() {
            log.drop_older_points();
        }
        let [streak_before, streak] = [&before, log].map(|log| log.best_streak());
        self.db.save(&row).await?;
        for result in taken {
            let is_new = before.score(result.ruleset, result.day).is_none();
            self.post_daily(player, result, is_new, latest).await?;
        }
        if streak < streak_before {
            self.withdraw(LeaderboardId::Streak, player).await?;
        }
        if streak > 0 && streak != streak_before {
            self.post(LeaderboardId::Streak, player, (streak as i32).into()).await?;
        }
        for &id in &groups {
            self.amend_party(id, |party, _, _| {
                if let Party::Group(group) = party {
                    group.clamp_days(latest);
                }
            })
            .await?;
        }
        self.changes.extend(groups.into_iter().map(|id| Topic::Group(id).only(player)));
        self.changes.insert(Topic::Player(player).into());
        Ok(())
    }

    /// A result that replaces another takes its place on the leaderboard, even if it is worse.
    async fn post_daily(
        &mut self,
        player: PlayerId,
        result: &DailyResult,
        is_new: bool,
        latest: PuzzleNumber,
    ) -> sqlx::Result<()> {
        let &DailyResult { ruleset, day, score, .. } = result;
        let (leaderboard, value) = match (ruleset, score) {
            (Ruleset::DAILY_EQUATION, _) => {
                (LeaderboardId::Daily(day), Some(Standings::bar_of(score) as i32))
            }
            (Ruleset::DAILY_GRID, Score::Time { ms }) if result.moves.is_some() => {
                (LeaderboardId::DailyGrid(day), Some(ms as i32))
            }
            (Ruleset::DAILY_GRID, _) => (LeaderboardId::DailyGrid(day), None),
            _ => return Ok(()),
        };
        let was_posted = self.withdraw(leaderboard, player).await?;
        if let Some(value) = value
            && (was_posted || latest.get() - day.get() <= RECENT_DAYS)
        {
            self.post(leaderboard, player, value.into()).await?;
            let is_counted = is_new && ruleset == Ruleset::DAILY_EQUATION;
            self.after_commit.extend(is_counted.then_some(AfterCommit::CountDaily(score)));
        }
        Ok(())
    }
}
