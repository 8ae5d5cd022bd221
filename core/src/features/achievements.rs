//! Achievements. None is stored: each follows from results, so imported games earn them too.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use crate::save::achievement::Achievement;
use crate::{
    puzzle::{Ruleset, Source},
    rules::{
        bubble::{Level, Rank, Score},
        lingo::{Length, WordLanguage},
        numble::Variant,
    },
    save::{History, Summary},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub achievement: Achievement,
    /// Never above `goal`.
    pub progress: u32,
    pub goal: u32,
    /// Earned since the player last looked.
    pub is_new: bool,
}

impl Progress {
    pub fn is_earned(self) -> bool {
        self.progress == self.goal
    }
}

/// Reads only running totals, so it costs the same with any history.
pub(crate) fn progress(
    summary: &Summary,
    history: &History,
    seen: &BTreeSet<Achievement>,
) -> Vec<Progress> {
    use Achievement::*;

    let dailies = |ruleset| summary.dailies(ruleset).statistics(ruleset, None);
    let numble = |source| {
        Variant::ALL.iter().map(move |&variant| match (Ruleset::Numble(variant), source) {
            (ruleset, Source::Daily) => dailies(ruleset),
            category => history.statistics(category),
        })
    };
    let sources = [Source::Daily, Source::Archive, Source::Dealt, Source::Challenge];
    let all = Vec::from_iter(sources.into_iter().flat_map(numble));
    let wins_in =
        |rows: fn(&[u32]) -> &[u32]| all.iter().flat_map(|it| rows(&it.wins_by_guesses)).sum();
    let equations: u32 = all.iter().map(|it| it.wins).sum();
    let wins = |source| numble(source).map(|it| it.wins).sum();
    let best_streak = numble(Source::Daily).map(|it| it.best_streak).max().unwrap_or(0);

    let best_rank = |level| Some(Score::of_win(level, summary.bubble.best_ms(level)?).rank());
    let ranks: Vec<_> = Level::ALL.into_iter().filter_map(best_rank).collect();
    let best_score = |length| {
        WordLanguage::all().filter_map(|it| Some(summary.top_runs(it, length).first()?.score)).max()
    };
    let scores: Vec<_> = Length::LISTED.into_iter().filter_map(best_score).collect();
    let has_daily_word = WordLanguage::all().any(|it| dailies(Ruleset::daily_word(it)).wins > 0);
    let is_solved = |length: &Length| {
        best_score(*length).is_some()
            || history.lengths_in_matches.contains(length)
            || (*length == Length::Five && has_daily_word)
    };
    let (levels, lengths) =
        (ranks.len() as u32, Length::LISTED.into_iter().filter(is_solved).count() as u32);

    [
        (AllRounder, equations.min(1) + levels.min(1) + lengths.min(1), 3),
        (FirstEquation, equations, 1),
        (InTwo, wins_in(|rows| &rows[..2]), 1),
        (OnTheLastRow, wins_in(|rows| &rows[rows.len() - 1..]), 1),
        (WeekStreak, best_streak, 7),
        (MonthStreak, best_streak, 30),
        (HundredEquations, equations, 100),
        (Archivist, wins(Source::Archive), 10),
        (HardPractice, history.statistics((Ruleset::Numble(Variant::Hard), Source::Dealt)).wins, 5),
        (ChallengeMet, wins(Source::Challenge), 1),
        (FirstGrid, levels, 1),
        (EveryLevel, levels, Level::ALL.len() as u32),
        (Aimbot, ranks.contains(&Rank::Aimbot).into(), 1),
        (FirstWord, lengths, 1),
        (EveryLength, lengths, Length::LISTED.len() as u32),
        (LongRun, scores.iter().copied().max().unwrap_or(0), 2_000),
        (MatchWon, history.matches_won, 1),
        (TenMatches, history.matches_won, 10),
    ]
    .map(|(achievement, count, goal)| Progress {
        achievement,
        progress: count.min(goal),
        goal,
        is_new: count >= goal && !seen.contains(&achievement),
    })
    .into()
}

pub(crate) fn earned(summary: &Summary, history: &History) -> BTreeSet<Achievement> {
    let all = progress(summary, history, &BTreeSet::new()).into_iter();
    // Collecting a set would bring a sort into every page.
    let mut earned = BTreeSet::new();
    earned.extend(all.filter(|progress| progress.is_earned()).map(|progress| progress.achievement));
    earned
}
