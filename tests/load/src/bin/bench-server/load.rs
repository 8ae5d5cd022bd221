//! Steady load in an open loop: latency, memory, and a node that is full.

use std::time::Instant;

use mikla_core::{
    lingo::WordLanguage,
    online::{LeaderboardId, Token},
};
use mikla_load::{Http, LoadGenerator, Node, Pace, Sample, faults::Cluster, until};
use mikla_rig::{
    bench::{at_least, at_most},
    process::cpu_time,
};

use crate::setup::{pass_seconds, report_audit, server, sqlite_in};

const WARM_SECONDS: u64 = 15;
const SECONDS: u64 = 60;

pub fn one_node() {
    let folder = mikla_load::folder();
    let node = Node::start(&server(), &sqlite_in(&folder), &[]);
    let load = start_load(&node, Http::to(node.address).register(16_000), 2_000);
    let sample = sample_with_cpu(&load, &[("the node", node.id())]);
    check_targets(&sample, 2_000, 50.0);
    report_audit(&load.audit());
}

pub fn two_nodes() {
    let cluster = Cluster::start(&server(), 10_000, Pace::PerSecond(1_000));
    pass_seconds(WARM_SECONDS);
    let [first, second] = [0, 1].map(|node| cluster.nodes[node].id());
    let processes =
        [("a node", first), ("the other", second), ("PostgreSQL", cluster.postgres.id())];
    let sample = sample_with_cpu(&cluster.load, &processes);
    check_targets(&sample, 1_000, 100.0);
    report_audit(&cluster.audit());
}

/// The load of [`one_node`], first with nobody watching a leaderboard and then with everybody.
pub fn with_watchers() {
    // A debug build can show only that this runs.
    let (players, per_second, seconds) =
        if cfg!(debug_assertions) { (200, 50, 10) } else { (16_000, 2_000, SECONDS) };
    let folder = mikla_load::folder();
    let node = Node::start(&server(), &sqlite_in(&folder), &[]);
    let load = start_load(&node, Http::to(node.address).register(players), per_second);
    // Until matches end, the ranked leaderboard does not change.
    until("matches end", || load.counts().match_ends >= players / 4);
    let p99_ms = || load.sample(|| pass_seconds(seconds)).latency_ms.percentile(99);
    let without = p99_ms();
    load.watch(LeaderboardId::Ranked(WordLanguage::LATVIAN));
    let updates = load.counts().leaderboard_updates;
    let with = p99_ms();
    let updates = load.counts().leaderboard_updates - updates;
    println!("  a guess's p99: {without:.1} ms with no watchers, {with:.1} ms with {players}");
    at_least("updates for each watcher meanwhile", updates as f64 / players as f64, 2.0);
    at_most("p99, against that with no watchers", with / without, 1.5);
    report_audit(&load.audit());
}

pub fn memory() {
    const PLAYERS: usize = 16_000;
    let folder = mikla_load::folder();
    let node = Node::start(&server(), &sqlite_in(&folder), &[]);
    let idle = node.resident_bytes();
    let load = start_load(&node, Http::to(node.address).register(PLAYERS), 2_000);
    let each_minute = Vec::from_iter((0..=10).map(|minute| {
        pass_seconds(if minute == 0 { 45 } else { 60 });
        (node.resident_bytes() - idle) as f64 / PLAYERS as f64 / 1e3
    }));
    println!("  idle: {:.1} MB; kB a player, each minute: {each_minute:.2?}", idle as f64 / 1e6);
    println!("  matches ended: {}", load.counts().match_ends / 2);
    at_most("kB a player, at the most", each_minute.iter().copied().fold(0.0, f64::max), 12.0);
    at_most("after ten minutes, against before", each_minute[10] / each_minute[0], 1.05);
    report_audit(&load.audit());
}

/// As many newcomers as there are players keep trying a node that is full.
pub fn past_capacity() {
    const PLAYERS: usize = 8_000;
    let folder = mikla_load::folder();
    let node = Node::start(&server(), &sqlite_in(&folder), &[&format!("--max-players={PLAYERS}")]);
    let mut tokens = Http::to(node.address).register(2 * PLAYERS);
    let waiting = tokens.split_off(PLAYERS);
    let load = start_load(&node, tokens, 1_000);
    let newcomers = LoadGenerator::start(vec![node.address], waiting, Pace::PerSecond(1));
    until("every newcomer is told that it is full", || {
        newcomers.counts().refused_as_full == PLAYERS
    });
    let sample = load.sample(|| pass_seconds(20));
    let let_in = newcomers.counts().welcomes;
    drop(newcomers);
    at_most("newcomers let in", let_in as f64, 0.0);
    check_targets(&sample, 1_000, 50.0);
    report_audit(&load.audit());
}

pub fn start_load(node: &Node, tokens: Vec<Token>, per_second: u32) -> LoadGenerator {
    let (start, players) = (Instant::now(), tokens.len());
    let load = LoadGenerator::start(vec![node.address], tokens, Pace::PerSecond(per_second));
    load.until_all_play();
    println!("  {players} players came at once, and were playing after {:.1?}", start.elapsed());
    pass_seconds(WARM_SECONDS);
    load
}

fn sample_with_cpu(load: &LoadGenerator, processes: &[(&str, u32)]) -> Sample {
    let before = Vec::from_iter(processes.iter().map(|&(_, id)| cpu_time(id)));
    let match_ends = load.counts().match_ends;
    let sample = load.sample(|| pass_seconds(SECONDS));
    for (&(name, id), before) in processes.iter().zip(before) {
        let used = cpu_time(id).saturating_sub(before).as_secs_f64() / SECONDS as f64;
        println!("  {name}: {:.0}% of a core", 100.0 * used);
    }
    let counts = load.counts();
    println!(
        "  {} in open matches; {} matches ended",
        counts.playing,
        (counts.match_ends - match_ends) / 2
    );
    sample
}

fn check_targets(sample: &Sample, per_second: u32, p99_ms: f64) {
    let [median, slowest] = [50, 100].map(|percent| sample.latency_ms.percentile(percent));
    println!("  guess to opponent: median {median:.1} ms, slowest {slowest:.0} ms");
    at_least("guesses a second", sample.per_second, 0.995 * f64::from(per_second));
    at_most("p99, ms", sample.latency_ms.percentile(99), p99_ms);
}
