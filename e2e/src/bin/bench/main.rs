//! `./x bench`: the app's speed targets, in the real window. docs/performance.md gives the method.

mod coach;
mod history;
mod input;
mod launch;
mod samples;

const PARTS: [(&str, fn()); 6] = [
    ("launch", launch::against_an_empty_window),
    ("keys", input::numble_keys),
    ("taps", input::bubble_taps),
    ("history", history::long_against_none),
    ("coach", coach::slowest_analysis),
    ("idle", launch::idle),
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
