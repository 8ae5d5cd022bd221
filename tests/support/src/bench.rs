//! A benchmark's parts, and its figures against their targets.

use std::{
    env,
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering},
};

static HAS_MISSED: AtomicBool = AtomicBool::new(false);

/// Runs the parts that the command line names, or all. It fails if a target was missed.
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
    judge(what, figure, &format!("at most {most}"), figure <= most);
}

pub fn at_least(what: &str, figure: f64, least: f64) {
    judge(what, figure, &format!("at least {least}"), figure >= least);
}

fn judge(what: &str, figure: f64, target: &str, is_met: bool) {
    println!("  {what}: {figure:.2} ({target}: {})", if is_met { "met" } else { "MISSED" });
    HAS_MISSED.fetch_or(!is_met, Ordering::Relaxed);
}
