//! Signals to our own children, and what Linux says that they use.

use std::{
    fs,
    process::{Child, Command},
    time::Duration,
};

pub(crate) fn signal(child: &Child, name: &str) {
    let sent = Command::new("kill").args(["-s", name, &child.id().to_string()]).status();
    sent.expect("the program `kill`");
}

pub(crate) fn resident_bytes(id: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{id}/status")).expect("a live process");
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let kib = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
    kib.expect("a resident size") * 1024
}

/// User and system time, with that of the children that it has now.
pub fn cpu_time(id: u32) -> Duration {
    let read = |file: &str| fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default();
    let (stat, children) = (read("stat"), read(&format!("task/{id}/children")));
    let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
    let ticks: u64 = fields.skip(11).take(2).filter_map(|field| field.parse::<u64>().ok()).sum();
    let children = children.split_whitespace().filter_map(|child| child.parse().ok());
    Duration::from_millis(10 * ticks) + children.map(cpu_time).sum::<Duration>()
}
