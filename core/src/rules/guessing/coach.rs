//! What each guess of a game was worth. The coach looks one guess ahead.

use serde::{Deserialize, Serialize};

use super::{
    Answers, Candidate, Count, Knowledge, Left, Pool, Slip, Transcript, check_hard,
    solver::{EXACT_UP_TO, Sorter, Split},
};
use crate::rules::marks::{Clue, is_solved};

/// With no more answers left than this, the coach lists them.
pub const LISTED_UP_TO: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub steps: Vec<Step>,
    /// The averages of the steps.
    pub skill: u32,
    pub luck: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// For each board that was unsolved.
    pub boards: Vec<Narrowing>,
    /// How many answers the guess could tell apart, in percent of what the coach's could.
    pub skill: u32,
    /// The percentage of answers that would have left more, counting ties as half.
    /// `None` when all would have left the same.
    pub luck: Option<u32>,
    /// `None` if the coach found nothing better.
    pub advice: Option<Advice>,
    /// The first tile that was wasted, in a guess that the coach can better.
    pub slip: Option<Slip>,
    /// If not, the coach tried a sample, and a slightly better guess may exist.
    pub is_exact: bool,
}

/// What a guess did on one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Narrowing {
    pub clues: Vec<Clue>,
    pub before: Count,
    /// A win leaves none.
    pub after: Count,
    /// Those that it left, if they are few.
    pub listed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub guess: String,
    pub reason: Reason,
}

/// Why the coach's guess is the better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    SureWin,
    /// Whatever its marks, the next guess wins.
    SettlesIt,
    /// It tells as much as the player's guess, or nearly, and has a better chance to win at once.
    CouldWin,
    /// The symbols that it tests for the first time, which are more than the player's guess did.
    NewSymbols(Vec<char>),
    /// How many answers it can leave at worst, and the player's guess.
    FewerLeft {
        advised: u32,
        own: u32,
    },
    /// It tests no more symbols, but has them where they tell more.
    BetterPlaces,
}

struct Coach<'a> {
    game: &'a Transcript,
    pool: &'a Pool,
    sorter: Sorter,
}

/// A board that is unsolved.
struct Board {
    index: usize,
    known: Knowledge,
    left: Left,
}

pub(crate) fn analyse(game: &Transcript, pool: &Pool) -> Analysis {
    let mut coach = Coach { game, pool, sorter: Sorter::new() };
    let (mut steps, mut before) = (Vec::new(), coach.boards(0));
    for row in 0..game.guesses.len() {
        let after = coach.boards(row + 1);
        steps.extend(coach.step(row, &before, &after));
        before = after;
    }
    Analysis {
        skill: average(steps.iter().map(|step| step.skill)).unwrap_or(0),
        luck: average(steps.iter().filter_map(|step| step.luck)),
        steps,
    }
}

/// The coach's next guess in an open game.
#[cfg(all(test, not(debug_assertions)))]
pub(crate) fn follow(game: &Transcript, pool: &Pool) -> Option<String> {
    let (mut coach, row) = (Coach { game, pool, sorter: Sorter::new() }, game.guesses.len());
    Some(coach.pick(row, nearest(&coach.boards(row))?)?.text())
}

/// The coach plays for the board that has the fewest answers left.
fn nearest(boards: &[Board]) -> Option<&Board> {
    boards.iter().min_by_key(|board| board.left.count.answers)
}

