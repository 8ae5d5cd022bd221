//! The six rows of tiles.

use mikla_core::{
    app::{
        self as core,
        numble::{Board, Cue, Tile},
    },
    marks::{Clue, Mark},
    numble::{Outcome, ROWS, Tip},
};
use web_sys::AnimationEvent;

use super::wording::{glyph, spoken};
use crate::{
    app,
    prelude::*,
    reactive::{each, part, redraw},
    styles,
    text::{t, t_with},
    widgets::marks::mark_name,
};

pub fn board(board: ReadSignal<Board>) -> View {
    // Another puzzle gets new nodes, so that no animation carries over.
    let rows = redraw(
        move || board.with(|board| (board.serial, board.shape)),
        move |(_, shape)| {
            styles::sweep();
            let rows = each(0..ROWS, |index| row(board, index, shape.tiles));
            let style = format!("--tiles: {}", shape.tiles);
            view! {
                div(class="board", data-board="", role="group", aria-label=t("board"), prop:style=style) { (rows) }
            }
        },
    );
    view! { div(class="board-space") { (rows) } }
}

fn row(board: ReadSignal<Board>, index: usize, tiles: usize) -> View {
    let is_active = part(board, move |board| board.active_row == Some(index));
    let is_marked = part(board, move |board| board.rows[index][0].mark.is_some());
    // Rows that were marked when the board opened do not turn over again.
    let was_marked = is_marked.get_untracked();
    let has_won = part(board, move |board| {
        board.ending.is_some_and(|ending| ending.outcome == Outcome::Won { guesses: index + 1 })
    });
    let is_shaking = create_signal(false);
    app::on_cue(move |cue| {
        if matches!(cue, core::Cue::Numble(Cue::Refused(_))) && is_active.get() {
            is_shaking.set(true);
        }
    });
    let stop_shaking = move |event: AnimationEvent| {
        if event.target() == event.current_target() {
            is_shaking.set(false);
        }
    };
    let motion = move || match (is_marked.get() && !was_marked, has_won.get(), is_shaking.get()) {
        (true, true, _) => Some("win"),
        (true, false, _) => Some("flip"),
        (false, _, shaking) => shaking.then_some("shake"),
    };
    let tiles = each(0..tiles, |place| {
        let state = part(board, move |b| b.rows[index].get(place).copied().unwrap_or_default());
        let is_next = part(board, move |b| b.active_row == Some(index) && b.cursor == Some(place));
        let tip = part(board, move |board| {
            board.tips.iter().find_map(|&tip| match tip {
                Tip::Tile { place: at, symbol } if at == place => Some(symbol),
                _ => None,
            })
        });
        tile(state, place, is_next, tip)
    });
    view! {
        div(
            class="row",
            data-row="",
            data-motion=motion(),
            role="group",
            aria-label=t_with("row", &[("n", &(index + 1))]),
            aria-current=is_active.get().then_some("true"),
            on:animationend=stop_shaking,
        ) { (tiles) }
    }
}

fn tile(
    state: ReadSignal<Tile>,
    place: usize,
    is_next: ReadSignal<bool>,
    tip: ReadSignal<Option<char>>,
) -> View {
    let symbol = move || state.get().symbol;
    let style = format!("--place: {place}");
    view! {
        div(
            class=if is_next.get() { "tile next" } else { "tile" },
            data-tile=symbol().map(String::from).unwrap_or_default(),
            data-tip=tip.get().map(String::from),
            data-mark=state.get().mark.map(mark_name),
            role="img",
            aria-label=symbol().map_or(t("empty").into(), |symbol| spoken(symbol, state.get().mark)),
            prop:style=style,
        ) { (symbol().map(glyph).map(String::from).unwrap_or_default()) }
    }
}

pub fn clue_row(clues: &[Clue]) -> View {
    let (symbols, marks): (String, Vec<_>) =
        clues.iter().map(|clue| (clue.symbol, clue.mark)).unzip();
    example_row(&symbols, &marks)
}

/// A still row, for pictures and explanations.
pub fn example_row(symbols: &str, marks: &[Mark]) -> View {
    let clues = || symbols.chars().zip(marks.iter().copied());
    let label =
        clues().map(|(symbol, mark)| spoken(symbol, Some(mark))).collect::<Vec<_>>().join(", ");
    let tiles = each(clues(), |(symbol, mark)| {
        let (symbol, mark) = (glyph(symbol).to_string(), mark_name(mark));
        view! { span(class="tile", data-mark=mark) { (symbol) } }
    });
    view! { span(class="row example", role="img", aria-label=label) { (tiles) } }
}
