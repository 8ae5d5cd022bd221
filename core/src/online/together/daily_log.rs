//! One player's dailies, as the server keeps them for the leaderboards and for their groups.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Marks, Scoring, older_points::OlderPoints, scoring::Played};
use crate::{
    puzzle::{Dailies, Game, Moves, Ruleset, Score},
    rules::numble::PuzzleNumber,
};

/// This week, and the nine before it.
pub const DAYS_KEPT: u32 = 70;
/// Time zones span three dates, and a member can look back a day from theirs.
const DAYS_OF_BOARDS: u32 = 4;
/// A log believes a date once it has results of this many days from then on. So a clock that runs
/// ahead for a while makes it drop nothing.
const DAYS_TO_BELIEVE: usize = 3;
/// Its streaks have a leaderboard, so its scores are kept for good.
const KEPT: Ruleset = Ruleset::DAILY_EQUATION;

/// A finished daily, as a device reports it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub ruleset: Ruleset,
    pub day: PuzzleNumber,
    /// When it was finished.
    pub unix_ms: i64,
    pub score: Score,
    /// Only a score that they bear out counts in a group, or as a time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<Moves>,
}

/// What a log holds, so that a device can tell what it lacks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reported {
    pub scores: BTreeMap<Ruleset, Dailies>,
    /// Those of them that came with their moves.
    pub checked: BTreeMap<Ruleset, Dailies>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub marks: Vec<Marks>,
    pub guesses: Vec<String>,
}

/// Stored as a list, since a full group has some 70,000 of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(i64, Score, bool)", into = "(i64, Score, bool)")]
pub(super) struct Finish {
    pub unix_ms: i64,
    pub score: Score,
    /// Its moves bore the score out.
    pub is_checked: bool,
}

impl From<(i64, Score, bool)> for Finish {
    fn from((unix_ms, score, is_checked): (i64, Score, bool)) -> Self {
        Self { unix_ms, score, is_checked }
    }
}

impl From<Finish> for (i64, Score, bool) {
    fn from(finish: Finish) -> Self {
        (finish.unix_ms, finish.score, finish.is_checked)
    }
}

pub(super) type ByDay<T> = BTreeMap<Ruleset, BTreeMap<u32, T>>;

/// It is read in `old_forms.rs`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DailyLog {
    pub(super) finishes: ByDay<Finish>,
    pub(super) boards: ByDay<Board>,
    /// The scores of [`KEPT`] whose finishes are gone.
    pub(super) older: Dailies,
    #[serde(skip_serializing_if = "OlderPoints::is_empty")]
    pub(super) older_points: OlderPoints,
    /// The last day that an earlier release dropped with its points, and the streak up to it.
    pub(super) older_streak: (u32, u32),
}

impl DailyResult {
    /// The board that its moves make, if it has any. `Err` if play cannot give its score.
    fn check(&self) -> Result<Option<Board>, ()> {
        let is_possible = match self.score {
            Score::Guesses(guesses) => (1..=self.ruleset.rows()).contains(&(guesses as usize)),
            Score::Time { .. } | Score::Paused => self.ruleset.rows() == 0,
            Score::Lost => true,
        };
        (is_possible && self.ruleset.has_daily()).then_some(()).ok_or(())?;
        let Some(moves) = &self.moves else { return Ok(None) };
        let game = Game::daily(self.ruleset, self.day).ok_or(())?.replay(moves).map_err(drop)?;
        match (game.score(), self.score, &game) {
            // Taps do not show a pause, nor that the time ran out.
            (Some(Score::Time { .. }), Score::Paused, _) | (None, Score::Lost, Game::Bubble(_)) => {
            }
            (replayed, claimed, _) => (replayed == Some(claimed)).then_some(()).ok_or(())?,
        }
        let rows = game.rows();
        let guesses = rows.iter().map(|row| row.iter().map(|clue| clue.symbol).collect()).collect();
        Ok(Some(Board { marks: Marks::of(&rows), guesses }))
    }
}

impl DailyLog {
    /// Takes a result, unless the log has an earlier finish of that daily. True if that changed it.
    pub fn add(&mut self, result: &DailyResult, latest: PuzzleNumber) -> bool {
        let &DailyResult { ruleset, day, unix_ms, score, .. } = result;
        let (Some(age), Ok(board)) = (latest.get().checked_sub(day.get()), result.check()) else {
            return false;
        };
        if age >= DAYS_KEPT && self.finish(ruleset, day.get()).is_none() {
            // With no time to go by, the latest report stands: linked devices come to agree.
            let is_new = ruleset == KEPT && self.older.score(day) != Some(score);
            return is_new.then(|| self.older.replace(day, score)).is_some();
        }
        let rank = |finish: &Finish| (finish.unix_ms, !finish.is_checked);
        let finish = Finish { unix_ms, score, is_checked: board.is_some() };
        if self.finish(ruleset, day.get()).is_some_and(|known| rank(known) <= rank(&finish)) {
            return false;
        }
        self.finishes.entry(ruleset).or_default().insert(day.get(), finish);
        let boards = self.boards.entry(ruleset).or_default();
        match board {
            Some(board) => boards.insert(day.get(), board),
            None => boards.remove(&day.get()),
        };
        self.drop_old_days(latest.get());
        true
    }

