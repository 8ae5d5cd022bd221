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

use mikla_rig::bench;

// The crowd shares its cores with the server, so it is made cheap too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PARTS: [(&str, fn()); 8] = [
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
    end_children_at_a_panic();
    bench::run(&PARTS)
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

fn report_audit(findings: &[String]) {
    findings.iter().take(10).for_each(|finding| println!("    {finding}"));
    bench::at_most("faults that the audit found", findings.len() as f64, 0.0);
}
