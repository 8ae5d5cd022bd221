//! Starting, and resting.

use std::{
    fs,
    os::unix::fs::symlink,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use mikla_e2e::{Desktop, Process, binary, built, numble};
use mikla_rig::{Samples, bench::at_most, process::cpu_time};

const LAUNCHES: usize = 21;
const IDLE: Duration = Duration::from_secs(30);

pub fn against_an_empty_window() {
    let desktop = returning_player();
    let (mut empty, mut plain, mut mikla) = (Vec::new(), Vec::new(), Vec::new());
    // The first of each fills the caches.
    for _ in 0..=LAUNCHES {
        empty.push(launch(&mut desktop.command(binary("empty-window"))).1);
        plain.push(launch(&mut uncomposited_window(&desktop)).1);
        mikla.push(time_to_board(&desktop, &desktop.data()).1);
    }
    let [empty, plain, mikla] = [empty, plain, mikla].map(|times| Samples::of(times[1..].into()));
    println!("  empty window, to its first command: {empty}");
    println!("  the same, not composited: {plain}");
    println!("  Mikla, to a painted board: {mikla}");
    println!("  ratio to the one that is not composited: {:.2}", mikla.median() / plain.median());
    at_most("ratio of medians", mikla.median() / empty.median(), 1.15);
}

/// The empty window, drawn as Mikla draws where there is no graphics card.
pub fn uncomposited_window(desktop: &Desktop) -> Command {
    let mut window = desktop.command(binary("empty-window"));
    window.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    window
}

pub fn wasm_size() {
    let gzip = Command::new("gzip").arg("-9c").arg(built("dist/ui_bg.wasm", "mikla")).output();
    println!("  kB of the window's wasm, gzipped: {}", gzip.expect("gzip").stdout.len() / 1000);
}

pub fn idle() {
    let desktop = returning_player();
    let (app, _) = time_to_board(&desktop, &desktop.data());
    thread::sleep(Duration::from_secs(5));
    let before = cpu_time(app.id());
    thread::sleep(IDLE);
    let used = cpu_time(app.id()) - before;
    at_most("percent of a core on a still board", 100.0 * used.div_duration_f64(IDLE), 0.5);
}

fn returning_player() -> Desktop {
    let mut desktop = Desktop::default();
    desktop.clock = None;
    numble::first_launch(&desktop).quit();
    log_to_output(&desktop.data());
    desktop
}

/// The log says when the board is painted.
pub fn log_to_output(folder: &Path) {
    let log = folder.join("mikla.log");
    fs::remove_file(&log).and_then(|()| symlink("/dev/stdout", &log)).expect("a link for the log");
}

pub fn time_to_board(desktop: &Desktop, folder: &Path) -> (Process, f64) {
    launch(desktop.command(&desktop.app).arg("--data-dir").arg(folder))
}

pub fn launch(command: &mut Command) -> (Process, f64) {
    // The last launch's processes need a moment to go.
    thread::sleep(Duration::from_millis(400));
    let started = Instant::now();
    let mut process = Process::start(command.stderr(Stdio::null()));
    process.line_with("playable");
    (process, started.elapsed().as_secs_f64() * 1000.0)
}
