//! The dailies of wasm, whose `usize` has 32 bits, are those of the native core.

use mikla_core::{
    app::{Event, Route, Screen, bubble},
    bubble::Cell,
    numble::PuzzleNumber,
};
use mikla_e2e::{Server, numble::guess};

use crate::visitor::*;

#[test]
fn numble_has_the_native_answer_for_each_operator_and_in_fifty_years() {
    let server = Server::start();
    let browser = at_numble(&server.url);
    let puzzles = |first| (first..).filter_map(PuzzleNumber::new);
    let with = |operator| puzzles(400).find(|day| day.answer().to_string().contains(operator));
    let mut days = Vec::from_iter("+-*/".chars().filter_map(with).chain(puzzles(18_262).take(1)));
    days.sort();
    for day in days {
        browser.set_clock(&format!("{}T12:00:00", day.date()));
        browser.reload();
        let answer = day.answer().to_string();
        guess(&browser, &answer);
        assert_eq!(browser.marks(), ["G".repeat(answer.len())], "{day:?}");
        assert_eq!(browser.rows()[0], answer);
    }
}

#[test]
fn number_bubble_has_the_native_grid() {
    let events = [vec![Event::Bubble(bubble::Event::Daily)], vec![Event::Tick; 4]].concat();
    let view = native_view("2026-12-25", Route::Bubble, events);
    let Screen::Bubble(bubble::View::Grid(grid)) = view.screen else { panic!("{view:?}") };
    let name = |cell| if let Cell::Number(n) = cell { n.to_string() } else { "bomb".into() };

    let server = Server::start();
    let browser = mikla_e2e::Chromium::at(&format!("{}/bubble", server.url));
    mikla_e2e::bubble::start(&browser, "Daily grid");
    let cells: Vec<String> =
        browser.script("return page.all('[data-cell]').map((cell) => cell.dataset.cell)", &[]);
    assert_eq!(cells, Vec::from_iter(grid.cells.into_iter().map(name)));
}
