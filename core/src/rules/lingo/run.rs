//! A solo run: word after word, until three are missed.

use serde::{Deserialize, Serialize};

use super::{Length, Outcome, Puzzle, Refusal, Word};

/// The hearts that a run or a match starts with.
pub const HEARTS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    earlier: Vec<Puzzle>,
    current: Puzzle,
}

impl Run {
    pub fn new(first: Word) -> Self {
        Self { earlier: Vec::new(), current: Puzzle::new(first) }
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
            self.earlier.push(std::mem::replace(&mut self.current, Puzzle::new(word)));
        }
    }

    /// The run as it stood after this many guesses at its current word.
    pub(crate) fn rewound(&self, guesses: usize) -> Self {
        let mut run = self.clone();
        run.current.rewind(guesses);
        run
    }

    pub fn current(&self) -> &Puzzle {
        &self.current
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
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
        let mut run = Run::new(word("skola"));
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
        let mut run = Run::new(word("skola"));
        run.deal(word("laiva"));
        assert_eq!(run.current().answer(), &word("skola"));
    }

    #[test]
    fn a_run_knows_its_words_and_how_it_stood_before_a_guess() {
        let mut run = Run::new(word("skola"));
        run.guess(word("skola")).unwrap();
        run.deal(word("laiva"));
        let before = run.clone();
        run.guess(word("sakta")).unwrap();
        assert_eq!(
            ["skola", "laiva", "sakta"].map(|met| run.has_met(&word(met))),
            [true, true, false]
        );
        assert_eq!(run.rewound(0), before);
    }
}
