//! `./x bench`: the speed targets, in the real window and in a browser.
//! docs/performance.md gives the method.

mod coach;
mod history;
mod input;
mod launch;
mod memory;
mod samples;
mod web;

const PARTS: [(&str, fn()); 11] = [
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
    ("web", web::first_visit),
];

fn main() -> Result<(), String> {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("there is no part {unknown}; try server or one of {names:?}"));
    }
    for (name, measure) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            measure();
        }
    }
    Ok(())
}
