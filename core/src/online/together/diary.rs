//! One player's recent dailies, as the server keeps them for their groups.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Marks, Moves, Puzzle, Score};
use crate::{
    rules::{lingo::WordLanguage, numble::PuzzleNumber},
    save::{GameResult, Play, daily::DailyGame},
};

/// This week, and the nine before it.
pub const DAYS_KEPT: u32 = 70;
/// Time zones span three dates, and a member can look back a day from theirs.
const DAYS_OF_BOARDS: u32 = 4;

/// A finished daily, as a device reports it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub day: PuzzleNumber,
    pub game: DailyGame,
    pub moves: Moves,
    #[serde(default)]
    pub paused: bool,
    /// Of a word. The first that a player finishes on a day counts, whatever its language.
    #[serde(default)]
    pub language: WordLanguage,
}

impl DailyResult {
    pub(crate) fn of(result: &GameResult) -> Option<Self> {
        let (day, game) = result.play.daily()?;
        let mut daily = Self {
            day,
            game,
            moves: Moves::default(),
            paused: false,
            language: WordLanguage::default(),
        };
        match &result.play {
            Play::Numble(finished) => daily.moves.guesses = finished.game.moves(),
            Play::Bubble(round) => {
                (daily.moves.taps, daily.paused) = (round.taps.clone(), round.paused)
            }
            Play::LingoDaily(word) => {
                (daily.moves.guesses, daily.language) = (word.word.moves(), word.language)
            }
            _ => return None,
        }
        Some(daily)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub marks: Vec<Marks>,
    pub guesses: Vec<String>,
    pub language: WordLanguage,
}

/// Each day has a place for each game, in the order of [`DailyGame::ALL`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diary {
    scores: BTreeMap<u32, [Option<Score>; 3]>,
    boards: BTreeMap<u32, [Board; 3]>,
    /// The last day that was dropped, and the streak that ran up to it.
    earlier: (u32, u32),
}

impl Diary {
    /// Plays it again, and gives its score if it is new. The first result of a daily stands.
    pub fn add(&mut self, result: &DailyResult, latest: PuzzleNumber) -> Option<Score> {
        let (day, game) = (result.day.get(), result.game as usize);
        let age = latest.get().checked_sub(day).filter(|&age| age < DAYS_KEPT)?;
        if self.scores_on(day)[game].is_some() {
            return None;
        }
        let progress =
            Puzzle::daily(result.game, result.day, result.language).replay(&result.moves).ok()?;
        let score = match (progress.score, result.game) {
            (Some(Score::Time { .. }), _) if result.paused => Score::Paused,
            // Its time ran out.
            (None, DailyGame::Bubble) => Score::Lost,
            (score, _) => score?,
        };
        self.scores.entry(day).or_default()[game] = Some(score);
        if age < DAYS_OF_BOARDS {
            let spelled =
                |row: &Vec<crate::rules::marks::Clue>| row.iter().map(|it| it.symbol).collect();
            let guesses = progress.rows.iter().map(spelled).collect();
            self.boards.entry(day).or_default()[game] =
                Board { marks: Marks::of(&progress.rows), guesses, language: result.language };
        }
        self.drop_old_days(latest.get());
        Some(score)
    }

    fn drop_old_days(&mut self, latest: u32) {
        self.boards.retain(|&day, _| day + DAYS_OF_BOARDS > latest);
        let last_dropped = latest.saturating_sub(DAYS_KEPT).max(self.earlier.0);
        self.earlier = (last_dropped, self.streak_through(last_dropped));
        self.scores.retain(|&day, _| day > last_dropped);
    }

    /// For each day, a bit for each game that has been reported.
    pub fn reported(&self) -> Vec<(u32, u8)> {
        let bits = |scores: &[Option<Score>; 3]| {
            (0..3).map(|game| u8::from(scores[game].is_some()) << game).sum()
        };
        self.scores.iter().map(|(&day, scores)| (day, bits(scores))).collect()
    }

    pub(super) fn scores_on(&self, day: u32) -> [Option<Score>; 3] {
        self.scores.get(&day).copied().unwrap_or_default()
    }

    pub(super) fn board(&self, day: u32, game: DailyGame) -> Board {
        self.boards.get(&day).map(|boards| boards[game as usize].clone()).unwrap_or_default()
    }

    pub(super) fn points_on(&self, day: u32) -> u32 {
        self.scores_on(day).into_iter().flatten().map(Score::points).sum()
    }

    /// Days in a row with a daily solved. Today is not yet a missed day, and in another zone nor is
    /// yesterday always over.
    pub(super) fn streak(&self, today: u32) -> u32 {
        (today.saturating_sub(1)..=today + 1).map(|day| self.streak_through(day)).max().unwrap_or(0)
    }

    fn streak_through(&self, day: u32) -> u32 {
        let (last_dropped, earlier) = self.earlier;
        let kept = (last_dropped + 1..=day).rev().take_while(|&day| self.points_on(day) > 0).count()
            as u32;
        kept + if day.checked_sub(kept) == Some(last_dropped) { earlier } else { 0 }
    }
}
