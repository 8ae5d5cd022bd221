use chrono::NaiveDate;

use crate::rules::{
    guessing::{Habit, Insights, SlipKind, Tally},
    numble::Game,
};

const MISSES: [&str; 6] = ["10+10=20", "10+11=21", "10+12=22", "10+13=23", "10+14=24", "10+15=25"];

fn insights(games: &[(&str, &str, &[&str])]) -> Insights {
    let play = |&(date, answer, guesses): &(&str, _, _)| {
        (date.parse().unwrap(), Game::played(answer, guesses, false).unwrap())
    };
    let games: Vec<(NaiveDate, _)> = games.iter().map(play).collect();
    Insights::of(
        games.iter().map(|(date, game)| (*date, game.transcript())),
        6,
        "2026-12-25".parse().unwrap(),
    )
}

#[test]
fn games_are_told_by_day_by_operator_and_by_opening() {
    let found = insights(&[
        ("2020-01-01", "12+34=46", &["12+34=46"]),
        ("2026-12-23", "12+34=46", &MISSES),
        ("2026-12-25", "50-30=20", &[MISSES[0], "50-30=20"]),
        ("2026-12-25", "12+34=46", &[MISSES[0], MISSES[1], "34+12=46"]),
        ("2030-01-01", "50-30=20", &["50-30=20"]),
    ]);
    assert_eq!(found.first_day.to_string(), "2025-12-29");
    assert_eq!((&found.days[359..], found.days.iter().sum::<u8>()), (&[7, 0, 2][..], 9));
    let lines = |tallies: &[Tally]| -> Vec<_> {
        let line =
            |t: &Tally| format!("{} {} {} {}", t.name, t.played, t.win_percent, t.average_tenths);
        tallies.iter().map(line).collect()
    };
    assert_eq!(lines(&found.operators), ["+ 3 67 37", "- 2 100 15"]);
    assert_eq!(
        lines(&found.openings),
        ["10+10=20 3 67 40", "12+34=46 1 100 10", "50-30=20 1 100 10"]
    );
}

#[test]
fn the_trend_is_the_last_fifty_games_averaged_by_sevens() {
    let mut games = vec![("2026-12-01", "12+34=46", &MISSES[..]); 60];
    games.extend([("2026-12-02", "12+34=46", &["12+34=46"][..]); 7]);
    let trend = insights(&games).trend;
    let averages: Vec<_> = trend[42..].iter().map(|point| point.average_tenths).collect();
    assert_eq!(averages, [70, 61, 53, 44, 36, 27, 19, 10]);
}

#[test]
fn a_day_shows_its_best_game_whenever_that_came() {
    let games =
        [("2026-12-25", "12+34=46", &MISSES[..]), ("2026-12-25", "12+34=46", &["12+34=46"])];
    assert_eq!(insights(&games).days.last(), Some(&1));
}

#[test]
fn an_answer_counts_under_each_of_its_operators() {
    let found = insights(&[("2026-12-25", "2+3*4=14", &["2+3*4=14"])]);
    assert_eq!(Vec::from_iter(found.operators.iter().map(|it| &it.name)), ["+", "*"]);
}

#[test]
fn over_ten_games_the_habit_that_wastes_the_most_tiles_is_named() {
    let habit = |guesses: &'static [&str], games| {
        insights(&vec![("2026-12-25", "12+34=46", guesses); games]).habit
    };
    let of = |kind, tiles| Some(Habit { kind, tiles, games: 10, of: 10 });
    assert_eq!(habit(&["57+23=80", "57+28=85", "12+34=46"], 9), None);
    assert_eq!(habit(&["57+23=80", "57+28=85", "12+34=46"], 10), of(SlipKind::Absent, 50));
    assert_eq!(habit(&["11+11=22", "12+34=46"], 10), of(SlipKind::Double, 40));
    assert_eq!(habit(&["43+26=69", "43+21=64", "12+34=46"], 10), of(SlipKind::SamePlace, 40));
    assert_eq!(habit(&["57+23=80", "12+34=46"], 10), None);
}
