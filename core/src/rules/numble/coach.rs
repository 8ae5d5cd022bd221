//! What each guess of a game was worth.

use serde::{Deserialize, Serialize};

use super::{
    Equation, Game, Variant,
    candidates::{self, Candidate},
    hard_mode,
    solver::{self, Sorter, Split},
};
use crate::rules::marks::Clue;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub steps: Vec<Step>,
    /// The averages of the steps.
    pub skill: u32,
    pub luck: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub clues: Vec<Clue>,
    /// How many answers fitted the marks, with a sum and its swap as one. A win leaves none.
    pub before: u32,
    pub after: u32,
    /// How many answers the guess could tell apart, in percent of what the best could.
    pub skill: u32,
    /// The percentage of answers that would have left more, counting ties as half.
    /// `None` when all would have left the same.
    pub luck: Option<u32>,
    pub best: Equation,
    pub reason: Reason,
    /// If not, the best was picked on a sample of the answers, and a slightly better guess may exist.
    pub is_exact: bool,
}

/// Why the best guess is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It is the player's own.
    Unbeaten,
    SureWin,
    /// Whatever its marks, the next guess wins.
    SettlesIt,
    /// It tells as much as the player's guess, or nearly, and has a better chance to win at once.
    CouldWin,
    /// How many different rows of marks it could get, and the player's guess.
    MoreGroups {
        best: u32,
        own: u32,
    },
}

pub(crate) fn analyse(game: &Game) -> Analysis {
    let (variant, rows) = (game.variant(), game.rows());
    let (answer, mut guesses) =
        (Candidate::of(game.answer(), variant), candidates::guesses_in(game));
    let mut answers = candidates::answers(&guesses, variant);
    let mut sorter = Sorter::new();
    let mut steps = Vec::new();
    for (row, &guess) in game.guesses().iter().enumerate() {
        if game.is_hard() {
            guesses.retain(|guess| hard_mode::check(&rows[..row], &guess.text).is_ok());
        }
        let opening = match (row, variant.base()) {
            (0, Variant::Pro) => solver::pro_opening(),
            (0, _) if !variant.has_pro_equations() => solver::opening(game.answer().shape()),
            _ => None,
        };
        let is_exact = opening.is_some() || answers.len() <= solver::EXACT_UP_TO;
        let best = opening.or_else(|| sorter.best(&guesses, &answers).cloned());
        let guess = Candidate::of(guess, variant);
        let (own, orders_before) = (sorter.split(&guess, &answers), answers.len() as u32);
        let before = candidates::count(&answers);
        let better = best
            .map(|best| (best.equation, sorter.split(&best, &answers)))
            .filter(|(_, best)| best.merit() > own.merit());
        let (best, skill, reason) = match better {
            None => (guess.equation, 100, Reason::Unbeaten),
            Some((equation, best)) => (equation, skill(&own, &best), reason(&own, &best)),
        };
        guess.narrow(&mut answers, &answer);
        let left = if guess.equation.solves(answer.equation) { &[][..] } else { &answers };
        let (after, luck) = (candidates::count(left), luck(&own, orders_before, left.len() as u32));
        let clues = rows[row].clone();
        steps.push(Step { clues, before, after, skill, luck, best, reason, is_exact });
    }
    Analysis {
        skill: average(steps.iter().map(|step| step.skill)).unwrap_or(0),
        luck: average(steps.iter().filter_map(|step| step.luck)),
        steps,
    }
}

/// A guess that tells nothing has one group. Rounded down, so that only the best has 100.
fn skill(own: &Split, best: &Split) -> u32 {
    100 * own.merit().saturating_sub(1) / best.merit().saturating_sub(1).max(1)
}

fn reason(own: &Split, best: &Split) -> Reason {
    let rows = |split: &Split| split.groups.len() as u32 + split.wins.min(1);
    match (best.groups.iter().max(), own.groups.iter().max()) {
        (None, _) => Reason::SureWin,
        (Some(1), Some(2..)) => Reason::SettlesIt,
        _ if rows(best) <= rows(own) => Reason::CouldWin,
        _ => Reason::MoreGroups { best: rows(best), own: rows(own) },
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
    use crate::rules::{
        marks::{clues, pattern},
        numble::Shape,
    };

    fn steps(answer: &str, guesses: &[&str], hard: bool) -> Vec<Step> {
        analyse(&Game::played(answer, guesses, hard).unwrap()).steps
    }

    #[test]
    fn the_counts_are_those_of_marking_every_answer() {
        let guesses = ["99+1=100", "62*2=124", "21*6=126"];
        let steps = steps("21*6=126", &guesses, false);
        let mut left = candidates::answers(
            &candidates::guesses(Shape { tiles: 8, equals_at: 4 }),
            Variant::Classic,
        );
        let puzzles = |left: &[Candidate]| {
            let is_first_order = |one: &&Candidate| {
                !left
                    .iter()
                    .any(|other| other.text < one.text && other.equation.solves(one.equation))
            };
            left.iter().filter(is_first_order).count() as u32
        };
        for (step, guess) in steps.iter().zip(&guesses[..2]) {
            assert_eq!(step.before, puzzles(&left));
            left.retain(|answer| pattern(&clues(&answer.text, guess)) == pattern(&step.clues));
            assert_eq!(step.after, puzzles(&left));
        }
        assert_eq!((steps[0].before, steps[2].after), (659, 0));
    }

    #[test]
    fn passing_over_the_only_answer_is_no_skill_and_taking_it_is_no_luck() {
        let steps = steps("12+34=46", &["32+14=46", "10+10=20", "34+12=46"], false);
        let facts = |step: &Step| (step.skill, step.luck, step.best.to_string(), step.reason);
        assert_eq!(facts(&steps[1]), (0, None, "12+34=46".into(), Reason::SureWin));
        assert_eq!(facts(&steps[2]), (100, None, "34+12=46".into(), Reason::Unbeaten));
    }

    #[test]
    fn skill_is_in_the_guess_and_luck_is_in_the_answer() {
        let [hit, miss] =
            ["11+11=22", "98-53=45"].map(|a| steps(a, &["11+11=22"], false).remove(0));
        assert_eq!(hit.skill, miss.skill);
        assert!(hit.skill < 70 && hit.luck == Some(99) && miss.luck < Some(50), "{hit:?} {miss:?}");
        assert_eq!(steps("98-53=45", &[&hit.best.to_string()], false)[0].skill, 100);
    }

    #[test]
    fn in_hard_mode_the_best_guess_is_one_that_was_allowed() {
        let guesses = ["11*9=99", "11*8=88"];
        let is_allowed = |hard| {
            let best = steps("11*2=22", &guesses, hard)[1].best.to_string();
            Game::played("11*2=22", &[guesses[0], &best], true).is_ok()
        };
        assert_eq!((is_allowed(true), is_allowed(false)), (true, false));
    }

    #[test]
    fn the_reason_and_the_skill_follow_from_the_two_splits() {
        use Reason::*;
        for (own, best, expected) in [
            (Split::of(0, &[1]), Split::of(1, &[]), (SureWin, 0)),
            (Split::of(0, &[2, 1]), Split::of(1, &[1, 1]), (SettlesIt, 33)),
            (Split::of(0, &[1, 1, 1]), Split::of(1, &[1, 1]), (CouldWin, 66)),
            (Split::of(1, &[3, 3]), Split::of(1, &[2, 2, 2]), (MoreGroups { best: 4, own: 3 }, 75)),
        ] {
            assert_eq!((reason(&own, &best), skill(&own, &best)), expected);
        }
    }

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
