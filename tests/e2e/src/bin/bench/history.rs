//! What a long history costs.

use std::{
    fs,
    path::{Path, PathBuf},
};

use mikla_e2e::{Desktop, Window, numble, wait_until_eq};
use mikla_rig::{
    Samples,
    bench::{at_most, at_most_beyond},
};
use serde_json::json;

use crate::launch::{log_to_output, time_to_board};

const RESULTS: u32 = 100_000;
const LAUNCHES: usize = 11;
const BOARDS: usize = 4;

pub fn long_against_none() {
    let desktop = Desktop::default();
    let folders = [0, RESULTS].map(|results| folder_with(&desktop, results));

    let mut saves = [Vec::new(), Vec::new()];
    for _ in 0..BOARDS {
        folders
            .iter()
            .zip(&mut saves)
            .for_each(|(folder, times)| times.extend(time_guesses(&desktop, folder)));
    }
    let [none, long] = saves.map(Samples::of);
    println!("  Enter to saved marks, no results: {none}\n  with {RESULTS}: {long}");
    at_most("ratio of medians", long.median() / none.median(), 1.5);

    let mut starts = [Vec::new(), Vec::new()];
    folders.iter().for_each(|folder| log_to_output(folder));
    for _ in 0..LAUNCHES {
        folders
            .iter()
            .zip(&mut starts)
            .for_each(|(folder, times)| times.push(time_to_board(&desktop, folder).1));
    }
    let [none, long] = starts.map(Samples::of);
    println!("  start, no results: {none}\n  with {RESULTS}: {long}");
    at_most_beyond("milliseconds more", long.median(), none.median(), 100.0);
}

/// Every daily so far is won, and the rest are practice games. The app has summarised them.
fn folder_with(desktop: &Desktop, results: u32) -> PathBuf {
    let folder = desktop.home().join(results.to_string());
    let line = |n: u32| {
        let id = format!("{n:016x}");
        let play = match mikla_core::numble::PuzzleNumber::new(n).filter(|_| n < 359) {
            Some(puzzle) => json!({
                "kind": { "daily": n },
                "game": { "answer": puzzle.answer(), "guesses": [puzzle.answer()], "hard": false },
            }),
            None => json!({
                "kind": { "practice": { "difficulty": "hard", "id": id } },
                "game": { "answer": numble::ANSWER, "guesses": [numble::MISSES[0], numble::MISSES[1], numble::ANSWER], "hard": false },
            }),
        };
        format!(
            "{}\n",
            json!({ "id": id, "unix_ms": n, "date": "2026-01-01", "play": { "numble": play } })
        )
    };
    let log = mikla_core::save::Log::header() + &(1..=results).map(line).collect::<String>();
    fs::create_dir(&folder)
        .and_then(|()| fs::write(folder.join("history.jsonl"), log))
        .expect("a history");
    let window = open_with_history_read(desktop, &folder, results);
    numble::close_dialog(&window);
    window.quit();
    folder
}

fn open_with_history_read<'a>(desktop: &'a Desktop, folder: &Path, results: u32) -> Window<'a> {
    let log = folder.join("mikla.log");
    let _ = fs::remove_file(&log);
    let window = Window::open(desktop, folder, &["numble"]);
    let read = format!("history read results={results}");
    wait_until_eq(|| fs::read_to_string(&log).unwrap_or_default().contains(&read), true);
    window
}

/// Makes five guesses, and puts the board back as it was.
fn time_guesses(desktop: &Desktop, folder: &Path) -> Vec<f64> {
    let save = folder.join("save.json");
    let before = fs::read(&save).expect("a save");
    let results = if folder.ends_with("0") { 0 } else { RESULTS };
    let window = open_with_history_read(desktop, folder, results);
    window.script::<()>(
        "window.times = [];
         addEventListener('keydown', () => { window.pressed = performance.now() }, true);
         new MutationObserver(() => times.push(performance.now() - pressed))
             .observe(page.all('[data-board]')[0], { subtree: true, attributeFilter: ['data-mark'] })",
        &[],
    );
    for miss in &numble::MISSES[..5] {
        window.type_text(miss);
        window.settle();
        numble::guess(&window, "");
        window.settle();
    }
    let times = window.script("return times", &[]);
    window.quit();
    fs::write(save, before).expect("the save as it was");
    times
}
