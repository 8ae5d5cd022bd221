//! The three dailies as one set.

use serde::{Deserialize, Serialize};

use crate::{
    online::together::{DailyGame, Score},
    rules::{
        bubble::Status,
        numble::{Outcome, PuzzleNumber},
    },
    save::Save,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Today {
    pub day: PuzzleNumber,
    /// In the order of [`DailyGame::ALL`]. `None` is still to be played.
    pub scores: [Option<Score>; 3],
}

impl Today {
    pub(super) fn of(save: &Save, day: PuzzleNumber) -> Self {
        let guessed = |game| {
            save.summary.dailies_of(game).outcome(day).map(|outcome| match outcome {
                Outcome::Won { guesses } => Score::Guesses(guesses as u32),
                Outcome::Lost => Score::Lost,
            })
        };
        let grid =
            match save.bubble.finished_daily(day.date()).map(|it| (it.round().status(), it.paused))
            {
                Some((Status::Won { .. }, true)) => Some(Score::Paused),
                Some((Status::Won { time_ms }, false)) => Some(Score::Time { ms: time_ms }),
                _ => save.bubble.spent_dailies.contains(&day.date()).then_some(Score::Lost),
            };
        Self { day, scores: [guessed(DailyGame::Numble), grid, guessed(DailyGame::Lingo)] }
    }

    pub(super) fn share_text(self) -> String {
        let line = |(game, score): (DailyGame, Option<Score>)| {
            Some(format!("\n{} {} {}", game.emoji(), game.name(), score?.shared()))
        };
        let lines = DailyGame::ALL.into_iter().zip(self.scores).filter_map(line);
        format!("Mikla {}\n{}", self.day.get(), String::from_iter(lines))
    }
}
