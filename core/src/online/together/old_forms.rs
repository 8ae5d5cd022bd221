//! Reads what servers stored before every puzzle was one type.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de::Error};

use super::{
    daily_log::{Board, ByDay, DailyLog, Finish},
    older_points::OlderPoints,
    round::Round,
};
use crate::{
    puzzle::{Dailies, Game, Ruleset, Score},
    rules::{
        Seed, bubble,
        lingo::{Word, WordLanguage},
        numble::{self, Equation, PuzzleNumber, Variant},
    },
};

/// A log as it is written, or the two rows that a database's migration put side by side in its place.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredLog {
    finishes: ByDay<Finish>,
    boards: ByDay<Board>,
    older: Dailies,
    older_points: OlderPoints,
    older_streak: (u32, u32),
    /// A player's classic Numbles, a character a day.
    old_numbles: Option<Vec<(PuzzleNumber, String)>>,
    old_group_dailies: Option<OldGroupDailies>,
}

/// A player's dailies for their groups: for each day the equation, the grid and the first word.
#[derive(Deserialize)]
struct OldGroupDailies {
    scores: BTreeMap<u32, [Option<Score>; 3]>,
    boards: BTreeMap<u32, [OldBoard; 3]>,
    earlier: (u32, u32),
}

#[derive(Deserialize)]
struct OldBoard {
    #[serde(flatten)]
    board: Board,
    #[serde(default = "WordLanguage::of_old_forms")]
    language: WordLanguage,
}

impl<'de> Deserialize<'de> for DailyLog {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredLog::deserialize(deserializer)?;
        let StoredLog { finishes, boards, older, older_points, older_streak, .. } = stored;
        let old_numbles = stored.old_numbles.map(Dailies::from_characters);
        let older = old_numbles.unwrap_or(Ok(older)).map_err(D::Error::custom)?;
        let mut log = Self { finishes, boards, older, older_points, older_streak };
        let Some(old) = stored.old_group_dailies else { return Ok(log) };
        log.older_streak = old.earlier;
        for (day, scores) in old.scores {
            let boards = old.boards.get(&day);
            // Only the days with boards say which word it was, and only those are shown.
            let words = boards.map_or(WordLanguage::of_old_forms(), |[.., word]| word.language);
            for (index, ruleset) in Ruleset::featured(words).into_iter().enumerate() {
                let Some(score) = scores[index] else { continue };
                // Before any other finish, so that no week's points change.
                let finish = Finish { unix_ms: 0, score, is_checked: true };
                log.finishes.entry(ruleset).or_default().insert(day, finish);
                if let Some(boards) = boards {
                    log.boards.entry(ruleset).or_default().insert(day, boards[index].board.clone());
                }
            }
        }
        Ok(log)
    }
}

/// A room's `rounds`, or else its `games`, or else its `puzzles` in one `language`.
#[derive(Deserialize)]
pub(super) struct StoredRounds {
    #[serde(default)]
    rounds: Vec<Round>,
    #[serde(default)]
    games: Vec<Game>,
    #[serde(default)]
    puzzles: Vec<OldPuzzle>,
    #[serde(default = "WordLanguage::of_old_forms")]
    language: WordLanguage,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldPuzzle {
    Numble(Equation),
    Bubble(bubble::Level, Seed),
    Lingo(Word),
    Variant(Variant, Equation),
}

impl StoredRounds {
    pub fn rounds(self) -> Result<Vec<Round>, numble::Refusal> {
        let game = |puzzle| {
            Ok(match puzzle {
                OldPuzzle::Numble(answer) => Game::Numble(numble::Game::new(answer)),
                OldPuzzle::Bubble(level, seed) => Game::Bubble(bubble::Game::new(level, seed)),
                OldPuzzle::Lingo(word) => Game::word(self.language, word),
                OldPuzzle::Variant(variant, answer) => {
                    Game::Numble(numble::Game::of(variant, vec![answer])?)
                }
            })
        };
        let games = self.games.into_iter().map(Ok).chain(self.puzzles.into_iter().map(game));
        self.rounds.into_iter().map(Ok).chain(games.map(|game| game.map(Round::Puzzle))).collect()
    }
}
