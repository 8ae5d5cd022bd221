//! The memory of the app and its web view's processes.

use std::{thread, time::Duration};

use mikla_e2e::{Desktop, binary, numble};
use mikla_rig::{Samples, bench::at_most, process::proportional_bytes};

use crate::launch::{launch, log_to_output, time_to_board, uncomposited_window};

const LAUNCHES: usize = 5;
/// For animations to end, and freed pages to go back to the system.
const REST: Duration = Duration::from_secs(4);
const WARM_GAMES: u32 = 200;
const GAMES: u32 = 1_000;
const GAMES_A_READING: u32 = 200;

pub fn against_an_empty_window() {
    let desktops = [true, false].map(player_with_sound);
    let (mut empty, mut mikla) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
    for _ in 0..LAUNCHES {
        let windows =
            [desktops[0].command(binary("empty-window")), uncomposited_window(&desktops[0])];
        for (mut window, readings) in windows.into_iter().zip(&mut empty) {
            let (window, _) = launch(&mut window);
            readings.push(mebibytes(window.id()));
        }
        for (desktop, readings) in desktops.iter().zip(&mut mikla) {
            readings.push(after_a_few_keys(desktop));
        }
    }
    let [[empty, plain], [loud, silent]] =
        [empty, mikla].map(|pair| pair.map(|readings| Samples::of(readings).median()));
    println!("  MiB: empty window {empty:.0}, Mikla {silent:.0}, and {loud:.0} with sound on");
    println!("  not composited, the empty window has {plain:.0}: a ratio of {:.2}", silent / plain);
    println!("  ratio with sound on: {:.2}", loud / empty);
    at_most("ratio with sound off", silent / empty, 1.15);
}

fn after_a_few_keys(desktop: &Desktop) -> f64 {
    let (app, _) = time_to_board(desktop, &desktop.data());
    let id = desktop.window_of(&app.id().to_string(), "Mikla");
    desktop.run("xdotool", &["windowactivate", "--sync", &id]);
    desktop.run("xdotool", &["key", "--delay", "100", "1", "2", "BackSpace", "3"]);
    mebibytes(app.id())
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
        mebibytes(window.pid.parse().expect("a process id"))
    };
    let before = play(WARM_GAMES);
    let after = Vec::from_iter((0..GAMES / GAMES_A_READING).map(|_| play(GAMES_A_READING)));
    println!(
        "  MiB after {WARM_GAMES} games: {before:.0}; each {GAMES_A_READING} more: {after:.0?}"
    );
    at_most("after a thousand games, against before", after[after.len() - 1] / before, 1.05);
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
fn mebibytes(process: u32) -> f64 {
    thread::sleep(REST);
    proportional_bytes(process) as f64 / f64::from(1 << 20)
}
