//! Works out the coach's openings and its averages. Most mark so many rows that they need `--profile heavy`.

use std::collections::BTreeMap;

use crate::rules::{
    guessing::{Answers, Candidate, Left, Sorter},
    marks::{clues, pattern},
    numble::{Equation, Game, Shape, Variant},
};

/// The guesses, the answers and the opening for the rows that `answer` has.
fn pool(
    variant: Variant,
    answer: Equation,
) -> (Vec<Candidate>, Vec<Candidate>, Option<&'static str>) {
    let pool = Game::of(variant, vec![answer]).unwrap().pool();
    let Answers::Listed(answers) = pool.answers else { panic!("{variant:?} has no list") };
    (pool.guesses, Left::all(answers).answers, pool.opening)
}

fn of_shape(tiles: usize, equals_at: usize) -> Equation {
    *Equation::classic().iter().find(|it| it.shape() == Shape { tiles, equals_at }).unwrap()
}

/// How many guesses the solver takes for each of `answers`, beginning with `guess`.
fn lengths(
    guess: &Candidate,
    guesses: &[Candidate],
    answers: &[Candidate],
    sorter: &mut Sorter,
) -> Vec<u32> {
    let (won, missed): (Vec<Candidate>, Vec<_>) =
        answers.iter().partition(|it| guess.is_order_of(it));
    let (mut all, mut groups) = (vec![1; won.len()], BTreeMap::<_, Vec<_>>::new());
    for answer in missed {
        groups.entry(pattern(&clues(&answer.text(), &guess.text()))).or_default().push(answer);
    }
    for group in groups.values() {
        let next = sorter.best(guesses, group).unwrap();
        all.extend(lengths(next, guesses, group, sorter).iter().map(|length| length + 1));
    }
    all
}

fn average(lengths: &[u32]) -> f64 {
    f64::from(lengths.iter().sum::<u32>()) / lengths.len() as f64
}

fn is_sound(tiles: usize, equals_at: usize, average_at_most: f64) -> bool {
    let (guesses, answers, opening) = pool(Variant::Classic, of_shape(tiles, equals_at));
    let (mut sorter, mut ranked) = (Sorter::new(), Vec::from_iter(&guesses));
    ranked.sort_by_cached_key(|guess| sorter.split(guess, &answers).rank());
    let played =
        ranked[..4].iter().map(|&first| (first, lengths(first, &guesses, &answers, &mut sorter)));
    let (best, lengths) = played.min_by_key(|(_, lengths)| lengths.iter().sum::<u32>()).unwrap();
    let (average, most) = (average(&lengths), lengths.into_iter().max().unwrap());
    println!(
        "{tiles} tiles, = at {equals_at}: {} averages {average:.4}, at most {most}",
        best.text()
    );
    opening == Some(&best.text()) && average <= average_at_most && most <= 5
}

#[test]
fn short_rows_have_the_best_openings_and_take_at_most_five_guesses() {
    assert_eq!([is_sound(5, 3, 2.6), is_sound(6, 3, 2.4), is_sound(6, 4, 2.6)], [true; 3]);
}

#[cfg(not(debug_assertions))]
mod heavy {
    use super::*;
    use crate::rules::{
        Rng, Seed,
        guessing::follow,
        numble::{PuzzleNumber, short::Short},
    };

    #[test]
    fn long_rows_have_the_best_openings_and_take_no_more_guesses_than_a_greedy_solver() {
        let shapes = [(7, 4, 3.0), (7, 5, 3.0), (8, 4, 2.7), (8, 5, 2.958), (9, 5, 2.925)];
        assert_eq!(shapes.map(|(tiles, at, greedy)| is_sound(tiles, at, greedy)), [true; 5]);
    }

    /// Over all the answers for the rows that `answer` has.
    fn lengths_in(variant: Variant, answer: Equation) -> Vec<u32> {
        let ((guesses, answers, opening), mut sorter) = (pool(variant, answer), Sorter::new());
        let opening = guesses.iter().find(|guess| Some(&*guess.text()) == opening);
        let first = opening.or_else(|| sorter.best(&guesses, &answers));
        first.map(|first| lengths(first, &guesses, &answers, &mut sorter)).unwrap_or_default()
    }

    /// Over some games, with the coach's own advice.
    fn average_in(games: impl Iterator<Item = Game>) -> f64 {
        let mut games = games.peekable();
        let pool = games.peek().unwrap().pool();
        let length = |mut game: Game| {
            while game.outcome().is_none() {
                game.play(&follow(&game.transcript(), &pool).unwrap(), false).unwrap();
            }
            game.guesses().len() as u32
        };
        average(&Vec::from_iter(games.map(length)))
    }

    /// This and the next print the figures of docs/numble.md.
    #[test]
    fn each_listed_variant_takes_about_three_guesses_and_duo_four() {
        let all = || Short::pro().iter().map(|it| it.equation());
        let any = all().next().unwrap();
        let (guesses, answers, opening) = pool(Variant::Pro, any);
        assert_eq!(Some(&*Sorter::new().best_of(&guesses, &answers).unwrap().text()), opening);
        let pro = average(&lengths_in(Variant::Pro, any));
        let results = (1..=99).filter_map(|result| all().find(|it| it.result() == result));
        let target =
            average(&Vec::from_iter(results.flat_map(|it| lengths_in(Variant::Target, it))));
        let easy = [(5, 3), (6, 3), (6, 4)]
            .map(|(tiles, at)| lengths_in(Variant::Classic, of_shape(tiles, at)));
        let (sprint, mut rng) = (average(&easy.concat()), Rng::new("test", Seed(1)));
        let duo = average_in((0..1_000).map(|_| Game::deal(Variant::Duo, &mut rng)));
        println!("Pro {pro:.2}, Target {target:.2}, Sprint {sprint:.2}, Duo {duo:.2}");
        assert!(pro < 3.1 && target < 3.0 && sprint < 2.6 && duo < 4.6);
    }

    #[test]
    fn maxi_takes_clearly_more_guesses_than_pro() {
        let days = (365..565).filter_map(PuzzleNumber::new);
        let maxi = average_in(days.filter_map(|day| Game::daily(Variant::Maxi, day)));
        println!("Maxi {maxi:.2}");
        assert!((3.25..4.0).contains(&maxi));
    }
}
