//! What one daily costs in a group, and one tap in a room, at 25 and at 250.

use std::time::Instant;

use mikla_load::{Http, LoadGenerator, Node, REPORTERS, Taps};
use mikla_rig::{
    bench::at_most,
    process::{cpu_time, written_bytes},
};

use crate::setup::{pass_seconds, report_audit, server, sqlite_in};

/// Most of a round of 75 taps.
const SECONDS: u64 = 60;

pub fn daily_in_a_group() {
    let [_, (watcher_bytes, cpu_ms, last_ms)] = [25, 250].map(measure_dailies);
    at_most("at 250, bytes to a watcher", watcher_bytes, 999.0);
    at_most("at 250, the server's processor, ms", cpu_ms, 15.0);
    at_most("at 250, until the last watcher has it, ms", last_ms, 15.0);
}

fn measure_dailies(members: usize) -> (f64, f64, f64) {
    let folder = mikla_load::folder();
    let node = Node::start(&server(), &sqlite_in(&folder), &[]);
    let load = LoadGenerator::in_a_group(node.address, Http::to(node.address).register(members));
    pass_seconds(1);

    let (before, cpu_before, mut dailies) = (load.counts().feed_bytes, cpu_time(node.id()), 0.0);
    let sample = load.sample(|| dailies = load.report_dailies_in_turn() as f64);
    let cpu_ms = (cpu_time(node.id()) - cpu_before).as_secs_f64() * 1e3 / dailies;
    let sent = load.counts().feed_bytes.into_iter().zip(before);
    let bytes = Vec::from_iter(sent.map(|(after, before)| (after - before) as f64 / dailies));
    // A reporter is also sent the guesses that their result uncovers.
    let watcher_bytes = bytes[..members - REPORTERS].iter().copied().fold(0.0, f64::max);
    let (all_kb, last_ms) = (bytes.iter().sum::<f64>() / 1e3, sample.latency_ms.median());
    println!(
        "  at {members}, for each daily: {watcher_bytes:.0} bytes to a watcher, {all_kb:.0} kB in all, \
         {cpu_ms:.1} ms of processor, {last_ms:.1} ms to the last watcher"
    );
    report_audit(&load.audit());
    (watcher_bytes, cpu_ms, last_ms)
}

pub fn taps_in_a_room() {
    let [(few_bytes, _), (many_bytes, host_mbits)] = [25, 250].map(measure_taps);
    at_most("bytes to disk a tap, at 250 against 25", many_bytes / few_bytes, 1.0);
    at_most("at 250, Mbit/s to the host", host_mbits, 1.0);
}

fn measure_taps(players: usize) -> (f64, f64) {
    let folder = mikla_load::folder();
    let node = Node::start(&server(), &sqlite_in(&folder), &[]);
    let tokens = Http::to(node.address).register(1 + players);
    let load = LoadGenerator::in_a_room(vec![node.address], tokens, Taps::NIGHTMARE);
    load.until_more_moves(1);

    let totals = || {
        let (counts, cpu_ms) = (load.counts(), cpu_time(node.id()).as_secs_f64() * 1e3);
        [counts.moves as f64, counts.feed_bytes[0] as f64, written_bytes(node.id()) as f64, cpu_ms]
    };
    let (before, started) = (totals(), Instant::now());
    let sample = load.sample(|| pass_seconds(SECONDS));
    let (after, seconds) = (totals(), started.elapsed().as_secs_f64());
    let [taps, host_bytes, disk_bytes, cpu_ms] = std::array::from_fn(|at| after[at] - before[at]);
    let host_mbits = 8.0 * host_bytes / seconds / 1e6;
    println!(
        "  at {players}: {:.1} kB to disk and {:.2} ms of processor a tap, {host_mbits:.2} Mbit/s to the host",
        disk_bytes / taps / 1e3,
        cpu_ms / taps
    );
    println!("    tap to host: {}", sample.latency_ms);
    report_audit(&load.audit());
    (disk_bytes / taps, host_mbits)
}
