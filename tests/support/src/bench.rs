//! A benchmark's parts, and its figures against their targets.

use std::{
    env,
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering},
};

use crate::samples::is_possible;

static HAS_MISSED: AtomicBool = AtomicBool::new(false);

/// Runs the parts that the command line names, or all. It fails unless every target was met.
pub fn run(parts: &[(&str, fn())]) -> ExitCode {
    let chosen = Vec::from_iter(env::args().skip(1));
    let names = Vec::from_iter(parts.iter().map(|&(name, _)| name));
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("There is no part '{unknown}'. The parts are: {}.", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, measure) in parts {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            println!("\n{name}");
            measure();
        }
    }
    ExitCode::from(u8::from(HAS_MISSED.load(Ordering::Relaxed)))
}

pub fn at_most(what: &str, figure: f64, most: f64) {
    report(what, figure, &format!("at most {most}"), Verdict::of(&[figure], figure <= most));
}

pub fn at_least(what: &str, figure: f64, least: f64) {
    report(what, figure, &format!("at least {least}"), Verdict::of(&[figure], figure >= least));
}

/// For a difference, which unlike other figures may be below zero.
pub fn at_most_beyond(what: &str, figure: f64, baseline: f64, most: f64) {
    let more = figure - baseline;
    report(what, more, &format!("at most {most}"), Verdict::of(&[figure, baseline], more <= most));
}

#[derive(PartialEq)]
enum Verdict {
    Met,
    Missed,
    Impossible,
}

impl Verdict {
    fn of(figures: &[f64], is_met: bool) -> Self {
        match (figures.iter().copied().all(is_possible), is_met) {
            (false, _) => Self::Impossible,
            (true, true) => Self::Met,
            (true, false) => Self::Missed,
        }
    }
}

fn report(what: &str, figure: f64, target: &str, verdict: Verdict) {
    let word = match verdict {
        Verdict::Met => "met",
        Verdict::Missed => "MISSED",
        Verdict::Impossible => "IMPOSSIBLE",
    };
    println!("  {what}: {figure:.2} ({target}: {word})");
    HAS_MISSED.fetch_or(verdict != Verdict::Met, Ordering::Relaxed);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fails(judge: impl FnOnce()) -> bool {
        judge();
        HAS_MISSED.swap(false, Ordering::Relaxed)
    }

    #[test]
    fn a_missed_target_fails_and_so_does_an_impossible_figure_that_is_within_one() {
        let most = |figure| fails(|| at_most("ms", figure, 1.0));
        assert_eq!([0.0, 1.0, 1.1, -3.0, f64::NAN].map(most), [false, false, true, true, true]);
        let least = |figure| fails(|| at_least("times", figure, 2.0));
        assert_eq!([2.0, 1.9, f64::INFINITY].map(least), [false, true, true]);
        let beyond = |figure| fails(|| at_most_beyond("ms more", figure, 5.0, 1.0));
        assert_eq!([4.0, 6.0, 6.1, -3.0].map(beyond), [false, false, true, true]);
    }
}
