//! A solo run: word after word, until three are missed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Game, Length, Outcome, ROWS, Word, WordLanguage, points_for_row};
use crate::rules::{Refusal, marks::Clue};

/// The hearts that a run or a match starts with.
pub const HEARTS: u32 = 3;
/// A word comes again only once its list is used up, and every list is longer than this.
const WORDS_WITHOUT_REPEAT: usize = 900;
/// Several times round the longest list.
const MOST_WORDS: u32 = 5_000;

/// A run as its player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunView {
    /// Rises with every change, from one run to the next too. A guess names the turn it is for.
    pub turn: u32,
    pub length: Length,
    /// The run is over at 0.
    pub hearts: u32,
    pub score: u32,
    pub words_solved: u32,
    pub hints: Vec<Option<char>>,
    pub rows: Vec<Vec<Clue>>,
    /// How the current word ended, once it has.
    pub outcome: Option<Outcome>,
    /// Given with the outcome.
    pub answer: Option<Word>,
    #[serde(default = "WordLanguage::of_old_forms")]
    pub language: WordLanguage,
}

impl RunView {
    /// No guess has been made in the whole run.
    pub(crate) fn is_untouched(&self) -> bool {
        self.rows.is_empty() && self.words_solved == 0 && self.hearts == HEARTS
    }

    /// Whether this can be the same run as `earlier`, now or some moves on.
    pub(crate) fn follows(&self, earlier: &Self) -> bool {
        (self.language, self.length) == (earlier.language, earlier.length)
            && self.turn >= earlier.turn
            && self.score >= earlier.score
            && self.hearts <= earlier.hearts
    }
}

/// Whether a run that solved this many words can have this score.
pub(crate) fn is_possible_score(score: u32, words_solved: u32) -> bool {
    let worth = |row| points_for_row(row) * words_solved;
    words_solved <= MOST_WORDS
        && (worth(ROWS)..=worth(1)).contains(&score)
        && score.is_multiple_of(5)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    earlier: Vec<Game>,
    current: Game,
    #[serde(default = "WordLanguage::of_old_forms")]
    language: WordLanguage,
}

impl Run {
    pub fn new(first: Word, language: WordLanguage) -> Self {
        Self { earlier: Vec::new(), current: Game::new(first), language }
    }

    pub fn language(&self) -> WordLanguage {
        self.language
    }

    /// Of the current word. It costs a heart.
    pub fn give_up(&mut self) -> Result<(), Refusal> {
        self.current.give_up()
    }

    pub fn guess(&mut self, guess: Word) -> Result<(), Refusal> {
        self.current.guess(guess)
    }

    /// The current word has ended, and a heart is left.
    pub fn wants_word(&self) -> bool {
        self.current.outcome().is_some() && !self.is_over()
    }

    /// Does nothing unless the run [wants a word](Self::wants_word).
    pub fn deal(&mut self, word: Word) {
        if self.wants_word() {
            self.earlier.push(std::mem::replace(&mut self.current, Game::new(word)));
        }
    }

    /// Without the moves at its current word that `earlier` does not have.
    pub(crate) fn rewound(&self, earlier: Option<&Self>) -> Self {
        let mut run = self.clone();
        run.current = self.current.rewound(earlier.map_or(0, |it| it.current.moves().len()));
        run
    }

    pub fn current(&self) -> &Game {
        &self.current
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Game> {
        self.earlier.iter().chain([&self.current])
    }

    pub fn has_met(&self, word: &Word) -> bool {
        self.puzzles().any(|puzzle| puzzle.answer() == word)
    }

    pub fn length(&self) -> Length {
        self.current.answer().length()
    }

    pub fn score(&self) -> u32 {
        self.points().sum()
    }

    pub fn words_solved(&self) -> u32 {
        self.points().count() as u32
    }

    pub fn hearts(&self) -> u32 {
        let missed = self.puzzles().filter(|puzzle| puzzle.outcome() == Some(Outcome::Missed));
        HEARTS.saturating_sub(missed.count() as u32)
    }

    pub fn is_over(&self) -> bool {
        self.hearts() == 0
    }

    /// Whether dealing and guessing can lead to it.
    pub(crate) fn is_possible(&self) -> bool {
        let missed = self.earlier.iter().filter(|word| word.outcome() == Some(Outcome::Missed));
        let answers = BTreeSet::from_iter(self.puzzles().map(Game::answer));
        self.earlier.iter().all(|puzzle| puzzle.outcome().is_some())
            && self.length().is_listed()
            && missed.count() < HEARTS as usize
            && answers.iter().all(|answer| answer.length() == self.length())
            && answers.len() > self.earlier.len().min(WORDS_WITHOUT_REPEAT)
            && self.words_solved() <= MOST_WORDS
    }

    fn points(&self) -> impl Iterator<Item = u32> {
        self.puzzles().filter_map(|puzzle| match puzzle.outcome()? {
            Outcome::Solved { points } => Some(points),
            Outcome::Missed => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(text: &str) -> Word {
        text.parse().unwrap()
    }

    #[test]
    fn points_add_up_until_the_third_missed_word() {
        let mut run = Run::new(word("skola"), WordLanguage::LATVIAN);
        // Misses before the answer (six is a missed word), then score, words solved and hearts.
        for (misses, expected) in [
            (0, (500, 1, 3)),
            (6, (500, 1, 2)),
            (5, (510, 2, 2)),
            (6, (510, 2, 1)),
            (6, (510, 2, 0)),
        ] {
            run.deal(word("skola"));
            (0..misses).for_each(|_| run.guess(word("laiva")).unwrap());
            assert_eq!(run.guess(word("skola")).is_ok(), misses < 6);
            assert_eq!((run.score(), run.words_solved(), run.hearts()), expected);
        }
        assert!(run.is_over() && !run.wants_word());
    }

    #[test]
    fn an_open_word_cannot_be_skipped() {
        let mut run = Run::new(word("skola"), WordLanguage::LATVIAN);
        run.deal(word("laiva"));
        assert_eq!(run.current().answer(), &word("skola"));
    }

    #[test]
    fn a_run_knows_its_words_and_how_it_stood_before_a_guess() {
        let mut run = Run::new(word("skola"), WordLanguage::LATVIAN);
        run.guess(word("skola")).unwrap();
        run.deal(word("laiva"));
        let before = run.clone();
        run.guess(word("sakta")).unwrap();
        assert_eq!(
            ["skola", "laiva", "sakta"].map(|met| run.has_met(&word(met))),
            [true, true, false]
        );
        assert_eq!(run.rewound(None), before);
    }
}
