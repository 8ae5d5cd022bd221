use serde::{Deserialize, Serialize};

use super::{Game, Ruleset};
use crate::rules::{Seed, numble::PuzzleNumber};

/// What can be played once, on however many devices. It holds no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Puzzle {
    pub ruleset: Ruleset,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Daily(PuzzleNumber),
    /// A day's puzzle that was begun or finished too late for the streak.
    Archive(PuzzleNumber),
    Dealt(Seed),
    /// Somebody's own, or one that was passed on. The id follows from its answer.
    Challenge(Seed),
    /// A round of a live room.
    Room(Seed),
}

/// An [`Origin`] without its day or its id. Each has its own statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Daily,
    Archive,
    Dealt,
    Challenge,
    Room,
}

impl Puzzle {
    pub fn daily(ruleset: Ruleset, day: PuzzleNumber) -> Self {
        Self { ruleset, origin: Origin::Daily(day) }
    }

    /// Tells its board from every other.
    pub(crate) fn board_id(self) -> String {
        match self.origin {
            Origin::Daily(day) | Origin::Archive(day) => format!("{} {}", self.ruleset, day.get()),
            Origin::Dealt(id) | Origin::Challenge(id) | Origin::Room(id) => {
                format!("{} {id}", self.ruleset)
            }
        }
    }

    /// The same for a challenge and for every reply to it.
    pub(crate) fn challenge(game: &Game) -> Self {
        let id = match game {
            Game::Bubble(round) => round.seed,
            _ => Seed(0).mixed_with(&game.answers().join(" ")),
        };
        let ruleset = match game.ruleset() {
            Ruleset::Numble(variant) => Ruleset::Numble(variant.base()),
            other => other,
        };
        Self { ruleset, origin: Origin::Challenge(id) }
    }

    pub fn source(self) -> Source {
        match self.origin {
            Origin::Daily(_) => Source::Daily,
            Origin::Archive(_) => Source::Archive,
            Origin::Dealt(_) => Source::Dealt,
            Origin::Challenge(_) => Source::Challenge,
            Origin::Room(_) => Source::Room,
        }
    }

    /// The puzzles that share its statistics have the same.
    pub fn category(self) -> (Ruleset, Source) {
        (self.ruleset, self.source())
    }

    /// Whether somebody else chose it, so that it sets no record and says nothing of the player's tastes.
    pub(crate) fn is_set_by_another(self) -> bool {
        matches!(self.origin, Origin::Challenge(_) | Origin::Room(_))
    }

    pub fn day(self) -> Option<PuzzleNumber> {
        match self.origin {
            Origin::Daily(day) | Origin::Archive(day) => Some(day),
            Origin::Dealt(_) | Origin::Challenge(_) | Origin::Room(_) => None,
        }
    }

    /// What it counts as when it is played today.
    pub(crate) fn on(self, today: PuzzleNumber) -> Self {
        match self.origin {
            Origin::Daily(day) if !day.is_daily_on(today) => self.archived(),
            _ => self,
        }
    }

    /// A day's puzzle is one, however late it is played.
    pub(crate) fn on_time(self) -> Self {
        Self { origin: self.day().map_or(self.origin, Origin::Daily), ..self }
    }

    pub(crate) fn archived(self) -> Self {
        Self { origin: self.day().map_or(self.origin, Origin::Archive), ..self }
    }

    /// A day's game before any move. The answer of any other is kept with its board.
    pub fn blank_game(self) -> Option<Game> {
        Game::daily(self.ruleset, self.day()?)
    }

    /// The same, for a day's grid alone.
    pub(crate) fn blank_grid(self) -> Option<Game> {
        let Ruleset::Bubble(level) = self.ruleset else { return None };
        Some(Game::daily_grid(level, self.day()?))
    }

    /// Whether `game` has the rules and the answers that this puzzle can have.
    pub(crate) fn fits(self, game: &Game) -> bool {
        let is_its_own = match (self.origin, game) {
            (Origin::Daily(day) | Origin::Archive(day), Game::Numble(game)) => {
                game.is_daily_of(day)
            }
            (Origin::Daily(_) | Origin::Archive(_), _) => self.blank_game() == Some(game.blank()),
            (Origin::Challenge(_), _) => self == Self::challenge(game),
            // A host may set any equation or word.
            (Origin::Room(_), Game::Numble(_) | Game::Lingo(_)) => {
                return game.ruleset() == self.ruleset;
            }
            (Origin::Dealt(_) | Origin::Room(_), _) => true,
        };
        is_its_own && game.is_possible() && game.ruleset() == self.ruleset
    }
}
