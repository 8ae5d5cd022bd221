//! Measures the server against its targets. docs/performance.md has the method.

mod crowds;
mod faults;
mod leaderboards;
mod load;
mod saturation;
mod setup;
mod together;

use std::{
    panic,
    process::{self, Command, ExitCode},
};

use mikla_rig::bench;

// The load generator shares its cores with the server, so it is made cheap too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PARTS: [(&str, fn()); 13] = [
    ("sqlite", load::one_node),
    ("postgres", load::two_nodes),
    ("saturation", saturation::measure),
    ("boards", leaderboards::measure),
    ("watchers", load::with_watchers),
    ("rooms", together::room_of_200),
    ("groups", together::groups_of_ten),
    ("table", crowds::daily_in_a_group),
    ("nightmare", crowds::taps_in_a_room),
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
