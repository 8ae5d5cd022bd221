//! Ports and signals for our own children, and what Linux says that they use.

use std::{
    fmt::Display,
    fs,
    net::TcpListener,
    process::{Command, Stdio},
    time::Duration,
};

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr()).expect("a free port").port()
}

/// A negative `id` names a process group. One that has ended already is no error.
pub fn signal(name: &str, id: impl Display) {
    let mut kill = Command::new("kill");
    kill.args(["-s", name, "--", &id.to_string()]).stderr(Stdio::null());
    kill.status().expect("the program `kill`");
}

/// User and system time, of a process and of all that are below it now.
pub fn cpu_time(id: u32) -> Duration {
    let ticks = |id| -> u64 {
        let stat = read(id, "stat");
        let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
        fields.skip(11).take(2).filter_map(|field| field.parse::<u64>().ok()).sum()
    };
    Duration::from_millis(10 * tree(id).into_iter().map(ticks).sum::<u64>())
}

pub fn resident_bytes(id: u32) -> u64 {
    bytes(&read(id, "status"), "VmRSS:").expect("a live process")
}

/// What a process has caused to be written to a disk, in whole pages.
pub fn written_bytes(id: u32) -> u64 {
    let counts = read(id, "io");
    let count = counts.lines().find_map(|line| line.strip_prefix("write_bytes: ")?.parse().ok());
    count.expect("a kernel that counts I/O")
}

/// The proportional set size of a process and of all that are below it now.
pub fn proportional_bytes(id: u32) -> u64 {
    let size = |id| bytes(&read(id, "smaps_rollup"), "Pss:");
    assert!(size(id).is_some(), "the process has ended");
    tree(id).into_iter().filter_map(size).sum()
}

/// What each thread of a process and of those below it is waiting for.
pub fn thread_states(id: u32) -> String {
    let ids = Vec::from_iter(tree(id).iter().map(u32::to_string)).join(",");
    let states =
        Command::new("ps").args(["-L", "-o", "pid,stat,wchan:24,comm", "-p", &ids]).output();
    String::from_utf8_lossy(&states.expect("the program `ps`").stdout).into()
}

fn tree(id: u32) -> Vec<u32> {
    let found = Command::new("pgrep").args(["--parent", &id.to_string()]).output();
    let found = String::from_utf8(found.expect("the program `pgrep`").stdout).unwrap_or_default();
    found.lines().filter_map(|child| child.parse().ok()).flat_map(tree).chain([id]).collect()
}

fn read(id: u32, file: &str) -> String {
    fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default()
}

fn bytes(table: &str, name: &str) -> Option<u64> {
    let kibibytes = table.lines().find_map(|line| line.strip_prefix(name)?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
}
