//! The search for the guess whose marks tell the most answers apart.

use std::{cmp::Reverse, mem::take};

use super::{
    Shape, Variant,
    candidates::{Candidate, WIN},
};

/// Up to this many answers, every guess is tried against them all.
pub(super) const EXACT_UP_TO: usize = 40;
/// Beyond it the search goes in passes on samples of the answers.
const FIRST_SAMPLE: usize = 14;
/// Each pass has this many times the answers of the last, and that many times fewer guesses.
const PASS_FACTOR: usize = 4;

/// For each shape, of the few first guesses with the most merit, the one that plays out shortest.
/// A test searches for them again.
const OPENINGS: [&str; 8] =
    ["3+2=5", "4*7=28", "28/4=7", "53+9=62", "78/39=2", "6*43=258", "38+16=54", "26*29=754"];

/// Of all Pro's answers, it has the most merit. A test searches for it again.
const PRO_OPENING: &str = "48-32=16";

/// How a guess divides the answers that are left.
pub(super) struct Split {
    /// How many it solves: two at most, one in each order.
    pub wins: u32,
    /// The others, by the marks that they would give it: the size of each group.
    pub groups: Vec<u32>,
    /// How many groups hold an answer and its swap, both of which one guess can hit.
    pairs: u32,
}

impl Split {
    /// The guesses saved over all the answers: one for each group, since the next guess can hit an
    /// answer in each, and two for each answer that is hit now.
    pub fn merit(&self) -> u32 {
        self.groups.len() as u32 + 2 * self.wins
    }

    #[cfg(test)]
    pub fn of(wins: u32, groups: &[u32]) -> Self {
        Self { wins, groups: groups.into(), pairs: 0 }
    }

    /// The least is best. A pair saves a guess as a group does; after that, even groups are better.
    fn rank(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.merit() + self.pairs), self.groups.iter().map(|size| size * size).sum())
    }
}

/// Sorts answers into groups by the marks that a guess would get from them.
pub(super) struct Sorter {
    sizes: Vec<u32>,
    has_pair: Vec<bool>,
    patterns: Vec<usize>,
}

impl Sorter {
    pub fn new() -> Self {
        Self { sizes: vec![0; WIN], has_pair: vec![false; WIN], patterns: Vec::new() }
    }

    pub fn split<'a>(
        &mut self,
        guess: &Candidate,
        answers: impl IntoIterator<Item = &'a Candidate>,
    ) -> Split {
        let (mut wins, mut previous) = (0, None);
        for answer in answers {
            match guess.against(answer) {
                WIN => wins += 1,
                pattern => {
                    if self.sizes[pattern] == 0 {
                        self.patterns.push(pattern);
                    }
                    self.sizes[pattern] += 1;
                    if let Some((shown, other)) = previous.replace((pattern, answer)) {
                        self.has_pair[pattern] |= shown == pattern && answer.is_order_of(other);
                    }
                }
            }
        }
        let pairs =
            self.patterns.iter().filter(|&&shown| take(&mut self.has_pair[shown])).count() as u32;
        let groups =
            self.patterns.drain(..).map(|pattern| take(&mut self.sizes[pattern])).collect();
        Split { wins, groups, pairs }
    }

    pub fn best<'a>(
        &mut self,
        guesses: &'a [Candidate],
        answers: &'a [Candidate],
    ) -> Option<&'a Candidate> {
        // No guess that cannot win does better than an answer that tells all the others apart.
        if answers.len() <= EXACT_UP_TO
            && let Some(best) = self.best_of(answers, answers)
            && self.split(best, answers).groups.iter().all(|&size| size == 1)
        {
            return Some(best);
        }
        let mut shortlist: Vec<_> = guesses.iter().collect();
        let mut sample = FIRST_SAMPLE;
        while EXACT_UP_TO.max(sample) < answers.len() {
            let spaced = || (0..sample).map(|n| &answers[n * answers.len() / sample]);
            shortlist.sort_by_cached_key(|guess| self.split(guess, spaced()).rank());
            shortlist.truncate(shortlist.len().div_ceil(PASS_FACTOR));
            sample *= PASS_FACTOR;
        }
        self.best_of(shortlist, answers)
    }

    fn best_of<'a>(
        &mut self,
        guesses: impl IntoIterator<Item = &'a Candidate>,
        answers: &[Candidate],
    ) -> Option<&'a Candidate> {
        guesses.into_iter().min_by_key(|guess| self.split(guess, answers).rank())
    }
}

pub(super) fn pro_opening() -> Option<Candidate> {
    Some(Candidate::of(Variant::Pro.parse(PRO_OPENING).ok()?, Variant::Pro))
}

