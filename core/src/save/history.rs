//! Every finished game.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
    iter::successors,
};

use chrono::NaiveDate;

use super::{Board, GameResult, LessonVersion, Play, Summary, sync::Digest};
use crate::{
    puzzle::{Game, Lesson, Puzzle, Ruleset, Source, Statistics},
    rules::{
        Seed,
        lingo::{
            Length,
            versus::{MatchRecord, Verdict},
        },
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    results: Vec<GameResult>,
    /// Where in `results` each id is, the finish that counts for each puzzle, and each sent challenge.
    ids: BTreeMap<Seed, usize>,
    puzzles: BTreeMap<Puzzle, usize>,
    sent: BTreeMap<Puzzle, usize>,
    /// The finishes that came after one of the same puzzle.
    repeats: Vec<usize>,
    statistics: BTreeMap<(Ruleset, Source), Statistics>,
    /// The most that were solved with each choice of operators.
    pub(crate) sprints: BTreeMap<String, u32>,
    matches: Vec<usize>,
    room_rounds: Vec<usize>,
    /// The versions of lessons that none replaces, and the ids of the others.
    lessons: Vec<usize>,
    replaced: BTreeSet<Seed>,
    pub(crate) matches_won: u32,
    /// Of the words that were found in matches.
    pub(crate) lengths_in_matches: BTreeSet<Length>,
    summary: Summary,
    digest: Digest,
}

impl History {
    /// The same results give the same history, in whatever order they come and however often.
    pub(crate) fn of(mut results: Vec<GameResult>) -> Self {
        // Only an edited file has two results with one id and time. Their text settles it.
        let text = |result: &GameResult| serde_json::to_string(result).ok();
        results.sort_unstable_by(|a, b| {
            let differ = || if a == b { Ordering::Equal } else { text(a).cmp(&text(b)) };
            (a.unix_ms, a.id).cmp(&(b.unix_ms, b.id)).then_with(differ)
        });
        let mut history = Self::default();
        results.into_iter().for_each(|result| history.add(result));
        history
    }

    /// Of two finishes of one puzzle both are kept, and the first counts.
    pub(crate) fn add(&mut self, result: GameResult) {
        let index = self.results.len();
        if *self.ids.entry(result.id).or_insert(index) != index {
            return;
        }
        self.digest.add(result.id);
        match &result.play {
            Play::Puzzle(Board { puzzle, game, .. }) => {
                if *self.puzzles.entry(*puzzle).or_insert(index) != index {
                    self.repeats.push(index);
                    return self.results.push(result);
                }
                self.room_rounds.extend((puzzle.source() == Source::Room).then_some(index));
                let statistics = self
                    .statistics
                    .entry(puzzle.category())
                    .or_insert_with(|| Statistics::new(puzzle.ruleset));
                game.score().into_iter().for_each(|score| statistics.count(score));
            }
            Play::Sent(game) => _ = self.sent.entry(Puzzle::challenge(game)).or_insert(index),
            Play::Sprint(sprint) if sprint.is_in_room => self.room_rounds.push(index),
            Play::Sprint(sprint) => {
                let best = self.sprints.entry(sprint.operators().into()).or_default();
                *best = sprint.solved().max(*best);
            }
            Play::Match(record) => {
                self.matches.push(index);
                self.matches_won += u32::from(record.verdict == Verdict::Won);
                self.lengths_in_matches.extend(record.lengths_solved());
            }
            Play::Lesson(LessonVersion { replaces, .. }) => {
                self.replaced.extend(*replaces);
                self.lessons.retain(|&kept| Some(self.results[kept].id) != *replaces);
                // Clocks differ, so a version may come after the one that replaces it.
                self.lessons.extend((!self.replaced.contains(&result.id)).then_some(index));
            }
            _ => {}
        }
        self.summary.record(&result);
        self.results.push(result);
    }

    /// The finish that counts. An archive game never takes a daily's place, even if it came first.
    pub(crate) fn finish_of(&self, puzzle: Puzzle) -> Option<&GameResult> {
        let index = self.puzzles.get(&puzzle.on_time()).or(self.puzzles.get(&puzzle.archived()));
        self.results.get(*index?)
    }

    pub(crate) fn board(&self, puzzle: Puzzle) -> Option<&Board> {
        self.finish_of(puzzle)?.play.board()
    }

    /// The player's own game, as they sent it in this challenge.
    pub(crate) fn sent(&self, puzzle: Puzzle) -> Option<&Game> {
        let Play::Sent(game) = &self.results[*self.sent.get(&puzzle)?].play else { return None };
        Some(game)
    }

    /// The finishes that do not count, since their puzzles had been finished already.
    pub(crate) fn repeats(&self) -> impl Iterator<Item = &GameResult> {
        self.repeats.iter().map(|&index| &self.results[index])
    }

    /// The games of a category that count, oldest first. A daily has its puzzle's date.
    pub(crate) fn games(
        &self,
        category: (Ruleset, Source),
    ) -> impl Iterator<Item = (NaiveDate, &Game)> {
        self.results.iter().enumerate().filter_map(move |(index, result)| {
            let Board { puzzle, game, .. } = result.play.board()?;
            let day = puzzle.day().filter(|_| puzzle.source() == Source::Daily);
            (puzzle.category() == category && self.puzzles.get(puzzle) == Some(&index))
                .then(|| (day.map_or(result.date, |day| day.date()), game))
        })
    }

    /// Oldest first.
    pub(crate) fn matches(&self) -> impl DoubleEndedIterator<Item = (NaiveDate, &MatchRecord)> {
        self.matches.iter().filter_map(|&index| match &self.results[index] {
            GameResult { date, play: Play::Match(record), .. } => Some((*date, record)),
            _ => None,
        })
    }

    /// The latest first.
    pub(crate) fn room_rounds(&self) -> impl Iterator<Item = &GameResult> {
        self.room_rounds.iter().rev().map(|&index| &self.results[index])
    }

    /// The latest to be changed first, each with the id of its version.
    pub(crate) fn lessons(&self) -> impl Iterator<Item = (Seed, &Lesson)> {
        self.lessons.iter().rev().filter_map(|&index| match &self.results[index] {
            GameResult { id, play: Play::Lesson(version), .. } => {
                Some((*id, version.lesson.as_ref()?))
            }
            _ => None,
        })
    }

    /// Whether that version of a lesson was replaced, and none of the player's lessons comes from it.
    pub(crate) fn is_deleted(&self, version: Seed) -> bool {
        let earlier = |&id: &Seed| match &self.get(id)?.play {
            Play::Lesson(version) => version.replaces,
            _ => None,
        };
        // An edited file could have a circle.
        let line = |id| successors(Some(id), earlier).take(self.replaced.len() + 1);
        !self.lessons().any(|(id, _)| line(id).any(|id| id == version))
    }

    pub(crate) fn latest_first(&self) -> impl Iterator<Item = (NaiveDate, &Play)> {
        self.results.iter().rev().map(|result| (result.date, &result.play))
    }

    pub(crate) fn get(&self, id: Seed) -> Option<&GameResult> {
        self.results.get(*self.ids.get(&id)?)
    }

    /// In the order of their ids, from `first` on.
    pub(crate) fn by_id_from(&self, first: Seed) -> impl Iterator<Item = &GameResult> {
        self.ids.range(first..).map(|(_, &index)| &self.results[index])
    }

    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    /// A streak here is wins in a row. A daily's goes by its days, and is in its status.
    pub(crate) fn statistics(&self, category: (Ruleset, Source)) -> Statistics {
        self.statistics.get(&category).cloned().unwrap_or_else(|| Statistics::new(category.0))
    }

    pub(crate) fn digest(&self) -> Digest {
        self.digest
    }

    pub(crate) fn summary(&self) -> &Summary {
        &self.summary
    }
}
