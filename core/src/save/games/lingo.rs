use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Seed,
    lingo::{
        Deck, Length, Run,
        versus::{Match, MatchId},
    },
};

pub(crate) type Finished = Run;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// Given when Lingo is first opened.
    pub name: Option<String>,
    pub decks: BTreeMap<Length, Deck>,
    /// The open local run, or the last one until the player leaves it.
    pub run: Option<Run>,
    /// The open run is the server's.
    pub is_served: bool,
    /// Tells one word's board from the next.
    pub words_dealt: u32,
    /// The result of the last run.
    pub latest: Option<Seed>,
    pub bot: Option<BotMatch>,
    pub letter_panel: bool,
}

/// An unrated match against the bot, played on the device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BotMatch {
    pub id: MatchId,
    pub game: Match,
    pub seed: Seed,
    pub bot_moves_at_ms: Option<u64>,
}
