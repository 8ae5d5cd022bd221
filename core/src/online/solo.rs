//! Solo Lingo with the words kept on the server.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::rules::{
    Seed,
    lingo::{Deck, Decks, Length, Lexicon, Run, Word, WordLanguage, hints, run::RunView},
};

/// One player's latest run, and the decks that keep words from coming again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored")]
pub struct Solo {
    #[serde(rename = "decks_by_language")]
    decks: BTreeMap<WordLanguage, Decks>,
    run: Option<Run>,
    turn: u32,
    /// The id of the request that started the run.
    started_by: Option<u32>,
}

/// Reads older rows too, which have the Latvian decks apart from the others.
#[derive(Deserialize)]
struct Stored {
    #[serde(default, alias = "other_decks")]
    decks_by_language: BTreeMap<WordLanguage, Decks>,
    decks: Option<Decks>,
    run: Option<Run>,
    turn: u32,
    started_by: Option<u32>,
}

impl From<Stored> for Solo {
    fn from(Stored { mut decks_by_language, decks, run, turn, started_by }: Stored) -> Self {
        decks_by_language.extend(decks.map(|decks| (WordLanguage::LATVIAN, decks)));
        Self { decks: decks_by_language, run, turn, started_by }
    }
}

impl Solo {
    /// Replaces any earlier run. `seed` shuffles the deck on the first run of a length.
    pub fn start(&mut self, length: Length, seed: Seed, lexicon: &Lexicon) {
        let decks = self.decks.entry(lexicon.language()).or_default();
        let deck = decks.entry(length).or_insert_with(|| Deck::new(seed));
        self.run = Some(Run::new(deck.deal(lexicon, length, |_| false), lexicon.language()));
        self.turn += 1;
    }

    /// As [`start`](Self::start), but a repeat of the request with this id changes nothing.
    pub fn start_once(&mut self, request: u32, length: Length, seed: Seed, lexicon: &Lexicon) {
        let is_fresh = self.view().is_some_and(|run| {
            run.is_untouched() && (run.language, run.length) == (lexicon.language(), length)
        });
        if !(self.started_by.replace(request) == Some(request) && is_fresh) {
            self.start(length, seed, lexicon);
        }
    }

    /// Does nothing unless the current word has ended and a heart is left.
    pub fn next_word(&mut self) {
        let Some(mut run) = self.run.take_if(|run| run.wants_word()) else { return };
        let (language, length) = (run.language(), run.length());
        if let Some(deck) = self.decks.get_mut(&language).and_then(|decks| decks.get_mut(&length)) {
            run.deal(deck.deal(Lexicon::of(language), length, |word| run.has_met(word)));
            self.turn += 1;
        }
        self.run = Some(run);
    }

    /// A repeat of the last guess is accepted and changes nothing.
    pub fn guess(&mut self, turn: u32, word: Word) -> Result<(), Refusal> {
        let run = self.run.as_mut().ok_or(Refusal::Stale)?;
        if turn == self.turn {
            run.guess(word)?;
            self.turn += 1;
        } else if turn != self.turn.wrapping_sub(1) || run.current().guesses().last() != Some(&word)
        {
            return Err(Refusal::Stale);
        }
        Ok(())
    }

    /// Does nothing unless the word of this turn is open.
    pub fn give_up(&mut self, turn: u32) {
        if let Some(run) = self.run.as_mut().filter(|_| turn == self.turn) {
            run.give_up().ok();
        }
    }

    pub fn view(&self) -> Option<RunView> {
        let run = self.run.as_ref()?;
        let puzzle = run.current();
        let rows = puzzle.rows();
        Some(RunView {
            turn: self.turn,
            language: run.language(),
            length: run.length(),
            hearts: run.hearts(),
            score: run.score(),
            words_solved: run.words_solved(),
            hints: hints(puzzle.answer().first_letter(), run.length(), &rows),
            rows,
            outcome: puzzle.outcome(),
            answer: puzzle.outcome().map(|_| puzzle.answer().clone()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_row_keeps_the_decks_of_every_language() {
        let decks = |word| serde_json::json!({"5": {"seed": "53c80e48d964ebbe", "last": word}});
        let (lv, en) = (decks("svars"), decks("house"));
        let older =
            serde_json::json!({"decks": lv, "other_decks": {"en": en}, "run": null, "turn": 2});
        let solo: Solo = serde_json::from_value(older).unwrap();
        let written = serde_json::json!(solo);
        assert_eq!(written["decks_by_language"], serde_json::json!({"lv": lv, "en": en}));
        assert_eq!(serde_json::from_value(written).ok(), Some(solo));
    }

    #[test]
    fn a_guess_counts_once_and_the_answer_waits_for_the_end_of_its_word() {
        let lexicon = Lexicon::parse(WordLanguage::LATVIAN, "skola\nskolēns\nskolotājs").unwrap();
        let miss = || "laiva".parse().unwrap();
        let mut solo = Solo::default();
        assert_eq!(solo.guess(0, miss()), Err(Refusal::Stale));
        solo.start(Length::Five, Seed(1), &lexicon);
        for turn in 1..=6 {
            assert!(!serde_json::to_string(&solo.view()).unwrap().contains("skola"));
            assert_eq!([solo.guess(turn, miss()), solo.guess(turn, miss())], [Ok(()); 2]);
            assert_eq!(solo.guess(turn, "maize".parse().unwrap()), Err(Refusal::Stale));
            assert_eq!(solo.view().unwrap().rows.len(), turn as usize);
        }
        let view = solo.view().unwrap();
        assert_eq!((view.hearts, view.answer), (2, "skola".parse().ok()));
        solo.next_word();
        assert_eq!(solo.guess(view.turn, miss()), Err(Refusal::Stale));
        assert_eq!(solo.view().unwrap().turn, view.turn + 1);
    }
}
