//! Times real keys and clicks by the system's clock, which this program and the page both read.

use std::{
    io::Write,
    process::{Child, Stdio},
    thread,
    time::{Duration, SystemTime},
};

use mikla_e2e::Window;

/// A quick player's pace, and no multiple of a frame.
const PACE: Duration = Duration::from_millis(143);
const AIMING: Duration = Duration::from_millis(30);

/// Milliseconds from an input to its change in the page, to its frame, and to the end of its paint.
pub type Latency = [f64; 3];

pub struct Stopwatch<'a> {
    window: &'a Window<'a>,
    /// One for all the inputs, so that no process starts while one is timed.
    xdotool: Child,
    sent_at_ms: Vec<f64>,
}

impl<'a> Stopwatch<'a> {
    /// The window must have the real clock.
    pub fn on(window: &'a Window<'a>) -> Self {
        window.script::<()>(include_str!("probe.js"), &[]);
        let xdotool = window.desktop.command("xdotool").arg("-").stdin(Stdio::piped()).spawn();
        let mut stopwatch =
            Self { window, xdotool: xdotool.expect("xdotool"), sent_at_ms: Vec::new() };
        // Its start is no part of the first input.
        stopwatch.order("mousemove 0 0");
        thread::sleep(PACE);
        stopwatch
    }

    pub fn press(&mut self, key: &str) {
        self.time(&format!("key --delay 0 {key}"));
    }

    pub fn click(&mut self, [x, y]: [u32; 2]) {
        self.order(&format!("mousemove --window {} {x} {y}", self.window.id));
        thread::sleep(AIMING);
        self.time("click --delay 0 1");
    }

    /// Forgets what the page has seen so far.
    pub fn reset(&mut self) {
        self.sent_at_ms.clear();
        self.window.script::<()>("probe.inputs = []; probe.frames = []", &[]);
    }

    /// Of every input since the last reset. It fails unless the page has shown each of them.
    pub fn latencies(&self) -> Vec<Latency> {
        self.window.wait_until(&format!(
            "probe.inputs.length === {} && probe.inputs.every((times) => times.length === 3)",
            self.sent_at_ms.len()
        ));
        let shown: Vec<[f64; 3]> = self.window.script("return probe.inputs", &[]);
        shown.iter().zip(&self.sent_at_ms).map(|(times, sent)| times.map(|at| at - sent)).collect()
    }

    fn time(&mut self, input: &str) {
        // Whole milliseconds, as the page counts, so that the two roundings cancel.
        let now = SystemTime::UNIX_EPOCH.elapsed().expect("a clock after 1970");
        self.order(input);
        self.sent_at_ms.push(now.as_millis() as f64);
        thread::sleep(PACE);
    }

    fn order(&mut self, command: &str) {
        let orders = self.xdotool.stdin.as_mut().expect("its input is piped");
        orders.write_all(format!("{command}\n").as_bytes()).expect("xdotool is running");
    }
}

impl Drop for Stopwatch<'_> {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        let _ = self.xdotool.wait();
    }
}
