//! The board and the keypad, for a screen whose guesses somebody else marks.

use std::collections::BTreeMap;

use mikla_core::{
    app::{
        self as core,
        numble::{self, Cue, Event, Tile, symbol_for_key},
    },
    marks::Clue,
    numble::{Mode, ROWS, Shape},
};
use sycamore::prelude::*;

use super::{board::Board, context::on_cue, keypad::Keypad, sounds, wording};
use crate::{
    app, sound,
    widgets::{
        input::{focus, is_on_control, on_key},
        messages::{announce, error_toast},
    },
};

#[component(inline_props)]
pub fn LentBoard(
    shape: Shape,
    rows: ReadSignal<Vec<Vec<Clue>>>,
    waiting: ReadSignal<Option<String>>,
    is_open: ReadSignal<bool>,
    on_guess: fn(String),
) -> View {
    let (typed, main) = (create_signal(String::new()), create_node_ref());
    let play = |cue| app::replay(core::Cue::Numble(cue));
    let mut marked = rows.with_untracked(Vec::len);
    create_effect(on(rows, move || {
        let mut rows = rows.get_clone();
        if std::mem::replace(&mut marked, rows.len()) < rows.len()
            && let Some(clues) = rows.pop()
        {
            typed.set(String::new());
            play(Cue::Marked { row: rows.len(), clues, outcome: None });
        }
    }));
    on_cue(|cue| {
        sound::play(sounds::for_cue(&cue));
        match cue {
            Cue::Refused(why) => error_toast(wording::refusal(why)),
            Cue::Marked { row, clues, .. } => announce(wording::marked_row(row, &clues, None)),
            _ => {}
        }
    });
    let press = move |event| match event {
        _ if !is_open.get() || waiting.with(Option::is_some) => {}
        Event::Type(symbol) if symbol != '=' && typed.with(String::len) + 1 < shape.tiles => {
            typed.update(|typed| typed.push(symbol));
            play(Cue::Typed(symbol));
        }
        Event::Backspace => typed.update(String::pop).map(Cue::Erased).into_iter().for_each(play),
        Event::Enter => {
            on_guess(typed.with(|typed| row_of(typed, shape)).into_iter().flatten().collect())
        }
        _ => {}
    };
    on_mount(move || focus(main));
    on_key(move |event| {
        let key = event.key();
        match (key.as_str(), key.parse().ok().and_then(symbol_for_key)) {
            ("Enter", _) if !is_on_control() => press(Event::Enter),
            ("Backspace" | "Delete", symbol) | (_, symbol @ Some(_)) => {
                focus(main);
                press(symbol.map_or(Event::Backspace, Event::Type));
            }
            _ => return false,
        }
        true
    });
    let board = create_selector(move || {
        typed.with(|typed| board(shape, &rows.get_clone(), is_open.get().then_some(typed)))
    });
    view! {
        div(class="lent-numble", r#ref=main, tabindex="-1") {
            Board(board=board)
            Keypad(board=board, main=main, on_event=press)
        }
    }
}

fn row_of(typed: &str, shape: Shape) -> Vec<Option<char>> {
    let mut typed = typed.chars();
    (0..shape.tiles)
        .map(|tile| if tile == shape.equals_at { Some('=') } else { typed.next() })
        .collect()
}

fn board(shape: Shape, marked: &[Vec<Clue>], typed: Option<&String>) -> numble::Board {
    let active = typed.map(|typed| row_of(typed, shape));
    let row = |row: usize| match marked.get(row) {
        Some(clues) => clues
            .iter()
            .map(|clue| Tile { symbol: Some(clue.symbol), mark: Some(clue.mark) })
            .collect(),
        None => {
            let symbols =
                active.clone().filter(|_| row == marked.len()).unwrap_or_else(|| row_of("", shape));
            symbols.into_iter().map(|symbol| Tile { symbol, mark: None }).collect()
        }
    };
    let mut clues = marked.concat();
    clues.sort_by_key(|clue| clue.mark);
    numble::Board {
        serial: 0,
        mode: Mode::Challenge,
        puzzle: None,
        shape,
        rows: (0..ROWS).map(row).collect(),
        active_row: typed.map(|_| marked.len()),
        cursor: active.iter().flatten().position(Option::is_none),
        keys: BTreeMap::from_iter(clues.iter().map(|clue| (clue.symbol, clue.mark))),
        hard: false,
        tips: Vec::new(),
        offers_hint: false,
        rival: None,
        ending: None,
    }
}