pub(super) fn opening(shape: Shape) -> Option<Candidate> {
    let mut openings =
        OPENINGS.iter().filter_map(|opening| opening.parse().ok()).map(Candidate::new);
    openings.find(|opening| opening.equation.shape() == shape)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::rules::numble::candidates::{answers, guesses};

    /// How many guesses the solver takes for each of `answers`, beginning with `guess`.
    fn lengths(
        guess: &Candidate,
        guesses: &[Candidate],
        answers: &[Candidate],
        sorter: &mut Sorter,
    ) -> Vec<u32> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        answers.iter().for_each(|a| groups.entry(guess.against(a)).or_default().push(a.clone()));
        let mut all = vec![1; groups.remove(&WIN).map_or(0, |won| won.len())];
        for group in groups.values() {
            let next = sorter.best(guesses, group).unwrap();
            all.extend(lengths(next, guesses, group, sorter).iter().map(|length| length + 1));
        }
        all
    }

    fn is_sound(tiles: usize, equals_at: usize, average_at_most: f64) -> bool {
        let shape = Shape { tiles, equals_at };
        let guesses = guesses(shape);
        let (answers, mut sorter) = (answers(&guesses, Variant::Classic), Sorter::new());
        let mut ranked: Vec<_> = guesses.iter().collect();
        ranked.sort_by_cached_key(|guess| sorter.split(guess, &answers).rank());
        let played = ranked[..4]
            .iter()
            .map(|&first| (first, lengths(first, &guesses, &answers, &mut sorter)));
        let (best, lengths) =
            played.min_by_key(|(_, lengths)| lengths.iter().sum::<u32>()).unwrap();
        let average = f64::from(lengths.iter().sum::<u32>()) / answers.len() as f64;
        let most = lengths.into_iter().max().unwrap();
        println!("{shape:?}: {} averages {average:.4}, at most {most}", best.text);
        opening(shape).unwrap().text == best.text && average <= average_at_most && most <= 5
    }

    #[test]
    fn short_rows_have_the_best_openings_and_take_at_most_five_guesses() {
        assert_eq!([is_sound(5, 3, 2.6), is_sound(6, 3, 2.4), is_sound(6, 4, 2.6)], [true; 3]);
    }

    /// Prints the figures of docs/numble.md. Duo's are of every 7th answer against every 101st.
    #[test]
    #[cfg(not(debug_assertions))]
    fn each_variant_takes_about_three_guesses_and_duo_four() {
        use crate::rules::numble::Equation;
        let mut sorter = Sorter::new();
        let average =
            |lengths: &[u32]| f64::from(lengths.iter().sum::<u32>()) / lengths.len() as f64;
        let all = Vec::from_iter(
            Equation::pro_answers().iter().map(|&it| Candidate::of(it, Variant::Pro)),
        );
        let pro = answers(&all, Variant::Pro);
        let first = sorter.best_of(&all, &pro).unwrap();
        let pro = average(&lengths(first, &all, &pro, &mut sorter));

        let target = (1..=99).flat_map(|result| {
            let guesses =
                Vec::from_iter(all.iter().filter(|it| it.equation.result == result).cloned());
            let answers = answers(&guesses, Variant::Target);
            sorter
                .best(&guesses, &answers)
                .map(|first| lengths(first, &guesses, &answers, &mut sorter))
                .unwrap_or_default()
        });
        let target = average(&Vec::from_iter(target));

        let sprint = [(5, 3), (6, 3), (6, 4)].into_iter().flat_map(|(tiles, equals_at)| {
            let (guesses, first) =
                (guesses(Shape { tiles, equals_at }), opening(Shape { tiles, equals_at }).unwrap());
            let answers = answers(&guesses, Variant::Classic);
            assert!(answers.iter().all(|it| Variant::Easy.deals(it.equation)));
            lengths(&first, &guesses, &answers, &mut sorter)
        });
        let sprint = average(&Vec::from_iter(sprint));

        let shape = Shape { tiles: 7, equals_at: 4 };
        let (guesses, mut duo) = (guesses(shape), Vec::new());
        let answers = answers(&guesses, Variant::Duo);
        for pair in
            answers.iter().step_by(7).flat_map(|a| answers.iter().step_by(101).map(move |b| [a, b]))
        {
            let (mut boards, mut guess) =
                (Vec::from(pair.map(|answer| (answer, answers.clone()))), opening(shape).unwrap());
            // It plays for the board that has fewer answers left.
            duo.extend((1..).find(|_| {
                boards.retain_mut(|(answer, left)| {
                    (guess.narrow(left, answer), !guess.is_order_of(answer)).1
                });
                let nearest = boards.iter().map(|board| &board.1).min_by_key(|left| left.len());
                nearest.map(|left| guess = sorter.best(&guesses, left).unwrap().clone()).is_none()
            }));
        }
        let duo = average(&duo);
        println!(
            "Pro {pro:.2} from {}, Target {target:.2}, Sprint {sprint:.2}, Duo {duo:.2}",
            first.text
        );
        assert!(
            first.text == PRO_OPENING && pro < 3.1 && target < 3.0 && sprint < 2.6 && duo < 4.4
        );
    }

    // Marks hundreds of millions of rows.
    #[test]
    #[cfg(not(debug_assertions))]
    fn long_rows_have_the_best_openings_and_take_no_more_guesses_than_a_greedy_solver() {
        let shapes = [(7, 4, 3.0), (7, 5, 3.0), (8, 4, 2.7), (8, 5, 2.958), (9, 5, 2.925)];
        assert_eq!(shapes.map(|(tiles, at, greedy)| is_sound(tiles, at, greedy)), [true; 5]);
    }
}
