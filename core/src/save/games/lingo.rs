use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    rules::{
        Seed,
        lingo::{
            Decks, Run, Word, WordLanguage,
            run::RunView,
            versus::{Match, MatchId},
        },
    },
    save::Shown,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// Drawn when it is first needed. A new online player takes it, and it follows theirs.
    pub name: Option<String>,
    pub decks: BTreeMap<WordLanguage, Decks>,
    /// The open local run, or the last one until the player leaves it.
    pub run: Option<Run>,
    /// The open run, if it is the server's.
    pub online_run: Option<OnlineRun>,
    /// Tells one word's board from the next.
    pub words_dealt: u32,
    /// The result of the last run.
    pub latest: Option<Seed>,
    pub bot: Option<BotMatch>,
    /// One that was under way when the player went to another game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_bot: Option<BotMatch>,
    /// In runs and matches.
    pub letter_panel: bool,
    /// A word that is played by itself has the panel, unless the player has turned it off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hides_word_panel: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rules_seen: bool,
    /// A match was open when the server was last heard from.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_match: bool,
    /// The link of an invitation that the player has yet to answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<String>,
    /// A word that is played by itself. It is on screen in place of any run.
    pub shown: Option<Shown>,
    /// The id of the slow match that is on screen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow: Option<Seed>,
    /// The turn and the word of each slow match's guess that the server has yet to answer.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub slow_guesses: BTreeMap<Seed, (u32, Word)>,
}

/// The device's own copy of a run on a server, so that it counts whatever becomes of the server.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OnlineRun {
    /// The turn of the server's earlier run, which this one replaces.
    pub replaces: Option<u32>,
    /// `None` until the server has dealt it.
    pub run: Option<RunView>,
    /// For that run's turn, and not yet marked.
    pub guess: Option<Word>,
}

/// An unrated match against the bot, played on the device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BotMatch {
    pub id: MatchId,
    pub game: Match,
    pub seed: Seed,
    pub bot_moves_at_ms: Option<u64>,
}
