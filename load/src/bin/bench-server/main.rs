//! Measures the server against its targets. docs/performance.md has the method.

mod boards;
mod faults;
mod load;
mod saturation;

use std::{
    env, panic,
    path::PathBuf,
    process::{self, Command, ExitCode},
    thread::sleep,
    time::Duration,
};

// The crowd shares its cores with the server, so it is made cheap too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Each part says whether its targets were met.
type Part = (&'static str, fn() -> bool);

const PARTS: [Part; 8] = [
    ("sqlite", load::one_node),
    ("postgres", load::two_nodes),
    ("saturation", saturation::measure),
    ("boards", boards::measure),
    ("full", load::past_capacity),
    ("kills", faults::kills),
    ("faults", faults::outages),
    ("memory", load::memory),
];

fn main() -> ExitCode {
    let chosen: Vec<String> = env::args().skip(1).collect();
    if let Some(unknown) = chosen.iter().find(|name| PARTS.iter().all(|part| part.0 != *name)) {
        eprintln!("There is no part '{unknown}'. The parts are {:?}.", PARTS.map(|part| part.0));
        return ExitCode::FAILURE;
    }
    end_children_at_a_panic();
    let mut all_met = true;
    for (name, measure) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            println!("{name}");
            all_met &= measure();
        }
    }
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A release build aborts, and so drops no node or database.
fn end_children_at_a_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        Command::new("pkill").args(["-KILL", "-P", &process::id().to_string()]).status().ok();
    }));
}

fn server() -> PathBuf {
    env::current_exe().expect("the path of this program").with_file_name("mikla-server")
}

fn sqlite_in(folder: &tempfile::TempDir) -> String {
    format!("sqlite://{}", folder.path().join("mikla.db").display())
}

fn pass_seconds(seconds: u64) {
    sleep(Duration::from_secs(seconds));
}

fn at_most(what: &str, figure: f64, most: f64) -> bool {
    judge(what, figure, &format!("at most {most}"), figure <= most)
}

fn at_least(what: &str, figure: f64, least: f64) -> bool {
    judge(what, figure, &format!("at least {least}"), figure >= least)
}

fn judge(what: &str, figure: f64, target: &str, is_met: bool) -> bool {
    println!("  {what}: {figure:.2} ({target}: {})", if is_met { "met" } else { "MISSED" });
    is_met
}

fn is_clean(findings: &[String]) -> bool {
    findings.iter().take(10).for_each(|finding| println!("    {finding}"));
    at_most("faults that the audit found", findings.len() as f64, 0.0)
}
