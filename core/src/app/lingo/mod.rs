//! Playing Lingo. The row being typed stays in the UI, since a text input owns it.

mod board;
mod solo;
mod view;

use std::collections::BTreeMap;

pub use board::{Board, Row};
use serde::{Deserialize, Serialize};
pub use solo::{Ending, Solo};
pub(super) use view::glance;
pub use view::{Glance, Stage, View};

use super::{Context, Effect};
use crate::{
    dice::Seed,
    lingo::{Deck, Length, Outcome, Run, Spelling, Word, generate_name},
    marks::Clue,
};

/// A press this soon after a guess is the guess's own Enter, bouncing.
const DOUBLE_ENTER_MS: u64 = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Ends any open run, whose score counts as it stands.
    Start(Length),
    /// The text of the active row, as it was typed.
    Guess(String),
    NextWord,
    Share,
    /// Opens a word's entry in Tēzaurs.
    LookUp(Word),
    ShowLetterPanel(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// A row that costs nothing. `by_one` suggests that the hint was taken for a typed letter.
    TooShort { by_one: bool },
    /// A guess is saved, and its marks are in the View.
    Marked { clues: Vec<Clue>, outcome: Option<Outcome>, is_last: bool },
}

impl From<Cue> for super::Cue {
    fn from(cue: Cue) -> Self {
        Self::Lingo(cue)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// Given when Lingo is first opened.
    name: Option<String>,
    decks: BTreeMap<Length, Deck>,
    /// The open run, or the last one until the player leaves it.
    run: Option<Run>,
    /// Tells one word's board from the next.
    words_dealt: u32,
    /// The result of the last run.
    latest: Option<Seed>,
    letter_panel: bool,
}

#[derive(Debug, Default)]
pub(super) struct Table {
    guessed_at_ms: Option<u64>,
}

impl Table {
    pub fn open(&mut self, context: &mut Context) {
        let saved = &mut context.ledger.live.lingo;
        saved.name.get_or_insert_with(|| generate_name(context.dice.seed()));
        saved.run.take_if(|run| run.is_over());
    }

    pub fn update(&mut self, event: Event, context: &mut Context) {
        let now_ms = context.now.steady_ms;
        match event {
            Event::Start(length) => solo::start(length, context),
            Event::Guess(text) => self.guess(&text, context),
            Event::NextWord => {
                if self.guessed_at_ms.is_none_or(|at_ms| now_ms >= at_ms + DOUBLE_ENTER_MS) {
                    solo::next_word(context);
                }
            }
            Event::Share => {
                let colour_blind = context.ledger.live.settings.colour_blind;
                let text = solo::view(context).and_then(|solo| solo.share_text(colour_blind));
                context.effects.extend(text.map(Effect::Copy));
            }
            Event::LookUp(word) => context.effects.push(Effect::Browse(word.dictionary_url())),
            Event::ShowLetterPanel(shown) => context.ledger.live.lingo.letter_panel = shown,
        }
    }

    fn guess(&mut self, text: &str, context: &mut Context) {
        let stage = self.stage(context);
        let Some(board) = stage.board().filter(|board| board.takes_guess) else { return };
        let letters = Spelling::of(text).letters;
        let (typed, wanted) = (letters.chars().count(), board.length.letters());
        if (1..wanted).contains(&typed) {
            context.cue(Cue::TooShort { by_one: typed + 1 == wanted });
        } else if let Ok(word) = letters.parse() {
            self.guessed_at_ms = Some(context.now.steady_ms);
            solo::guess(word, context);
        }
    }
}
