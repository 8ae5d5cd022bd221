//! How boards and results are written in saves, histories, vaults and exports.
//!
//! docs/export.md describes this form, and scripts read it. So what has a name there keeps it, and any
//! other puzzle is written as a `board` with a plain `kind`.

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Board, Boards, LessonVersion, Play};
use crate::{
    puzzle::{Game, Origin, Puzzle, Ruleset, Source, WordGame},
    rules::{
        Seed,
        bubble::{self, Level, State, Tap},
        lingo::{self, Length, Run, WordLanguage, versus::MatchRecord},
        numble::{self, PuzzleNumber, Sprint, Variant},
    },
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredOrigin {
    Daily(PuzzleNumber),
    Archive(PuzzleNumber),
    Dealt(Seed),
    /// The sender's code.
    Challenge(String),
    Practice {
        difficulty: Variant,
        id: Seed,
    },
    Pro(PuzzleNumber),
    ProArchive(PuzzleNumber),
    Duo(Seed),
    Target(Seed),
    Room(Seed),
}

/// It has one of `game`, `lingo` and `bubble`.
#[derive(Serialize, Deserialize)]
struct StoredBoard {
    kind: StoredOrigin,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<numble::Game>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lingo: Option<WordGame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bubble: Option<bubble::Game>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    own: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    level: Level,
    seed: Seed,
    taps: Vec<Tap>,
    daily: Option<NaiveDate>,
    paused: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPlay {
    Numble(StoredBoard),
    Bubble(StoredRound),
    LingoDaily {
        day: PuzzleNumber,
        #[serde(default = "WordLanguage::of_old_forms")]
        language: WordLanguage,
        word: lingo::Game,
    },
    LingoChallenge(WordGame),
    Board(StoredBoard),
    Sent(Game),
    Sprint(Sprint),
    Training(bubble::Session),
    Race {
        round: StoredRound,
        ghost_ms: u32,
    },
    #[serde(alias = "lingo")]
    LingoRun(Run),
    #[serde(alias = "served_lingo")]
    ServedRun {
        #[serde(default = "WordLanguage::of_old_forms")]
        language: WordLanguage,
        length: Length,
        score: u32,
        words_solved: u32,
    },
    LingoMatch(MatchRecord),
    Lesson(LessonVersion),
}

impl StoredBoard {
    fn of(Board { puzzle, game, rival, is_own }: Board) -> Self {
        use {Ruleset::Numble, Variant::*};
        let kind = match (puzzle.ruleset, puzzle.origin) {
            (Numble(Pro), Origin::Daily(day)) => StoredOrigin::Pro(day),
            (Numble(Pro), Origin::Archive(day)) => StoredOrigin::ProArchive(day),
            (Numble(Duo), Origin::Dealt(id)) => StoredOrigin::Duo(id),
            (Numble(Target), Origin::Dealt(id)) => StoredOrigin::Target(id),
            (Numble(difficulty @ (Easy | Medium | Hard)), Origin::Dealt(id)) => {
                StoredOrigin::Practice { difficulty, id }
            }
            (_, Origin::Daily(day)) => StoredOrigin::Daily(day),
            (_, Origin::Archive(day)) => StoredOrigin::Archive(day),
            (_, Origin::Dealt(id)) => StoredOrigin::Dealt(id),
            (_, Origin::Room(id)) => StoredOrigin::Room(id),
            (_, Origin::Challenge(_)) => {
                StoredOrigin::Challenge(rival.unwrap_or(game.blank()).code().unwrap_or_default())
            }
        };
        let mut stored = Self { kind, game: None, lingo: None, bubble: None, own: is_own };
        match game {
            Game::Numble(game) if puzzle.source() == Source::Room => stored.game = Some(game),
            Game::Numble(game) => stored.game = Some(game.clone().dealt_by(game.variant().base())),
            Game::Bubble(round) => stored.bubble = Some(round),
            Game::Lingo(word) => stored.lingo = Some(word),
        }
        stored
    }

    fn read(self) -> Result<Board, &'static str> {
        let game = (self.game.map(Game::Numble))
            .or(self.lingo.map(Game::Lingo))
            .or(self.bubble.map(Game::Bubble))
            .ok_or("a board has no game")?;
        let (variant, origin) = match self.kind {
            StoredOrigin::Daily(day) => (None, Origin::Daily(day)),
            StoredOrigin::Archive(day) => (None, Origin::Archive(day)),
            StoredOrigin::Dealt(id) => (None, Origin::Dealt(id)),
            StoredOrigin::Room(id) => (None, Origin::Room(id)),
            StoredOrigin::Challenge(code) => {
                let sent = Game::from_code(&code).ok_or("a challenge has no valid code")?;
                return Ok(Board { is_own: self.own, ..Board::challenge(sent, game) });
            }
            StoredOrigin::Practice { difficulty, id } => (Some(difficulty), Origin::Dealt(id)),
            StoredOrigin::Pro(day) => (Some(Variant::Pro), Origin::Daily(day)),
            StoredOrigin::ProArchive(day) => (Some(Variant::Pro), Origin::Archive(day)),
            StoredOrigin::Duo(id) => (Some(Variant::Duo), Origin::Dealt(id)),
            StoredOrigin::Target(id) => (Some(Variant::Target), Origin::Dealt(id)),
        };
        let puzzle = Puzzle { ruleset: variant.map_or(game.ruleset(), Ruleset::Numble), origin };
        Ok(match (game, variant) {
            (Game::Numble(game), Some(variant)) => {
                Board::new(puzzle, Game::Numble(game.dealt_by(variant)))
            }
            (game, _) => Board::new(puzzle, game),
        })
    }
}

impl StoredRound {
    fn of(round: bubble::Game, day: Option<PuzzleNumber>) -> Self {
        let bubble::Game { level, seed, taps, paused, state } = round;
        let (daily, gave_up) = (day.map(PuzzleNumber::date), state == State::GivenUp);
        Self { level, seed, taps, daily, paused, gave_up }
    }

    fn read(self) -> bubble::Game {
        let Self { level, seed, taps, paused, gave_up, .. } = self;
        let state = if gave_up { State::GivenUp } else { State::Ended };
        bubble::Game { level, seed, taps, paused, state }
    }
}

impl StoredPlay {
    fn of(play: Play) -> Self {
        match play {
            Play::Puzzle(board) => match (board.game.clone(), board.puzzle.origin) {
                (_, Origin::Room(_)) => Self::Board(StoredBoard::of(board)),
                (Game::Numble(game), _) if game.variant() != Variant::Maxi => {
                    Self::Numble(StoredBoard::of(board))
                }
                (Game::Bubble(round), Origin::Daily(_) | Origin::Dealt(_)) => {
                    Self::Bubble(StoredRound::of(round, board.puzzle.day()))
                }
                (Game::Lingo(WordGame { language, word }), Origin::Daily(day)) => {
                    Self::LingoDaily { day, language, word }
                }
                (Game::Lingo(word), Origin::Challenge(_)) if board.rival.is_none() => {
                    Self::LingoChallenge(word)
                }
                _ => Self::Board(StoredBoard::of(board)),
            },
            Play::Sent(game) => Self::Sent(game),
            Play::Sprint(sprint) => Self::Sprint(sprint),
            Play::Training(session) => Self::Training(session),
            Play::Race { round, ghost_ms } => {
                Self::Race { round: StoredRound::of(round, None), ghost_ms }
            }
            Play::Run(run) => Self::LingoRun(run),
            Play::OnlineRun { language, length, score, words_solved } => {
                Self::ServedRun { language, length, score, words_solved }
            }
            Play::Match(record) => Self::LingoMatch(record),
            Play::Lesson(version) => Self::Lesson(version),
        }
    }

    fn read(self) -> Result<Play, &'static str> {
        let played = |game: Game, origin| {
            Play::Puzzle(Board::new(Puzzle { ruleset: game.ruleset(), origin }, game))
        };
        Ok(match self {
            Self::Numble(board) | Self::Board(board) => Play::Puzzle(board.read()?),
            Self::Bubble(round) => {
                // A clock that was set before the first day gave a grid, but no daily.
                let day = round.daily.and_then(PuzzleNumber::on);
                let origin = day.map_or(Origin::Dealt(round.seed), Origin::Daily);
                played(Game::Bubble(round.read()), origin)
            }
            Self::LingoDaily { day, language, word } => {
                played(Game::Lingo(WordGame { language, word }), Origin::Daily(day))
            }
            Self::LingoChallenge(word) => {
                let game = Game::Lingo(word);
                Play::Puzzle(Board::challenge(game.blank(), game))
            }
            Self::Sent(game) => Play::Sent(game),
            Self::Sprint(sprint) => Play::Sprint(sprint),
            Self::Training(session) => Play::Training(session),
            Self::Race { round, ghost_ms } => Play::Race { round: round.read(), ghost_ms },
            Self::LingoRun(run) => Play::Run(run),
            Self::ServedRun { language, length, score, words_solved } => {
                Play::OnlineRun { language, length, score, words_solved }
            }
            Self::LingoMatch(record) => Play::Match(record),
            Self::Lesson(version) => Play::Lesson(version),
        })
    }
}

macro_rules! stored_as {
    ($type:ty, $stored:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored>::of(self.clone()).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$stored>::deserialize(deserializer)?.read().map_err(D::Error::custom)
            }
        }
    };
}

stored_as!(Board, StoredBoard);
stored_as!(Play, StoredPlay);

impl Serialize for Boards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Boards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Board>::deserialize(deserializer).map(Self::from_iter)
    }
}
