//! `./x bench`: the speed targets, in the real window and in a browser.
//! docs/performance.md gives the method.

mod coach;
mod history;
mod input;
mod launch;
mod memory;
mod stability;
mod stopwatch;
mod wall;
mod web;

use std::process::ExitCode;

const PARTS: [(&str, fn()); 13] = [
    ("launch", launch::against_an_empty_window),
    ("size", launch::wasm_size),
    ("memory", memory::against_an_empty_window),
    ("games", memory::over_a_thousand_games),
    ("keys", input::numble_keys),
    ("letters", input::lingo_letters),
    ("taps", input::bubble_taps),
    ("history", history::long_against_none),
    ("coach", coach::slowest_analysis),
    ("idle", launch::idle),
    ("stability", stability::over_many_launches),
    ("wall", wall::behind_the_taps),
    ("web", web::first_visit),
];

fn main() -> ExitCode {
    mikla_rig::bench::run(&PARTS)
}