    /// Without what only a group needs.
    pub fn for_leaderboards(&self) -> Self {
        Self { older: self.scores(KEPT), ..Self::default() }
    }

    /// For a player who is in no group.
    pub fn drop_older_points(&mut self) {
        self.older_points = OlderPoints::default();
    }

    pub fn best_streak(&self) -> u32 {
        self.scores(KEPT).statistics(KEPT, None).best_streak
    }

    pub fn score(&self, ruleset: Ruleset, day: PuzzleNumber) -> Option<Score> {
        let older = self.older.score(day).filter(|_| ruleset == KEPT);
        self.finish(ruleset, day.get()).map(|finish| finish.score).or(older)
    }

    fn drop_old_days(&mut self, latest: u32) {
        let days = BTreeSet::from_iter(self.finishes.values().flat_map(BTreeMap::keys));
        let Some(&&believed) = days.iter().nth_back(DAYS_TO_BELIEVE - 1) else { return };
        let latest = latest.min(believed);
        self.boards
            .values_mut()
            .for_each(|days| days.retain(|&day, _| day + DAYS_OF_BOARDS > latest));
        let last_dropped = latest.saturating_sub(DAYS_KEPT);
        let dropped = Vec::from_iter(days.into_iter().copied().filter(|&day| day <= last_dropped));
        if !dropped.is_empty() {
            for day in dropped {
                let played = self.played_on(day).collect();
                self.older_points.add(day, played);
            }
            self.older = self.scores(KEPT);
            self.finishes.values_mut().for_each(|days| days.retain(|&day, _| day > last_dropped));
        }
    }

    fn scores(&self, ruleset: Ruleset) -> Dailies {
        let mut scores = self.scores_if(ruleset, |_| true);
        if ruleset == KEPT {
            scores.absorb(&self.older);
        }
        scores
    }

    pub fn reported(&self) -> Reported {
        let each = |of: &dyn Fn(Ruleset) -> Dailies| {
            Ruleset::dailies().map(|it| (it, of(it))).filter(|it| it.1 != Dailies::NONE).collect()
        };
        Reported {
            scores: each(&|it| self.scores(it)),
            checked: each(&|it| self.scores_if(it, |finish| finish.is_checked)),
        }
    }

    fn scores_if(&self, ruleset: Ruleset, test: fn(&Finish) -> bool) -> Dailies {
        let mut scores = Dailies::default();
        for (&day, finish) in
            self.finishes.get(&ruleset).into_iter().flatten().filter(|it| test(it.1))
        {
            PuzzleNumber::new(day).into_iter().for_each(|day| scores.record(day, finish.score));
        }
        scores
    }

    pub(super) fn finish(&self, ruleset: Ruleset, day: u32) -> Option<&Finish> {
        self.finishes.get(&ruleset)?.get(&day)
    }

    pub(super) fn board(&self, ruleset: Ruleset, day: u32) -> Option<&Board> {
        self.boards.get(&ruleset)?.get(&day)
    }

    /// The results of a day that its moves bore out.
    pub(super) fn checked_on(&self, day: u32) -> impl Iterator<Item = (Ruleset, Finish)> + Clone {
        self.finishes.iter().filter_map(move |(&ruleset, days)| {
            Some((ruleset, *days.get(&day).filter(|finish| finish.is_checked)?))
        })
    }

    pub(super) fn played_on(&self, day: u32) -> impl Iterator<Item = Played> + Clone {
        self.checked_on(day).map(|(ruleset, Finish { unix_ms, score, .. })| Played {
            ruleset,
            order: unix_ms,
            points: score.points(),
        })
    }

    pub(super) fn counts(&self, ruleset: Ruleset, day: u32, scoring: &Scoring) -> bool {
        scoring.counted(self.played_on(day)).any(|it| it.ruleset == ruleset)
    }

    /// The days with such a result, oldest first.
    pub(super) fn days(&self) -> impl Iterator<Item = PuzzleNumber> {
        let days = BTreeSet::from_iter(self.finishes.values().flat_map(BTreeMap::keys));
        days.into_iter()
            .filter(|&&day| self.checked_on(day).next().is_some())
            .filter_map(|&day| PuzzleNumber::new(day))
    }
}
