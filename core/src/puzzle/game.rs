//! A game of any ruleset: its answer and its moves.

use serde::{Deserialize, Serialize};

use super::{Ruleset, Score};
use crate::rules::{
    Refusal, Rng, Seed,
    bubble::{self, Status, Tap},
    guessing::{Aids, Transcript},
    lingo::{self, Lexicon, Word, WordLanguage},
    marks::Clue,
    numble::{self, PuzzleNumber},
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Numble(numble::Game),
    Bubble(bubble::Game),
    Lingo(WordGame),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WordGame {
    #[serde(default = "WordLanguage::of_old_forms")]
    pub language: WordLanguage,
    pub word: lingo::Game,
}

/// A game takes one of the two, and ignores the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Moves {
    pub guesses: Vec<String>,
    pub taps: Vec<Tap>,
}

/// What a player is shown before any move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    /// Those of a row.
    Tiles(Vec<Option<char>>),
    Grid(Seed),
}

impl Game {
    pub fn word(language: WordLanguage, answer: Word) -> Self {
        Self::Lingo(WordGame { language, word: lingo::Game::new(answer) })
    }

    /// `None` for a ruleset that has no daily.
    pub fn daily(ruleset: Ruleset, day: PuzzleNumber) -> Option<Self> {
        Some(match Some(ruleset).filter(|it| it.has_daily())? {
            Ruleset::Numble(variant) => Self::Numble(numble::Game::daily(variant, day)?),
            Ruleset::Bubble(level) => Self::daily_grid(level, day),
            Ruleset::Lingo(language, _) => {
                Self::word(language, lingo::daily_word(language, day.get()))
            }
        })
    }

    pub(super) fn daily_grid(level: bubble::Level, day: PuzzleNumber) -> Self {
        Self::Bubble(bubble::Game::new(level, bubble::daily_seed(day.date())))
    }

    /// The answers need not be such as are dealt.
    pub(crate) fn with_answers(ruleset: Ruleset, answers: &[String]) -> Option<Self> {
        let game = match (ruleset, answers) {
            (Ruleset::Numble(variant), _) => {
                let answers =
                    answers.iter().map(|it| variant.parse(it).ok()).collect::<Option<_>>()?;
                Self::Numble(numble::Game::of(variant, answers).ok()?)
            }
            (Ruleset::Lingo(language, _), [answer]) => Self::word(language, answer.parse().ok()?),
            _ => return None,
        };
        (game.ruleset() == ruleset).then_some(game)
    }

    /// A word is none that is `taken`, unless the list has no other.
    pub(crate) fn deal(ruleset: Ruleset, taken: &[Self], rng: &mut Rng) -> Self {
        match ruleset {
            Ruleset::Numble(variant) => Self::Numble(numble::Game::deal(variant, rng)),
            Ruleset::Bubble(level) => Self::Bubble(bubble::Game::new(level, rng.seed())),
            Ruleset::Lingo(language, length) => {
                let taken =
                    Vec::from_iter(taken.iter().flat_map(Self::answers).flat_map(|it| it.parse()));
                Self::word(language, Lexicon::of(language).pick(length, &taken, rng).clone())
            }
        }
    }

    pub fn ruleset(&self) -> Ruleset {
        match self {
            Self::Numble(game) => Ruleset::Numble(game.variant()),
            Self::Bubble(round) => Ruleset::Bubble(round.level),
            Self::Lingo(game) => Ruleset::Lingo(game.language, game.word.answer().length()),
        }
    }

    /// The same puzzle before any move.
    pub fn blank(&self) -> Self {
        match self {
            Self::Numble(game) => Self::Numble(game.blank()),
            Self::Bubble(round) => Self::Bubble(bubble::Game::new(round.level, round.seed)),
            Self::Lingo(game) => Self::word(game.language, game.word.answer().clone()),
        }
    }

    pub fn given(&self) -> Given {
        match self {
            Self::Numble(game) => Given::Tiles(game.given()),
            Self::Bubble(round) => Given::Grid(round.seed),
            Self::Lingo(WordGame { word, .. }) => Given::Tiles(lingo::hints(
                word.answer().first_letter(),
                word.answer().length(),
                &[],
            )),
        }
    }

