//! 100 matches as fast as they go, and the same on boardgame.io straight after.

use std::process::Command;

use mikla_load::{Http, LoadGenerator, Node, Pace, Postgres};
use mikla_rig::bench::at_least;

use crate::setup::{pass_seconds, report_audit, server, sqlite_in};

const PLAYERS: usize = 200;
const SECONDS: u64 = 10;

pub fn measure() {
    let folder = mikla_load::folder();
    compare("SQLite, against no storage", &sqlite_in(&folder), None, 2.0);
    let [ours, theirs] = [(); 2].map(|()| Postgres::start());
    compare("PostgreSQL on both sides", &ours.url(), Some(&theirs.url()), 10.0);
}

fn compare(what: &str, database: &str, their_database: Option<&str>, times: f64) {
    let node = Node::start(&server(), database, &[]);
    let tokens = Http::to(node.address).register(PLAYERS);
    let load = LoadGenerator::start(vec![node.address], tokens, Pace::FlatOut);
    pass_seconds(SECONDS);
    let sample = load.sample(|| pass_seconds(SECONDS));
    let counts = load.counts();
    let others_a_guess = counts.other_moves as f64 / counts.moves as f64;
    let findings = load.audit();
    drop(node);
    println!(
        "  Mikla: {:.0} guesses a second, p99 {:.1} ms",
        sample.per_second,
        sample.latency_ms.percentile(99)
    );

    let all_moves = sample.per_second * (1.0 + others_a_guess);
    println!("  with its other moves, which the ratio leaves out: {all_moves:.0} a second");

    let theirs = boardgame_io(their_database);
    println!("  boardgame.io: {theirs:.0} a second");
    at_least(what, sample.per_second / theirs, times);
    report_audit(&findings);
}

fn boardgame_io(database: Option<&str>) -> f64 {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/peer/measure.cjs");
    let mut node = Command::new("node");
    node.arg(script).args(database).env("NODE_ENV", "production");
    let output = node.output().expect("Node.js is installed");
    let moves = String::from_utf8_lossy(&output.stdout).trim().parse();
    moves.unwrap_or_else(|_| panic!("boardgame.io: {}", String::from_utf8_lossy(&output.stderr)))
}
