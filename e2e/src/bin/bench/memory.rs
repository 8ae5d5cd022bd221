//! The memory of the app and its web view's processes.

use std::{fs, thread, time::Duration};

use mikla_e2e::{Desktop, binary, numble};

use crate::{
    launch::{launch, log_to_output, time_to_board},
    samples::{Samples, judge},
};

const LAUNCHES: usize = 5;
/// For animations to end, and freed pages to go back to the system.
const REST: Duration = Duration::from_secs(4);
const WARM_GAMES: u32 = 200;
const GAMES: u32 = 1_000;
const GAMES_A_READING: u32 = 200;

pub fn against_an_empty_window() {
    let desktops = [true, false].map(player_with_sound);
    let (mut empty, mut mikla) = (Vec::new(), [Vec::new(), Vec::new()]);
    for _ in 0..LAUNCHES {
        let (window, _) = launch(&mut desktops[0].command(binary("empty-window")));
        empty.push(mebibytes(&desktops[0], window.id()));
        drop(window);
        for (desktop, readings) in desktops.iter().zip(&mut mikla) {
            let (app, _) = time_to_board(desktop, &desktop.data());
            let id = desktop.window_of(&app.id().to_string(), "Mikla");
            desktop.run("xdotool", &["windowactivate", "--sync", &id]);
            desktop.run("xdotool", &["key", "--delay", "100", "1", "2", "BackSpace", "3"]);
            readings.push(mebibytes(desktop, app.id()));
        }
    }
    let [loud, silent] = mikla;
    let [empty, silent, loud] = [empty, silent, loud].map(|all| Samples::of(all).median());
    println!("  MiB: empty window {empty:.0}, Mikla {silent:.0}, and {loud:.0} with sound on");
    println!("  ratio with sound on: {:.2}", loud / empty);
    judge("ratio with sound off", silent / empty, 1.15);
}

pub fn over_a_thousand_games() {
    let desktop = Desktop::default();
    let window = numble::first_launch(&desktop);
    ["Settings", "Sound"].iter().for_each(|name| window.click(name));
    numble::close_dialog(&window);
    ["Ways to play", "Easy"].iter().for_each(|name| window.click(name));
    window.wait_until("!document.querySelector('dialog')");
    window.script::<()>(include_str!("practice.js"), &[]);
    let play = |games: u32| {
        (0..games / 10).for_each(|_| window.script::<()>("return playGames(10)", &[]));
        mebibytes(&desktop, window.pid.parse().expect("a process id"))
    };
    let before = play(WARM_GAMES);
    let after = Vec::from_iter((0..GAMES / GAMES_A_READING).map(|_| play(GAMES_A_READING)));
    println!(
        "  MiB after {WARM_GAMES} games: {before:.0}; each {GAMES_A_READING} more: {after:.0?}"
    );
    judge("after a thousand games, against before", after[after.len() - 1] / before, 1.05);
}

fn player_with_sound(is_on: bool) -> Desktop {
    let mut desktop = Desktop::default();
    desktop.clock = None;
    let window = numble::first_launch(&desktop);
    if !is_on {
        ["Settings", "Sound"].iter().for_each(|name| window.click(name));
        window.wait_for("[aria-label=Sound][aria-checked=false]");
    }
    window.quit();
    log_to_output(&desktop.data());
    desktop
}

/// The proportional set size of a process and of all below it, once it has come to rest.
fn mebibytes(desktop: &Desktop, process: u32) -> f64 {
    thread::sleep(REST);
    kibibytes(desktop, &process.to_string()) / 1024.0
}

fn kibibytes(desktop: &Desktop, process: &str) -> f64 {
    let sizes = fs::read_to_string(format!("/proc/{process}/smaps_rollup")).unwrap_or_default();
    let own = sizes.lines().find_map(|line| line.strip_prefix("Pss:")?.strip_suffix("kB"));
    let children = desktop.run("pgrep", &["--parent", process]);
    own.and_then(|size| size.trim().parse().ok()).unwrap_or(0.0)
        + children.lines().map(|child| kibibytes(desktop, child)).sum::<f64>()
}
