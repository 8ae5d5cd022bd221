//! The long version of the faults that the tests run.

use std::time::Instant;

use mikla_load::{Pace, faults::Cluster};

use crate::setup::{pass_seconds, report_audit, server};

/// Longer than any clock of a match.
const OUTAGE_SECONDS: u64 = 40;

type Fault = (&'static str, fn(&mut Cluster));

const FAULTS: [Fault; 5] = [
    ("SIGKILL of both nodes", Cluster::kill_every_node),
    ("a crash of PostgreSQL", |cluster| cluster.restart_postgres(|| pass_seconds(OUTAGE_SECONDS))),
    ("a frozen node", |cluster| cluster.freeze_a_node(|| pass_seconds(OUTAGE_SECONDS))),
    ("lost wake-up connections", Cluster::cut_wakeups),
    ("everyone reconnecting", Cluster::reconnect_everyone),
];

pub fn kills() {
    inject(&[("100 SIGKILLs of a node", |cluster| (0..100).for_each(|_| cluster.kill_a_node()))]);
}

pub fn outages() {
    inject(&FAULTS);
}

fn inject(faults: &[Fault]) {
    let mut cluster = Cluster::start(&server(), 2_000, Pace::PerSecond(1_000));
    for (name, fault) in faults {
        let start = Instant::now();
        fault(&mut cluster);
        println!("  {name}: {:.1?}", start.elapsed());
    }
    let counts = cluster.load.counts();
    println!(
        "  {} guesses, {} matches ended, {} connections",
        counts.moves,
        counts.match_ends / 2,
        counts.welcomes
    );
    report_audit(&cluster.audit());
}
