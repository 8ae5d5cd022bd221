use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Seed,
    lingo::{
        Challenge, Decks, Puzzle, Run, Word, WordLanguage, daily_word,
        run::RunView,
        versus::{Match, MatchId},
    },
    numble::{Outcome, PuzzleNumber},
};
use crate::{save::Settings, texts::Language};

pub(crate) type Finished = Run;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// Drawn when it is first needed. A new online player takes it, and it follows theirs.
    pub name: Option<String>,
    /// The Latvian ones.
    pub decks: Decks,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub other_decks: BTreeMap<WordLanguage, Decks>,
    /// The open local run, or the last one until the player leaves it.
    pub run: Option<Run>,
    /// The open run is the server's.
    pub is_served: bool,
    #[serde(default, skip_serializing_if = "ServedCopy::is_empty")]
    pub served: ServedCopy,
    /// Tells one word's board from the next.
    pub words_dealt: u32,
    /// The result of the last run.
    pub latest: Option<Seed>,
    pub bot: Option<BotMatch>,
    pub letter_panel: bool,
    /// A match was open when the server was last heard from.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_match: bool,
    /// The link of an invitation that the player has yet to answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<String>,
    /// The last word of the day that was opened in each language.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub dailies: BTreeMap<WordLanguage, Daily>,
    /// Friends' words that are open, and last the one that was opened last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<Challenge>,
    /// Tells one of their boards from the next.
    #[serde(default)]
    pub challenges_opened: u32,
    /// It is on screen in place of any run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub single: Option<Single>,
    /// The player had games from the time when Lingo spoke only Latvian. `None` until Lingo is opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub knows_latvian: Option<bool>,
    /// The id of the slow match that is on screen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow: Option<Seed>,
}

impl Saved {
    /// The app's, but a player who knew Lingo in Latvian keeps that until they choose the words.
    pub fn screen_language(&self, settings: &Settings) -> Language {
        match self.knows_latvian == Some(true) && settings.chosen_words.is_none() {
            true => Language::best_for(["lv"]),
            false => settings.language(),
        }
    }
}

/// A word that is played by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Single {
    Daily,
    Challenge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Daily {
    pub day: PuzzleNumber,
    #[serde(default)]
    pub language: WordLanguage,
    pub word: Puzzle,
}

impl Daily {
    pub fn new(day: PuzzleNumber, language: WordLanguage) -> Self {
        Self { day, language, word: Puzzle::new(daily_word(language, day.get())) }
    }

    /// In the terms of Numble's statistics.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_solved = self.word.outcome()? != crate::rules::lingo::Outcome::Missed;
        Some(if is_solved {
            Outcome::Won { guesses: self.word.guesses().len() }
        } else {
            Outcome::Lost
        })
    }
}

/// The device's own copy of a run on a server, so that it counts whatever becomes of the server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ServedCopy {
    /// The turn of the server's earlier run, which this one replaces.
    pub replaces: Option<u32>,
    /// `None` until the server has dealt it.
    pub run: Option<RunView>,
    /// For that run's turn, and not yet marked.
    pub guess: Option<Word>,
}

impl ServedCopy {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// An unrated match against the bot, played on the device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BotMatch {
    pub id: MatchId,
    pub game: Match,
    pub seed: Seed,
    pub bot_moves_at_ms: Option<u64>,
}
