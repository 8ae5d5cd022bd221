//! From a real key or click to the frame that shows it.

use std::{thread, time::Duration};

use mikla_e2e::{Desktop, Window, bubble, lingo, numble};
use mikla_rig::{Samples, bench::at_most};

const FRAME_MS: f64 = 16.7;
/// The page's clock counts whole milliseconds, so a frame on time reads 16 or 17.
const LATE_FRAME_MS: f64 = 17.5;
/// A quick player's pace, and no multiple of a frame.
const PACE_MS: &str = "143";

pub fn numble_keys() {
    let desktop = real_time_desktop();
    let window = numble::first_launch(&desktop);
    report(type_and_erase(&window, ["1", "2", "3"], 50).map(Samples::of));
}

pub fn lingo_letters() {
    let desktop = real_time_desktop();
    let window = desktop.launch(&["lingo"]);
    lingo::start(&window, 9);
    report(type_and_erase(&window, ["a", "b", "c"], 50).map(Samples::of));
}

/// Gives each key's time to the change in the page, to its frame, and to the end of its paint.
fn type_and_erase(window: &Window, symbols: [&str; 3], times: usize) -> [Vec<f64>; 3] {
    window.script::<()>(include_str!("probe.js"), &[]);
    let keys = [symbols, ["BackSpace"; 3]].concat().repeat(times);
    window.desktop.run("xdotool", &[&["key", "--delay", PACE_MS], &keys[..]].concat());
    ["changed", "framed", "painted"].map(|name| take(window, name))
}

pub fn bubble_taps() {
    let desktop = real_time_desktop();
    let window = desktop.launch(&["bubble"]);
    window.script::<()>(include_str!("probe.js"), &[]);
    window.script::<()>("watchFrames()", &[]);
    thread::sleep(Duration::from_secs(10));
    let idle = Samples::of(take(&window, "frames"));

    // The least that any moving page costs on this machine.
    window.script::<()>(
        "window.control = page.all('h1')[0].animate({ translate: '8px' }, { duration: 200, iterations: Infinity })",
        &[],
    );
    thread::sleep(Duration::from_secs(5));
    let moving = Samples::of(take(&window, "frames"));
    window.script::<()>("control.cancel()", &[]);

    let mut frames = Vec::new();
    let mut latencies = ["changed", "framed", "painted"].map(|name| (name, Vec::new()));
    for button in ["NightMare", "Play again", "Play again", "Play again"] {
        bubble::start(&window, button);
        let clicks = clicks(&window);
        window.script::<()>("for (const list of Object.values(times)) list.length = 0", &[]);
        desktop.run("xdotool", &clicks.iter().map(String::as_str).collect::<Vec<_>>());
        frames.extend(take(&window, "frames"));
        latencies.iter_mut().for_each(|(name, times)| times.extend(take(&window, name)));
        bubble::tap(&window, 75);
    }
    report(latencies.map(|(_, times)| Samples::of(times)));
    let frames = Samples::of(frames);
    for (page, frames) in [("idle", &idle), ("one heading moving", &moving), ("popping", &frames)] {
        println!("  frames, {page}: {frames}, {:.1}% late", frames.percent_over(LATE_FRAME_MS));
    }
    let late = frames.percent_over(LATE_FRAME_MS) - idle.percent_over(LATE_FRAME_MS);
    at_most("percent of frames late, beyond an idle page's", late, 1.0);
}

/// One xdotool script for all but the last number, so that no process starts in mid-round.
fn clicks(window: &Window) -> Vec<String> {
    let places: Vec<[u32; 2]> = window.script(
        "return Array.from({ length: 74 }, (_, n) => page.reach(page.all(`[data-cell='${n + 1}']`)[0]).slice(0, 2))",
        &[],
    );
    let script = places.iter().map(|[x, y]| {
        format!(
            "mousemove --window {} {x} {y} sleep 0.03 click --delay 0 1 sleep 0.{PACE_MS} ",
            window.id
        )
    });
    script.collect::<String>().split_whitespace().map(String::from).collect()
}

fn real_time_desktop() -> Desktop {
    let mut desktop = Desktop::default();
    desktop.clock = None;
    desktop
}

fn take(window: &Window, name: &str) -> Vec<f64> {
    window.script("return times[arguments[0]].splice(0)", &[name.into()])
}

fn report([changed, framed, painted]: [Samples; 3]) {
    println!("  to the change in the page: {changed}");
    println!("  to the start of its frame: {framed}");
    println!("  to the end of its paint: {painted}");
    at_most("frames to paint, median", painted.median() / FRAME_MS, 1.0);
    at_most("frames to paint, p99", painted.percentile(99) / FRAME_MS, 2.0);
}
