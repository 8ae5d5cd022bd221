//! The rows of tiles.

use mikla_core::{
    app::numble::Cue,
    guessing::Tip,
    marks::{Clue, Mark},
    numble::{self, BoardView, Key},
    texts,
};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{AnimationEvent, Element, PointerEvent};

use super::{context::on_cue, wording::spoken};
use crate::{
    guessing::wording::glyph,
    styles,
    text::{t, t_with},
    widgets::marks::mark_name,
};

#[component(inline_props)]
pub fn Board(board: ReadSignal<BoardView>, send: impl Fn(Key) + Copy + 'static) -> View {
    let puzzle =
        create_selector(move || board.with(|board| (board.serial, board.tiles, board.grids.len())));
    let move_cursor = move |event: PointerEvent| {
        let tile = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let tile = tile.and_then(|tile| tile.closest("[aria-current] [data-column]").ok()?);
        let column = tile.and_then(|tile| tile.get_attribute("data-column")?.parse().ok());
        column.map(Key::Tile).into_iter().for_each(send);
    };
    view! {
        div(class="board-space", data-repeats="", on:pointerdown=move_cursor) {
            // Another puzzle gets new nodes, so that no animation carries over.
            match puzzle.get() {
                (_, _, 1) => Rows(board=board, grid=0),
                (_, _, grids) => Grids(board=board, grids=grids),
            }
        }
    }
}

#[component(inline_props)]
fn Grids(board: ReadSignal<BoardView>, grids: usize) -> View {
    let grids = Vec::from_iter((0..grids).map(|grid| view! { Rows(board=board, grid=grid) }));
    view! { div(class="duo") { (grids) } }
}

#[component(inline_props)]
fn Rows(board: ReadSignal<BoardView>, grid: usize) -> View {
    styles::sweep();
    let (rows, tiles) = board.with_untracked(|board| (rows_of(board, grid).len(), board.tiles));
    let rows = Vec::from_iter(
        (0..rows).map(|row| view! { Row(board=board, grid=grid, row=row, tiles=tiles) }),
    );
    let (label, tiles) = (t(texts::BOARD), tiles.to_string());
    view! {
        div(class="board", data-board="", data-tiles=tiles, translate="no", role="group", aria-label=label) { (rows) }
    }
}

fn is_solved(row: &[numble::Tile]) -> bool {
    row.iter().all(|tile| tile.mark == Some(Mark::Correct))
}

/// The last board's nodes may be asked for a row that the next one lacks, just before they go.
fn rows_of(board: &BoardView, grid: usize) -> &[Vec<numble::Tile>] {
    board.grids.get(grid).map_or(&[], |grid| &grid.rows)
}

fn tiles_of(board: &BoardView, grid: usize, row: usize) -> &[numble::Tile] {
    rows_of(board, grid).get(row).map_or(&[], Vec::as_slice)
}

#[component(inline_props)]
fn Row(board: ReadSignal<BoardView>, grid: usize, row: usize, tiles: usize) -> View {
    let is_active = create_selector(move || {
        board.with(|board| {
            board.active_row == Some(row) && !rows_of(board, grid).iter().any(|row| is_solved(row))
        })
    });
    let is_shaking = create_signal(false);
    on_cue(move |cue| {
        if matches!(cue, Cue::Refused(_)) && is_active.get() {
            is_shaking.set(true);
        }
    });
    let stop_shaking = move |event: AnimationEvent| {
        if event.target() == event.current_target() {
            is_shaking.set(false);
        }
    };
    let is_marked = move || {
        board.with(|board| tiles_of(board, grid, row).iter().any(|tile| tile.mark.is_some()))
    };
    // Rows that were marked when the board opened do not turn over again.
    let was_marked = is_marked();
    let motion = create_selector(move || match is_marked() && !was_marked {
        true if board.with(|board| is_solved(tiles_of(board, grid, row))) => Some("win"),
        true => Some("flip"),
        false => is_shaking.get().then_some("shake"),
    });
    let tiles = Vec::from_iter(
        (0..tiles).map(|column| view! { Tile(board=board, grid=grid, row=row, column=column) }),
    );
    let label = t_with(texts::ROW, &[("n", &(row + 1))]);
    view! {
        div(
            class="row",
            data-row="",
            data-motion=motion,
            role="group",
            aria-label=label,
            aria-current=is_active.get().then_some("true"),
            on:animationend=stop_shaking,
        ) { (tiles) }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct TileState {
    symbol: Option<char>,
    mark: Option<Mark>,
    tip: Option<char>,
    is_next: bool,
}

impl TileState {
    fn of(board: &BoardView, grid: usize, row: usize, column: usize) -> Self {
        let tile = tiles_of(board, grid, row).get(column).copied().unwrap_or_default();
        let tip = board.hints.iter().find_map(|hint| match hint.tip {
            Tip::Tile { place, symbol } if (hint.board, place) == (grid, column) => Some(symbol),
            _ => None,
        });
        let is_next = board.active_row == Some(row) && board.cursor == Some(column);
        Self { symbol: tile.symbol, mark: tile.mark, tip, is_next }
    }
}

#[component(inline_props)]
fn Tile(board: ReadSignal<BoardView>, grid: usize, row: usize, column: usize) -> View {
    let tile = create_selector(move || board.with(|board| TileState::of(board, grid, row, column)));
    let (symbol, index) = (move || tile.get().symbol, column.to_string());
    let label =
        move || symbol().map_or(t(texts::EMPTY).into(), |symbol| spoken(symbol, tile.get().mark));
    view! {
        div(
            class=if tile.get().is_next { "tile next" } else { "tile" },
            data-column=index,
            data-tile=symbol().map(ascii).unwrap_or_default(),
            data-tip=tile.get().tip.map(glyph).map(String::from),
            data-mark=tile.get().mark.map(mark_name),
            role="img",
            aria-label=label,
            prop:style=format!("--column: {column}"),
        ) { (move || String::from_iter(symbol().map(glyph))) }
    }
}

fn ascii(symbol: char) -> String {
    match symbol {
        '²' => "^2".into(),
        '³' => "^3".into(),
        other => other.into(),
    }
}

#[component(inline_props)]
pub fn ClueRow(clues: Vec<Clue>) -> View {
    let label = Vec::from_iter(clues.iter().map(|clue| spoken(clue.symbol, Some(clue.mark))));
    let label = label.join(", ");
    let tiles = Vec::from_iter(clues.iter().map(|clue| {
        let (symbol, mark) = (glyph(clue.symbol).to_string(), mark_name(clue.mark));
        let class = if "²³".contains(clue.symbol) { "tile power" } else { "tile" };
        view! { span(class=class, data-mark=mark) { (symbol) } }
    }));
    view! { span(class="row example", translate="no", role="img", aria-label=label) { (tiles) } }
}

/// A still row, for pictures and explanations.
#[component(inline_props)]
pub fn ExampleRow(
    #[prop(setter(into))] symbols: String,
    #[prop(setter(into))] marks: Vec<Mark>,
) -> View {
    let clues = symbols.chars().zip(marks).map(|(symbol, mark)| Clue { symbol, mark }).collect();
    view! { ClueRow(clues=clues) }
}