    /// A grid has none.
    pub fn answers(&self) -> Vec<String> {
        match self {
            Self::Numble(game) => game.answers().iter().map(ToString::to_string).collect(),
            Self::Bubble(_) => Vec::new(),
            Self::Lingo(game) => vec![game.word.answer().to_string()],
        }
    }

    /// Those of its first board.
    pub fn rows(&self) -> Vec<Vec<Clue>> {
        self.boards().into_iter().next().unwrap_or_default()
    }

    /// The marked rows, for each of its answers.
    pub fn boards(&self) -> Vec<Vec<Vec<Clue>>> {
        match self {
            Self::Numble(game) => game.boards(),
            Self::Bubble(_) => Vec::new(),
            Self::Lingo(game) => vec![game.word.rows()],
        }
    }

    /// A grid has none.
    pub(crate) fn transcript(&self) -> Option<Transcript> {
        match self {
            Self::Numble(game) => Some(game.transcript()),
            Self::Bubble(_) => None,
            Self::Lingo(game) => Some(game.word.transcript()),
        }
    }

    pub(crate) fn aids_mut(&mut self) -> Option<&mut Aids> {
        match self {
            Self::Numble(game) => Some(&mut game.aids),
            Self::Bubble(_) => None,
            Self::Lingo(game) => Some(&mut game.word.aids),
        }
    }

    pub fn moves(&self) -> Moves {
        match self {
            Self::Numble(game) => Moves { guesses: game.moves(), taps: Vec::new() },
            Self::Bubble(round) => Moves { guesses: Vec::new(), taps: round.taps.clone() },
            Self::Lingo(game) => Moves { guesses: game.word.moves(), taps: Vec::new() },
        }
    }

    /// The same puzzle after these moves. It refuses those that play cannot produce.
    pub fn replay(&self, moves: &Moves) -> Result<Self, Refusal> {
        let (mut game, mut guesses) = (self.blank(), moves.guesses.iter());
        match &mut game {
            Self::Numble(game) => {
                guesses.try_for_each(|text| game.play(text, false)).or(Err(Refusal::Malformed))?
            }
            Self::Lingo(game) => guesses.try_for_each(|text| game.word.play(text))?,
            Self::Bubble(round) => {
                round.taps.clone_from(&moves.taps);
                round.is_possible().then_some(()).ok_or(Refusal::Implausible)?;
            }
        }
        Ok(game)
    }

    /// `None` while it is open.
    pub fn score(&self) -> Option<Score> {
        Some(match self {
            Self::Numble(game) => game.outcome()?.into(),
            Self::Bubble(round) => match round.round().status() {
                Status::Playing => return None,
                Status::Won { .. } if round.paused => Score::Paused,
                Status::Won { time_ms } => Score::Time { ms: time_ms },
                Status::Lost(_) => Score::Lost,
            },
            Self::Lingo(WordGame { word, .. }) => match word.outcome()? {
                lingo::Outcome::Solved { .. } => Score::Guesses(word.guesses().len() as u32),
                lingo::Outcome::Missed => Score::Lost,
            },
        })
    }

    /// Whether its answers can be dealt, and a hand can have made its moves.
    pub(crate) fn is_possible(&self) -> bool {
        match self {
            Self::Numble(game) => game.is_possible(),
            Self::Bubble(round) => round.is_possible(),
            Self::Lingo(game) => game.word.answer().length().is_listed(),
        }
    }

    /// A game that is finished, or has no moves, as a challenge. `None` if its answer is too trivial.
    pub fn code(&self) -> Option<String> {
        Some(match self {
            Self::Numble(game) => numble::Code::of(game)?.to_string(),
            Self::Bubble(round) => round.code(),
            Self::Lingo(game) => game.word.code(game.language),
        })
    }

    /// The sender's game. No code is that of two games: each has its own check.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::grid_in(code).or_else(|| Self::word_in(code)).or_else(|| Self::equation_in(code))
    }

    pub(crate) fn equation_in(code: &str) -> Option<Self> {
        code.parse().and_then(numble::Code::game).ok().map(Self::Numble)
    }

    pub(crate) fn grid_in(code: &str) -> Option<Self> {
        bubble::Game::from_code(code).map(Self::Bubble)
    }

    pub(crate) fn word_in(code: &str) -> Option<Self> {
        let (language, word) = lingo::Game::from_code(code)?;
        Some(Self::Lingo(WordGame { language, word }))
    }
}
