//! The board and the keypad, for a screen whose guesses somebody else marks.

use std::collections::BTreeMap;

use mikla_core::{
    app::{
        self as core,
        numble::{self, Cue, Event, Tile},
    },
    marks::Clue,
    numble::{Draft, Mode, ROWS, Shape, Variant},
};
use sycamore::prelude::*;

use super::{board::Board, context::on_cue, keypad::Keypad, keys::take_key, sounds, wording};
use crate::{
    app, sound,
    widgets::{
        input::{focus, on_key},
        messages::{announce, error_toast},
    },
};

#[component(inline_props)]
pub fn LentBoard(
    given: Vec<Option<char>>,
    rows: ReadSignal<Vec<Vec<Clue>>>,
    waiting: ReadSignal<Option<String>>,
    is_open: ReadSignal<bool>,
    on_guess: fn(String),
) -> View {
    let (blank, draft, main) =
        (Draft::new(&given), create_signal(Draft::new(&given)), create_node_ref());
    let play = |cue| app::replay(core::Cue::Numble(cue));
    let mut marked = rows.with_untracked(Vec::len);
    create_effect(on(rows, move || {
        let mut rows = rows.get_clone();
        if std::mem::replace(&mut marked, rows.len()) < rows.len()
            && let Some(clues) = rows.pop()
        {
            draft.set(blank.clone());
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
        Event::Type(symbol) if draft.update(|draft| draft.put(symbol)) => play(Cue::Typed(symbol)),
        Event::Backspace => draft.update(Draft::erase).map(Cue::Erased).into_iter().for_each(play),
        Event::MoveCursor(tile) => draft.update(|draft| draft.move_to(tile)),
        Event::CursorLeft | Event::CursorRight => {
            draft.update(|draft| draft.step(event == Event::CursorRight))
        }
        Event::Enter => on_guess(draft.with(Draft::text).unwrap_or_default()),
        _ => {}
    };
    on_mount(move || focus(main));
    on_key(move |event| take_key(event, main, press));
    let board = create_selector(move || {
        draft.with(|draft| board(&given, &rows.get_clone(), is_open.get().then_some(draft)))
    });
    view! {
        div(class="lent-numble", r#ref=main, tabindex="-1") {
            Board(board=board, on_event=press)
            Keypad(board=board, main=main, on_event=press)
        }
    }
}

fn board(given: &[Option<char>], marked: &[Vec<Clue>], draft: Option<&Draft>) -> numble::Board {
    let row = |row: usize| match marked.get(row) {
        Some(clues) => clues
            .iter()
            .map(|clue| Tile { symbol: Some(clue.symbol), mark: Some(clue.mark) })
            .collect(),
        None => {
            let symbols = draft.filter(|_| row == marked.len()).map_or(given, Draft::tiles);
            symbols.iter().map(|&symbol| Tile { symbol, mark: None }).collect()
        }
    };
    let mut clues = marked.concat();
    clues.sort_by_key(|clue| clue.mark);
    numble::Board {
        serial: 0,
        mode: Mode::Challenge,
        puzzle: None,
        shape: Shape {
            tiles: given.len(),
            equals_at: given.iter().take_while(|tile| tile.is_none()).count(),
        },
        variant: Variant::Classic,
        twin: None,
        rows: (0..ROWS).map(row).collect(),
        active_row: draft.map(|_| marked.len()),
        cursor: draft.and_then(Draft::cursor),
        keys: BTreeMap::from_iter(clues.iter().map(|clue| (clue.symbol, clue.mark))),
        hard: false,
        tips: Vec::new(),
        offers_hint: false,
        rival: None,
        ending: None,
    }
}
