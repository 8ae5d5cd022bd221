//! Pixel pictures. Each letter of a drawing is one of Windows' sixteen colours.

use mikla_core::{lingo::HEARTS, marks::Mark};

use crate::{prelude::*, reactive::each, widgets::marks::mark_name};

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

const PROGRAM: &str = "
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

const START: &str = "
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

const WARNING: &str = "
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

fn picture(drawing: &str) -> View {
    let rows: Vec<_> = drawing.split_whitespace().collect();
    let (width, height) = (rows.first().map_or(0, |row| row.len()), rows.len());
    let paths =
        each(PALETTE.into_iter().filter(|&(c, _)| drawing.contains(c)), |(code, colour)| {
            let cells = rows.iter().enumerate().flat_map(|(y, row)| {
                row.match_indices(code).map(move |(x, _)| format!("M{x} {y}h1v1h-1z"))
            });
            let outline: String = cells.collect();
            view! { path(fill=colour, d=outline) }
        });
    let (frame, size) = (format!("0 0 {width} {height}"), format!("--w: {width}; --h: {height}"));
    view! { svg(class="w-picture", viewBox=frame, aria-hidden="true", prop:style=size) { (paths) } }
}

pub(super) fn program_icon() -> View {
    picture(PROGRAM)
}

pub(super) fn start_icon() -> View {
    picture(START)
}

pub(super) fn warning_icon() -> View {
    picture(WARNING)
}

pub(super) fn hearts(left: u32) -> View {
    let hearts = each(0..HEARTS, |heart| picture(if heart < left { HEART } else { LOST_HEART }));
    let label = format!("Sirdis: {left} no {HEARTS}");
    view! { span(class="w-hearts", role="img", aria-label=label) { (hearts) } }
}

/// A still row, for pictures and explanations.
pub(super) fn tiles(letters: &str, marks: &[Mark]) -> View {
    let tiles = each(letters.chars().zip(marks.iter().copied()), |(letter, mark)| {
        let letter = letter.to_string();
        view! { span(class="w-tile", data-mark=mark_name(mark)) { (letter) } }
    });
    view! { span(class="w-row w-example") { (tiles) } }
}

pub fn logo() -> View {
    use Mark::{Absent, Correct, Present};
    tiles("lingo", &[Correct, Present, Absent, Present, Correct])
}
