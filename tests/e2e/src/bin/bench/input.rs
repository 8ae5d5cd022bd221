//! From a real key or click to the frame that shows it.

use std::{thread, time::Duration};

use mikla_e2e::{Desktop, Window, bubble, lingo, numble};
use mikla_rig::{
    Samples,
    bench::{at_most, at_most_beyond},
};

use crate::stopwatch::{Latency, Stopwatch};

const FRAME_MS: f64 = 16.7;
/// The page's clock counts whole milliseconds, so a frame on time reads 16 or 17.
const LATE_FRAME_MS: f64 = 17.5;

pub fn numble_keys() {
    let desktop = real_time_desktop();
    let window = numble::first_launch(&desktop);
    report(&type_and_erase(&window, ["1", "2", "3"], 50));
}

pub fn lingo_letters() {
    let desktop = real_time_desktop();
    let window = desktop.launch(&["lingo"]);
    lingo::start(&window, 9);
    report(&type_and_erase(&window, ["a", "b", "c"], 50));
}

fn type_and_erase(window: &Window, symbols: [&str; 3], times: usize) -> Vec<Latency> {
    let mut stopwatch = Stopwatch::on(window);
    [symbols, ["BackSpace"; 3]].concat().repeat(times).iter().for_each(|key| stopwatch.press(key));
    stopwatch.latencies()
}

pub fn bubble_taps() {
    let desktop = real_time_desktop();
    let window = desktop.launch(&["bubble"]);
    let mut stopwatch = Stopwatch::on(&window);
    window.script::<()>("watchFrames()", &[]);
    thread::sleep(Duration::from_secs(10));
    let idle = Samples::of(take_frames(&window));

    // The least that any moving page costs on this machine.
    window.script::<()>(
        "window.control = page.all('h1')[0].animate({ translate: '8px' }, { duration: 200, iterations: Infinity })",
        &[],
    );
    thread::sleep(Duration::from_secs(5));
    let moving = Samples::of(take_frames(&window));
    window.script::<()>("control.cancel()", &[]);

    let (mut frames, mut latencies) = (Vec::new(), Vec::new());
    for button in ["NightMare", "Play again", "Play again", "Play again"] {
        bubble::start(&window, button);
        let places = places(&window);
        stopwatch.reset();
        places.into_iter().for_each(|place| stopwatch.click(place));
        frames.extend(take_frames(&window));
        latencies.extend(stopwatch.latencies());
        bubble::tap(&window, 75);
    }
    report(&latencies);
    let frames = Samples::of(frames);
    for (page, frames) in [("idle", &idle), ("one heading moving", &moving), ("popping", &frames)] {
        println!("  frames, {page}: {frames}, {:.1}% late", frames.percent_over(LATE_FRAME_MS));
    }
    let [late, baseline] = [frames, idle].map(|frames| frames.percent_over(LATE_FRAME_MS));
    at_most_beyond("percent of frames late, beyond an idle page's", late, baseline, 1.0);
}

/// Of all but the last number, which ends the round.
fn places(window: &Window) -> Vec<[u32; 2]> {
    window.script(
        "return Array.from({ length: 74 }, (_, n) => page.reach(page.all(`[data-cell='${n + 1}']`)[0]).slice(0, 2))",
        &[],
    )
}

fn real_time_desktop() -> Desktop {
    let mut desktop = Desktop::default();
    desktop.clock = None;
    desktop
}

fn take_frames(window: &Window) -> Vec<f64> {
    window.script("return probe.frames.splice(0)", &[])
}

fn report(latencies: &[Latency]) {
    let [changed, framed, painted] =
        [0, 1, 2].map(|step| Samples::of(latencies.iter().map(|times| times[step]).collect()));
    println!("  to the change in the page: {changed}");
    println!("  to the start of its frame: {framed}");
    println!("  to the end of its paint: {painted}");
    at_most("frames to paint, median", painted.median() / FRAME_MS, 1.0);
    at_most("frames to paint, p99", painted.percentile(99) / FRAME_MS, 2.0);
}