impl Coach<'_> {
    fn boards(&self, rows: usize) -> Vec<Board> {
        let board = |index| {
            let known = self.game.knowledge(index, rows);
            Board { index, left: self.pool.left(&known, &self.game.guesses[..rows]), known }
        };
        self.game.unsolved(rows).map(board).collect()
    }

    fn opening(&self, row: usize) -> Option<Candidate> {
        self.pool.opening.filter(|_| row == 0).and_then(self.pool.read)
    }

    fn pick(&mut self, row: usize, board: &Board) -> Option<Candidate> {
        if let Some(opening) = self.opening(row) {
            return Some(opening);
        }
        let mut guesses = self.pool.guesses.clone();
        if matches!(self.pool.answers, Answers::Searched(_)) {
            guesses.extend(&board.left.answers);
        }
        if self.game.aids.hard {
            let rows = [self.game.rows(board.index, row).to_vec()];
            guesses.retain(|guess| check_hard(&rows, &guess.text()).is_ok());
        }
        self.sorter.best(&guesses, &board.left.answers).copied()
    }

    fn merit(&mut self, guess: &Candidate, boards: &[Board]) -> u32 {
        // A guess that tells nothing has one group.
        let merit =
            |it: &Board| self.sorter.split(guess, &it.left.answers).merit().saturating_sub(1);
        boards.iter().map(merit).sum()
    }

    fn step(&mut self, row: usize, before: &[Board], after: &[Board]) -> Option<Step> {
        let (own, focus) = ((self.pool.read)(&self.game.guesses[row])?, nearest(before)?);
        let advised = self.pick(row, focus).unwrap_or(own);
        let (own_merit, best_merit) = (self.merit(&own, before), self.merit(&advised, before));
        let advice = (best_merit > own_merit).then(|| {
            let splits = [&own, &advised].map(|it| self.sorter.split(it, &focus.left.answers));
            Advice { guess: advised.text(), reason: reason([&own, &advised], &splits, focus) }
        });
        let later = |board: &Board| after.iter().find(|it| it.index == board.index);
        let lucks = before.iter().filter_map(|board| {
            let answers = &board.left.answers;
            let fit = |it: &Board| answers.iter().filter(|a| it.known.allows(a.chars())).count();
            let left = later(board).map_or(0, |later| fit(later).max(1));
            luck(&self.sorter.split(&own, answers), answers.len() as u32, left as u32)
        });
        let luck = average(lucks);
        let is_searched = matches!(self.pool.answers, Answers::Searched(_));
        Some(Step {
            boards: before.iter().map(|board| self.narrowing(row, board, later(board))).collect(),
            // Rounded down, so that only the coach's equal has 100.
            skill: if advice.is_some() { 100 * own_merit / best_merit } else { 100 },
            luck,
            slip: self.game.slips(row).first().copied().filter(|_| advice.is_some()),
            advice,
            is_exact: focus.left.answers.len() <= EXACT_UP_TO
                || (self.opening(row).is_some() && !is_searched),
        })
    }

    fn narrowing(&self, row: usize, before: &Board, after: Option<&Board>) -> Narrowing {
        let clues = self.game.boards[before.index][row].clone();
        let left = after.map(|board| &board.left).filter(|_| !is_solved(&clues));
        let listed = left.filter(|left| !left.is_sample && left.count.answers <= LISTED_UP_TO);
        Narrowing {
            clues,
            before: before.left.count,
            after: left.map_or(Count { answers: 0, is_estimate: false }, |left| left.count),
            listed: listed.map(Left::texts).unwrap_or_default(),
        }
    }
}

/// The player's guess comes first.
fn reason(guesses: [&Candidate; 2], splits: &[Split; 2], board: &Board) -> Reason {
    let [own_new, new] = guesses.map(|guess| {
        let is_in_doubt = |&symbol: &char| {
            let has_it = |answer: &Candidate| answer.chars().any(|it| it == symbol);
            let mut answers = board.left.answers.iter();
            !board.known.has_tested(symbol) && answers.clone().any(has_it) && !answers.all(has_it)
        };
        let mut new = Vec::from_iter(guess.chars().filter(is_in_doubt));
        new.sort_unstable();
        new.dedup();
        new
    });
    let [own_rows, rows] = splits.each_ref().map(|it| it.groups.len() as u32 + it.wins.min(1));
    match splits.each_ref().map(|split| split.groups.iter().copied().max().unwrap_or(0)) {
        [_, 0] => Reason::SureWin,
        [own, 1] if own > 1 => Reason::SettlesIt,
        _ if rows <= own_rows && splits[1].wins > 0 => Reason::CouldWin,
        _ if new.len() > own_new.len() => Reason::NewSymbols(new),
        // Groups count each order of an equation, and the player's figures do not.
        [own, advised]
            if advised < own && board.left.count.answers as usize == board.left.answers.len() =>
        {
            Reason::FewerLeft { advised, own }
        }
        _ => Reason::BetterPlaces,
    }
}

fn luck(split: &Split, before: u32, after: u32) -> Option<u32> {
    let sizes = || split.groups.iter().copied();
    let worse: u32 = sizes().filter(|&size| size > after).sum();
    let same = if after == 0 { split.wins } else { sizes().filter(|&size| size == after).sum() };
    (same < before).then(|| (100 * worse + 50 * same) / before)
}

fn average(scores: impl Iterator<Item = u32>) -> Option<u32> {
    let (sum, count) = scores.fold((0, 0), |(sum, count), score| (sum + score, count + 1));
    (sum + count / 2).checked_div(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_the_share_of_answers_that_would_have_left_more_with_ties_as_half() {
        let split = Split::of(1, &[5, 2, 2]);
        assert_eq!([0, 2, 5].map(|after| luck(&split, 10, after)), [95, 70, 25].map(Some));
    }

    #[test]
    fn an_average_is_rounded_to_the_nearest() {
        let averages = [&[][..], &[10, 13], &[10, 10, 11]].map(|all| average(all.iter().copied()));
        assert_eq!(averages, [None, Some(12), Some(10)]);
    }
}
