//! A full room, and groups whose members all watch their tables.

use std::time::Duration;

use mikla_core::bubble::DAILY_LEVEL;
use mikla_load::{Http, LoadGenerator, Node, Postgres, Taps, until};
use mikla_rig::bench::{at_least, at_most};

use crate::{
    load::start_load,
    setup::{pass_seconds, report_audit, server, sqlite_in},
};

const SECONDS: u64 = 60;
/// A quick player's pace on a grid of 25.
const TAPS: Taps = Taps { level: DAILY_LEVEL, every: Duration::from_millis(700) };

pub fn room_of_200() {
    let folder = mikla_load::folder();
    time_room("SQLite", &[Node::start(&server(), &sqlite_in(&folder), &[])]);
    let postgres = Postgres::start();
    time_room("two nodes", &[0, 1].map(|_| Node::start(&server(), &postgres.url(), &[])));
}

fn time_room(name: &str, nodes: &[Node]) {
    let tokens = Http::to(nodes[0].address).register(201);
    let load =
        LoadGenerator::in_a_room(nodes.iter().map(|node| node.address).collect(), tokens, TAPS);
    load.until_more_moves(200);
    let sample = load.sample(|| pass_seconds(SECONDS));
    println!("  {name}: tap to host, median {:.1} ms", sample.latency_ms.median());
    at_least(&format!("{name}, taps a second"), sample.per_second, 200.0);
    at_most(&format!("{name}, p99, ms"), sample.latency_ms.percentile(99), 100.0);
    report_audit(&load.audit());
}

pub fn groups_of_ten() {
    // A debug build can show only that this runs.
    let (players, per_second) = if cfg!(debug_assertions) { (200, 25) } else { (10_000, 1_250) };
    let folder = mikla_load::folder();
    let node = Node::start(&server(), &sqlite_in(&folder), &["--joins-per-hour=100000"]);
    let load = start_load(&node, Http::to(node.address).register(players), per_second);
    until("matches end", || load.counts().match_ends >= players / 4);
    let p99_ms = || load.sample(|| pass_seconds(SECONDS)).latency_ms.percentile(99);

    let without = p99_ms();
    load.form_groups();
    let updates = load.counts().feed_updates;
    load.report_dailies();
    let with = p99_ms();
    let updates = load.counts().feed_updates - updates;
    println!(
        "  a guess's p99: {without:.1} ms with no groups, {with:.1} ms with {players} in groups"
    );
    at_least("updates for each member meanwhile", updates as f64 / players as f64, 10.0);
    at_most("p99, against that with no groups", with / without, 1.5);
    report_audit(&load.audit());
}
