//! A game of each of Numble's other puzzles.

use mikla_core::{
    marks::{Clue, Mark, clues},
    numble::PuzzleNumber,
};
use mikla_e2e::{numble::*, *};
use serde_json::Value;

/// Of the dealt board that is on screen, from the save.
fn answers(window: &Window) -> Vec<String> {
    wait_for("the board in the save", || {
        let text =
            std::fs::read_to_string(window.desktop.data().join("save.json")).unwrap_or_default();
        let save = serde_json::from_str::<Value>(&text).unwrap_or_default();
        let id = &save["numble"]["shown"]["puzzle"]["origin"]["dealt"];
        let has_id =
            |board: &&Value| ["duo", "target"].iter().any(|it| board["kind"].get(it) == Some(id));
        let game =
            &save["boards"].as_array().into_iter().flatten().find(has_id).ok_or(text)?["game"];
        Ok::<_, String>(
            ["answer", "twin"]
                .iter()
                .filter_map(|key| game[key].as_str())
                .map(String::from)
                .collect(),
        )
    })
}

fn fits_a_small_phone(window: &Window) {
    window.resize(320, 568);
    assert_eq!(window.out_of_sight("[data-tile], .key, .status"), [""; 0]);
    window.check_accessibility();
}

#[test]
fn pro_is_refused_with_a_cause_filled_in_out_of_order_won_and_coached() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    open_variant(&window, "Pro");
    fits_a_small_phone(&window);
    window.type_text("12+34+56");
    window.press("Return");
    window.wait_for_text(".toast", "Use one =");
    window.click_on("[aria-current] [data-column='5']");
    window.wait_for(".next[data-column='5']");
    window.type_text("=");
    wait_until_eq(|| window.rows()[0].clone(), "12+34=56");
    window.press("Left Left");
    guess(&window, "4");
    guess(&window, &PuzzleNumber::new(359).unwrap().pro_answer().to_string());
    window.click("Share");
    wait_until_eq(|| desktop.clipboard().starts_with("Numble Pro 359 2/6"), true);
    window.click("Coach");
    window.wait_for_text("dialog[open]", "tried only a sample");
}

#[test]
fn duo_marks_both_boards_and_target_takes_only_the_left_side() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    open_variant(&window, "Duo");
    let pair = answers(&window);
    window.type_text(&pair[0]);
    window.press("Return");
    wait_until_eq(|| window.marks().len(), 2);
    fits_a_small_phone(&window);
    guess(&window, &pair[1]);
    window.click("Share");
    wait_until_eq(|| desktop.clipboard().contains("2/7"), true);
    close_dialog(&window);

    open_variant(&window, "Target");
    let answer = answers(&window).remove(0);
    let (left, result) = answer.split_once('=').unwrap();
    assert!(window.rows()[0].ends_with(&format!("_={result}")));
    fits_a_small_phone(&window);
    guess(&window, left);
    assert_eq!(window.marks(), ["GGGGGGGG"]);
}

#[test]
fn a_sprint_of_times_tables_counts_what_is_solved() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    ["Ways to play", "Sprint", "plus", "minus", "divided by", "Start"]
        .iter()
        .for_each(|name| window.click(name));
    window.wait_for("[role=timer]");
    wait_until_eq(|| window.count("dialog"), 0);
    fits_a_small_phone(&window);
    let tiles = window.count("[data-row]:first-child [data-tile]");
    let all = (2..10).flat_map(|a| (2..10).map(move |b| format!("{a}*{b}={}", a * b)));
    let mut left = Vec::from_iter(all.filter(|text| text.len() == tiles));
    for row in 0.. {
        let tried = left.remove(0);
        window.type_text(&tried);
        window.press("Return");
        let shown = wait_for("marks or a point", || match window.marks().get(row) {
            _ if window.text(".status").contains("Solved: 1") => Ok(None),
            marks => marks.cloned().map(Some).ok_or(()),
        });
        let Some(shown) = shown.filter(|marks| marks.contains(['Y', '-'])) else { break };
        let letter = |clue: &Clue| match clue.mark {
            Mark::Correct => 'G',
            Mark::Present => 'Y',
            Mark::Absent => '-',
        };
        left.retain(|answer| String::from_iter(clues(answer, &tried).iter().map(letter)) == shown);
    }
    window.wait_for_text(".status", "Solved: 1");
}
