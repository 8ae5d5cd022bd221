//! An opponent that sees what a player sees, and does not always think of the word.

use crate::online::RoundView;
use crate::rules::{
    Rng,
    lingo::{Lexicon, ROWS, Word},
    marks::{Clue, clues},
};

/// The chance, in each row, that the bot thinks of a word that fits every clue.
const INSIGHT_PERCENT: [usize; ROWS] = [15, 20, 35, 45, 55, 65];

pub(super) fn thinking_ms(rng: &mut Rng) -> u64 {
    3_000 + rng.below(7_000) as u64
}

/// A word with the given first letter that is not on the board yet.
pub(super) fn guess(round: &RoundView, lexicon: &Lexicon, rng: &mut Rng) -> Option<Word> {
    let (fitting, mut flawed): (Vec<_>, Vec<_>) =
        unplayed(round, lexicon).partition(|word| fits(round, word));
    let insight = rng.below(100) < *INSIGHT_PERCENT.get(round.rows.len())?;
    // Without insight it still keeps most letters that were marked correct, as a person would.
    let kept = |word: &Word| {
        word.as_str().chars().zip(&round.hints).filter(|&(own, &hint)| Some(own) == hint).count()
    };
    let most_kept = flawed.iter().map(|word| kept(word)).max();
    flawed.retain(|word| Some(kept(word)) == most_kept);
    let choice =
        if flawed.is_empty() || (insight && !fitting.is_empty()) { fitting } else { flawed };
    (!choice.is_empty()).then(|| choice[rng.below(choice.len())].clone())
}

pub(super) fn unplayed<'a>(
    round: &RoundView,
    lexicon: &'a Lexicon,
) -> impl Iterator<Item = &'a Word> {
    let first_letter = round.hints.first().copied().flatten();
    let played: Vec<_> = round.rows.iter().map(|row| spelled(&row.clues)).collect();
    lexicon.words(round.length).iter().filter(move |word| {
        Some(word.first_letter()) == first_letter && !played.iter().any(|row| row == word.as_str())
    })
}

/// Whether `word` as the answer would have given every row its marks.
pub(super) fn fits(round: &RoundView, word: &Word) -> bool {
    round.rows.iter().all(|row| clues(word.as_str(), &spelled(&row.clues)) == row.clues)
}

fn spelled(row: &[Clue]) -> String {
    row.iter().map(|clue| clue.symbol).collect()
}
