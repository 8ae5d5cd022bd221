use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{
    Refusal,
    bubble::{DAILY_LEVEL, Level},
    lingo::{self, Length, WordLanguage},
    numble::Variant,
};

/// A game and its parameters. Written as `numble-pro`, `bubble-hard` or `lingo-en-5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Ruleset {
    Numble(Variant),
    Bubble(Level),
    Lingo(WordLanguage, Length),
}

impl Ruleset {
    pub const DAILY_EQUATION: Self = Self::Numble(Variant::Classic);
    pub const DAILY_GRID: Self = Self::Bubble(DAILY_LEVEL);

    pub const fn daily_word(language: WordLanguage) -> Self {
        Self::Lingo(language, Length::Five)
    }

    /// Those that can be dealt. A host's own puzzles may have others.
    pub fn all() -> impl Iterator<Item = Self> {
        let words =
            WordLanguage::all().flat_map(|it| Length::LISTED.map(|length| Self::Lingo(it, length)));
        let equations = Variant::ALL.iter().copied().map(Self::Numble);
        equations.chain(Level::ALL.map(Self::Bubble)).chain(words)
    }

    pub fn dailies() -> impl Iterator<Item = Self> {
        Self::all().filter(|ruleset| ruleset.has_daily())
    }

    /// The first daily of each game, for a player with these words.
    pub fn featured(words: WordLanguage) -> [Self; 3] {
        [Self::DAILY_EQUATION, Self::DAILY_GRID, Self::daily_word(words)]
    }

    /// Whether it is that for a player with some words.
    pub fn is_featured(self) -> bool {
        matches!(self, Self::DAILY_EQUATION | Self::DAILY_GRID | Self::Lingo(_, Length::Five))
    }

    pub fn has_daily(self) -> bool {
        match self {
            Self::Numble(variant) => variant.has_daily(),
            Self::Bubble(_) => self == Self::DAILY_GRID,
            Self::Lingo(language, _) => self == Self::daily_word(language) && language.is_known(),
        }
    }

    /// The number of tries, in a game that has guesses.
    pub fn rows(self) -> usize {
        match self {
            Self::Numble(variant) => variant.rows(),
            Self::Bubble(_) => 0,
            Self::Lingo(..) => lingo::ROWS,
        }
    }

    /// That of its words.
    pub fn language(self) -> Option<WordLanguage> {
        if let Self::Lingo(language, _) = self { Some(language) } else { None }
    }

    /// That of its game. Names are the same in every language.
    pub fn game_name(self) -> &'static str {
        match self {
            Self::Numble(_) => "Numble",
            Self::Bubble(_) => "Number Bubble",
            Self::Lingo(..) => "Lingo",
        }
    }

    /// It tells one daily from another.
    pub fn name(self) -> String {
        match self {
            Self::Numble(variant) => variant.name().into(),
            Self::Bubble(_) => self.game_name().into(),
            Self::Lingo(language, _) => format!("{} ({})", self.game_name(), language.name()),
        }
    }

    /// A daily's line in a shared text.
    pub(crate) fn shared(self, score: super::Score) -> String {
        let emoji = match self {
            Self::Numble(_) => '🔢',
            Self::Bubble(_) => '🔵',
            Self::Lingo(..) => '🔤',
        };
        format!("{emoji} {} {}", self.name(), score.shared(self.rows()))
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numble(variant) => write!(f, "numble-{}", variant.key()),
            Self::Bubble(level) => write!(f, "bubble-{}", level.name().to_ascii_lowercase()),
            Self::Lingo(language, length) => write!(f, "lingo-{language}-{}", length.letters()),
        }
    }
}

impl FromStr for Ruleset {
    type Err = Refusal;

    /// A friend with a later release can send a word in a language that this one lacks.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let language = text.split('-').nth(1).and_then(|code| code.parse().ok());
        let words =
            language.into_iter().flat_map(|it| Length::ANY.map(|length| Self::Lingo(it, length)));
        Self::all()
            .chain(words)
            .chain([Self::Numble(Variant::Free)])
            .find(|ruleset| ruleset.to_string() == text)
            .ok_or(Refusal::NotFound)
    }
}

text_form!(Ruleset);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_has_a_text_of_its_own() {
        Ruleset::all().for_each(|ruleset| assert_eq!(ruleset.to_string().parse(), Ok(ruleset)));
        assert_eq!(
            Vec::from_iter(Ruleset::dailies().map(String::from)),
            [
                "numble-classic",
                "numble-pro",
                "numble-maxi",
                "bubble-hard",
                "lingo-en-5",
                "lingo-lv-5"
            ]
        );
    }
}
