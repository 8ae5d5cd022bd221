//! Pixel pictures. Each letter of a drawing is one of Windows' sixteen colours.

use mikla_core::{lingo::HEARTS, marks::Mark, texts};
use sycamore::prelude::*;

use crate::{text::t_with, widgets::marks::mark_name};

const PALETTE: [(char, &str); 9] = [
    ('k', "#000"),
    ('w', "#fff"),
    ('s', "#808080"),
    ('r', "#f00"),
    ('m', "#800000"),
    ('g', "#0f0"),
    ('d', "#008000"),
    ('y', "#ff0"),
    ('b', "#00f"),
];

const HEART: &str = "
    .kkk...kkk.
    krrrk.krrrk
    krwwrkrrrmk
    krwrrrrrrmk
    krrrrrrrrmk
    .krrrrrrmk.
    ..krrrrmk..
    ...krrmk...
    ....kmk....
    .....k.....";

const LOST_HEART: &str = "
    .sss...sss.
    s...s.s...s
    s....s....s
    s.........s
    s.........s
    .s.......s.
    ..s.....s..
    ...s...s...
    ....s.s....
    .....s.....";

pub const PROGRAM: &str = "
    wwwwwwwwwwwwwk
    wgggggggggggdk
    wgggkkggggggdk
    wgggkkggggggdk
    wgggkkggggggdk
    wgggkkggggggdk
    wgggkkggggggdk
    wgggkkggggggdk
    wgggkkggggggdk
    wgggkkkkkkggdk
    wgggkkkkkkggdk
    wgggggggggggdk
    wddddddddddddk
    kkkkkkkkkkkkkk";

pub const START: &str = "
    kkkkkkkkkkkkk
    krrrrrkgggggk
    krwrrrkgwgggk
    krrrrrkgggggk
    krrrrrkgggggk
    krrrrrkgggggk
    kkkkkkkkkkkkk
    kbbbbbkyyyyyk
    kbwbbbkywyyyk
    kbbbbbkyyyyyk
    kbbbbbkyyyyyk
    kbbbbbkyyyyyk
    kkkkkkkkkkkkk";

pub const ERASE: &str = "
    .............
    .............
    ....kkkkkkkkk
    ...k........k
    ..k..k...k..k
    .k....k.k...k
    k......k....k
    .k....k.k...k
    ..k..k...k..k
    ...k........k
    ....kkkkkkkkk
    .............
    .............";

pub const WARNING: &str = "
    ......kk......
    .....kyyk.....
    .....kyyk.....
    ....kyyyyk....
    ....kykkyk....
    ...kyykkyyk...
    ...kyykkyyk...
    ..kyyykkyyyk..
    ..kyyyyyyyyk..
    .kyyyykkyyyyk.
    .kyyyykkyyyyk.
    kyyyyyyyyyyyyk
    .kkkkkkkkkkkk.";

/// chrome.css has a rule for each size of drawing.
#[component(inline_props)]
pub fn Picture(drawing: &'static str) -> View {
    let rows: Vec<_> = drawing.split_whitespace().collect();
    let colours = PALETTE.into_iter().filter(|&(code, _)| drawing.contains(code));
    let paths = Vec::from_iter(colours.map(|(code, colour)| {
        let outline = String::from_iter(rows.iter().enumerate().flat_map(|(y, row)| {
            row.match_indices(code).map(move |(x, _)| format!("M{x} {y}h1v1h-1z"))
        }));
        view! { path(fill=colour, d=outline) }
    }));
    let (width, height) = (rows.first().map_or(0, |row| row.len()), rows.len());
    let (frame, size) = (format!("0 0 {width} {height}"), format!("{width}x{height}"));
    view! { svg(class="w-picture", viewBox=frame, data-size=size, aria-hidden="true") { (paths) } }
}

#[component(inline_props)]
pub fn Hearts(#[prop(setter(into))] left: MaybeDyn<u32>) -> View {
    View::from_dynamic(move || {
        let left = left.get();
        let hearts = Vec::from_iter((0..HEARTS).map(|heart| {
            view! { Picture(drawing=if heart < left { HEART } else { LOST_HEART }) }
        }));
        let label = t_with(texts::LINGO_HEARTS_LEFT, &[("n", &left), ("of", &HEARTS)]);
        view! { span(class="w-hearts", role="img", aria-label=label) { (hearts) } }
    })
}

/// A still row, for pictures and explanations.
#[component(inline_props)]
pub fn ExampleRow(
    #[prop(setter(into))] letters: String,
    #[prop(setter(into))] marks: Vec<Mark>,
) -> View {
    let tiles = Vec::from_iter(letters.chars().zip(marks).map(|(letter, mark)| {
        let (letter, mark) = (letter.to_string(), mark_name(mark));
        view! { span(class="w-tile", data-mark=mark) { (letter) } }
    }));
    view! { span(class="w-row w-example") { (tiles) } }
}

#[component]
pub fn Logo() -> View {
    use Mark::{Absent, Correct, Present};
    view! { ExampleRow(letters="lingo", marks=[Correct, Present, Absent, Present, Correct]) }
}
