//! The green field, and the six rows of tiles on it.

use mikla_core::{
    app::lingo::{Board, Row},
    lingo::ROWS,
    marks::Mark,
};
use web_sys::{AnimationEvent, MouseEvent};

use super::{Lingo, letters, sounds, typing::Typing, wording::spoken};
use crate::{
    prelude::*,
    reactive::{Timer, each, only_if, part, redraw},
    styles,
    widgets::marks::mark_name,
};

#[derive(Clone, Copy, Default, PartialEq)]
struct Tile {
    letter: Option<char>,
    mark: Option<Mark>,
    hint: Option<char>,
}

/// The field with its input, and the letter panel if that is on.
pub fn field(lingo: Lingo, board: ReadSignal<Board>) -> View {
    let Lingo { view, typing, .. } = lingo;
    // Another word gets new nodes, so that no animation carries over.
    let rows = redraw(
        move || board.with(|board| (board.id.clone(), board.length.letters())),
        move |(_, letters)| {
            styles::sweep();
            let rows = each(0..ROWS, |index| row(board, typing, index, letters));
            let style = format!("--letters: {letters}");
            view! {
                div(class="w-board", data-board="", role="group", aria-label="Laukums", prop:style=style) { (rows) }
            }
        },
    );
    let input = typing.field();
    let panel =
        only_if(move || view.with(|view| view.letter_panel), move || letters::panel(board, typing));
    // Keeps a phone's keyboard from closing and opening again.
    let keep_focus = |event: MouseEvent| event.prevent_default();
    view! {
        div(class="w-field", on:mousedown=keep_focus, on:click=move |_| typing.focus()) { (input) (rows) }
        (panel)
    }
}

fn tiles(board: &Board, typing: Typing, index: usize) -> Vec<Tile> {
    let plain = |letter| Tile { letter: Some(letter), ..Tile::default() };
    match board.rows.get(index) {
        Some(Row::Marked(clues)) => {
            clues.iter().map(|clue| Tile { mark: Some(clue.mark), ..plain(clue.symbol) }).collect()
        }
        Some(Row::Waiting(word)) => word.as_str().chars().map(plain).collect(),
        Some(Row::Wasted) => vec![plain('–'); board.length.letters()],
        None if board.is_open && index == board.rows.len() => {
            let typed = typing.shown();
            let mut typed = typed.chars();
            board
                .hints
                .iter()
                .map(|&hint| Tile { letter: typed.next(), mark: None, hint })
                .collect()
        }
        None => Vec::new(),
    }
}

fn row(board: ReadSignal<Board>, typing: Typing, index: usize, letters: usize) -> View {
    let tiles = part(board, move |board| tiles(board, typing, index));
    let is_active = part(board, move |board| board.is_open && board.rows.len() == index);
    let is_near = part(board, move |board| {
        let last = (board.rows.len() + usize::from(board.is_open)).clamp(2, ROWS);
        (last - 2..last).contains(&index)
    });
    let is_marked = move || tiles.with(|tiles| tiles.iter().any(|tile| tile.mark.is_some()));
    let has_won = move || tiles.with(|tiles| tiles.iter().all(|t| t.mark == Some(Mark::Correct)));
    // Rows that were marked when the board opened do not turn over again.
    let was_marked = untrack(is_marked);
    let motion = move || match is_marked() && !was_marked {
        true => Some(if has_won() { "win" } else { "flip" }),
        false => (is_active.get() && typing.is_shaking.get()).then_some("shake"),
    };
    let stop_shaking = move |event: AnimationEvent| {
        if event.animation_name() == "w-shake" || event.animation_name() == "w-flip" {
            typing.is_shaking.set(false);
        }
    };
    let cells = each(0..letters, |place| {
        let is_next = part(tiles, move |tiles| {
            is_active.get() && tiles.iter().position(|tile| tile.letter.is_none()) == Some(place)
        });
        tile(
            part(tiles, move |tiles| tiles.get(place).copied().unwrap_or_default()),
            place,
            is_next,
        )
    });
    view! {
        div(
            class=if is_near.get() { "w-row" } else { "w-row w-far" },
            data-row="",
            data-motion=motion(),
            role="group",
            aria-label=format!("{}. rinda", index + 1),
            aria-current=is_active.get().then_some("true"),
            on:animationend=stop_shaking,
        ) { (cells) }
    }
}

fn tile(state: ReadSignal<Tile>, place: usize, is_next: ReadSignal<bool>) -> View {
    let letter = move || state.get().letter.map(String::from).unwrap_or_default();
    let label = move || match state.get() {
        Tile { letter: Some('–'), .. } => "laiks beidzās".into(),
        Tile { letter: Some(letter), mark, .. } => spoken(letter, mark),
        Tile { hint: Some(hint), .. } => format!("tukšs, priekšā teikts {}", spoken(hint, None)),
        _ => "tukšs".into(),
    };
    let style = format!("--place: {place}");
    view! {
        div(
            class=if is_next.get() { "w-tile w-next" } else { "w-tile" },
            data-tile=letter(),
            data-mark=state.get().mark.map(mark_name),
            data-hint=state.get().hint.map(String::from),
            role="img",
            aria-label=label(),
            prop:style=style,
        ) { (letter()) }
    }
}

/// `value` as it was until the last row has turned over, so that nothing tells its marks early.
pub fn after_flip<T: Clone + PartialEq + 'static>(
    value: ReadSignal<T>,
    board: ReadSignal<Board>,
) -> ReadSignal<T> {
    let (late, timer) = (create_signal(value.get_clone_untracked()), Timer::new());
    let rows = part(board, |board| (board.id.clone(), board.marked_rows().len()));
    let is_turning = create_signal(false);
    let mut before = rows.get_clone_untracked();
    create_effect(move || {
        let now = rows.get_clone();
        if now != before {
            is_turning.set_silent(now.0 == before.0);
            let letters = board.with_untracked(|board| board.length.letters());
            timer.set(sounds::flip_ms(letters).into(), move || is_turning.set(false));
        }
        before = now;
        let value = value.get_clone();
        if !is_turning.get() {
            late.set(value);
        }
    });
    part(*late, T::clone)
}
