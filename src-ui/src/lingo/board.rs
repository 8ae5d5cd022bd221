//! The green field, and the six rows of tiles on it.

use mikla_core::{app::lingo, lingo::ROWS, marks::Mark, texts};
use sycamore::prelude::*;
use web_sys::{AnimationEvent, MouseEvent};

use super::{
    context::Lingo,
    letters::LetterPanel,
    typing::{HiddenInput, Typing},
    wording::spoken,
};
use crate::{
    styles,
    text::{t, t_with},
    widgets::marks::mark_name,
};

#[derive(Clone, Copy, Default, PartialEq)]
struct TileState {
    letter: Option<char>,
    mark: Option<Mark>,
    hint: Option<char>,
}

/// The field with its input, and the letter panel if that is on.
#[component(inline_props)]
pub fn Board(board: ReadSignal<lingo::Board>) -> View {
    let Lingo { view, typing, .. } = use_context();

    let panel = create_selector(move || {
        view.with(|view| view.letter_panel).then(|| board.with(|it| it.language))
    });
    view! {
        Field(board=board, typing=typing, has_panel=move || panel.get().is_some())
        if let Some(language) = panel.get() { LetterPanel(language=language, board=board, typing=typing) }
    }
}

#[component(inline_props)]
pub fn Field(
    board: ReadSignal<lingo::Board>,
    typing: Typing,
    #[prop(setter(into))] has_panel: MaybeDyn<bool>,
) -> View {
    let word =
        create_selector(move || board.with(|board| (board.id.clone(), board.length.letters())));
    // Keeps a phone's keyboard from closing and opening again.
    let keep_focus = |event: MouseEvent| event.prevent_default();
    view! {
        div(class="w-field", on:mousedown=keep_focus, on:click=move |_| typing.focus()) {
            HiddenInput(typing=typing, has_panel=has_panel)
            // Another word gets new nodes, so that no animation carries over.
            match word.get_clone() { (_, letters) => Rows(board=board, typing=typing, letters=letters) }
        }
    }
}

#[component(inline_props)]
fn Rows(board: ReadSignal<lingo::Board>, typing: Typing, letters: usize) -> View {
    styles::sweep();
    let rows = Vec::from_iter(
        (0..ROWS).map(|row| view! { Row(board=board, typing=typing, row=row, letters=letters) }),
    );
    let style = format!("--letters: {letters}");
    view! {
        div(class="w-board", data-board="", translate="no", role="group", aria-label=t(texts::LINGO_BOARD), prop:style=style) { (rows) }
    }
}

fn tiles_of(board: &lingo::Board, typing: Typing, row: usize) -> Vec<TileState> {
    let plain = |letter| TileState { letter: Some(letter), ..TileState::default() };
    match board.rows.get(row) {
        Some(lingo::Row::Marked(clues)) => Vec::from_iter(
            clues.iter().map(|clue| TileState { mark: Some(clue.mark), ..plain(clue.symbol) }),
        ),
        Some(lingo::Row::Waiting(word)) => word.as_str().chars().map(plain).collect(),
        Some(lingo::Row::Wasted) => vec![plain('–'); board.length.letters()],
        None if board.is_open && row == board.rows.len() => {
            let typed = typing.shown();
            let mut typed = typed.chars();
            let tile = |&hint| TileState { letter: typed.next(), mark: None, hint };
            board.hints.iter().map(tile).collect()
        }
        None => Vec::new(),
    }
}

#[component(inline_props)]
fn Row(board: ReadSignal<lingo::Board>, typing: Typing, row: usize, letters: usize) -> View {
    let tiles = create_selector(move || board.with(|board| tiles_of(board, typing, row)));
    let is_active =
        create_selector(move || board.with(|board| board.is_open && board.rows.len() == row));
    let is_near = create_selector(move || {
        let last = board.with(|board| board.rows.len() + usize::from(board.is_open)).clamp(2, ROWS);
        (last - 2..last).contains(&row)
    });
    let is_marked = move || tiles.with(|tiles| tiles.iter().any(|tile| tile.mark.is_some()));
    let has_won = move || tiles.with(|tiles| tiles.iter().all(|t| t.mark == Some(Mark::Correct)));
    // Rows that were marked when the board opened do not turn over again.
    let was_marked = is_marked();
    let motion = move || match is_marked() && !was_marked {
        true => Some(if has_won() { "win" } else { "flip" }),
        false => (is_active.get() && typing.is_shaking.get()).then_some("shake"),
    };
    let stop_shaking = move |event: AnimationEvent| {
        if event.animation_name() == "w-shake" || event.animation_name() == "w-flip" {
            typing.is_shaking.set(false);
        }
    };
    let cursor = create_selector(move || {
        let first_empty = tiles.with(|tiles| tiles.iter().position(|tile| tile.letter.is_none()));
        first_empty.filter(|_| is_active.get())
    });
    let cells = Vec::from_iter(
        (0..letters).map(|column| view! { Tile(tiles=tiles, cursor=cursor, column=column) }),
    );
    let label = t_with(texts::LINGO_ROW, &[("n", &(row + 1))]);
    view! {
        div(
            class=if is_near.get() { "w-row" } else { "w-row w-far" },
            data-row="",
            data-motion=motion,
            role="group",
            aria-label=label,
            aria-current=is_active.get().then_some("true"),
            on:animationend=stop_shaking,
        ) { (cells) }
    }
}

#[component(inline_props)]
fn Tile(
    tiles: ReadSignal<Vec<TileState>>,
    cursor: ReadSignal<Option<usize>>,
    column: usize,
) -> View {
    let tile =
        create_selector(move || tiles.with(|all| all.get(column).copied().unwrap_or_default()));
    let is_next = create_selector(move || cursor.get() == Some(column));
    let letter = move || String::from_iter(tile.get().letter);
    let label = move || match tile.get() {
        TileState { letter: Some('–'), .. } => t(texts::LINGO_TIMED_OUT_SMALL).into(),
        TileState { letter: Some(letter), mark, .. } => spoken(letter, mark),
        TileState { hint: Some(hint), .. } => {
            t_with(texts::LINGO_EMPTY_HINTED, &[("letter", &spoken(hint, None))])
        }
        _ => t(texts::LINGO_EMPTY).into(),
    };
    let style = format!("--column: {column}");
    view! {
        div(
            class=if is_next.get() { "w-tile w-next" } else { "w-tile" },
            data-tile=letter,
            data-mark=tile.get().mark.map(mark_name),
            data-hint=tile.get().hint.map(String::from),
            role="img",
            aria-label=label,
            prop:style=style,
        ) { (letter) }
    }
}
