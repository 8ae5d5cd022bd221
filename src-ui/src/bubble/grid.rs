//! The grid of bubbles, for fingers, a mouse and the arrow keys.

use mikla_core::{
    app::bubble::{self, Cue, Stage},
    bubble::{Cell, Level, Loss},
    texts,
};
use sycamore::prelude::*;

use super::{art::tint, events::on_cue, wording::cell_position};
use crate::{
    hooks::Timer,
    text::t,
    widgets::input::{cell_beside, focus, focus_button, on_key, on_press},
};

/// As long as the core holds taps, and as the animation in grid.css.
const RESHUFFLE_MS: u64 = 300;

#[component(inline_props)]
pub fn Grid(
    grid: ReadSignal<bubble::Grid>,
    level: Level,
    on_tap: fn(usize, &web_sys::Event),
) -> View {
    let is_running =
        create_selector(move || grid.with(|grid| matches!(grid.stage, Stage::Running { .. })));
    let cell = |index| view! { CellButton(grid=grid, level=level, index=index) };
    let cells = Vec::from_iter((0..level.side().pow(2)).map(cell));
    view! { Frame(side=level.side(), is_running=is_running, on_tap=on_tap, cells=cells) }
}

/// Each of the `cells` is a button whose value is its index.
#[component(inline_props)]
pub fn Frame(
    side: usize,
    is_running: ReadSignal<bool>,
    on_tap: fn(usize, &web_sys::Event),
    cells: Vec<View>,
) -> View {
    let node = create_node_ref();
    on_press(node, move |button, event| {
        if let Some(cell) = button.get_attribute("value").and_then(|value| value.parse().ok()) {
            on_tap(cell, event);
        }
    });
    follow_keys(node, side, is_running, on_tap);

    let (is_reshuffling, settle) = (create_signal(false), Timer::new());
    on_cue(move |cue| {
        if cue == Cue::Reshuffled {
            is_reshuffling.set(true);
            settle.set(RESHUFFLE_MS, move || is_reshuffling.set(false));
        }
    });
    let style = format!("--side: {side}");
    view! {
        div(
            class=if is_reshuffling.get() { "grid reshuffling" } else { "grid" },
            r#ref=node,
            role="group",
            data-repeats="",
            translate="no",
            aria-label=t(texts::BUBBLE_GRID),
            tabindex=if is_running.get() { "0" } else { "-1" },
            prop:style=style,
        ) { (cells) }
    }
}

/// The cursor is the focus itself, so a screen reader follows it.
fn follow_keys(
    node: NodeRef,
    side: usize,
    is_running: ReadSignal<bool>,
    tap: fn(usize, &web_sys::Event),
) {
    let cursor = create_signal(0);
    create_effect(move || {
        if is_running.get() {
            on_mount(move || focus(node));
        }
    });
    on_key(move |event| {
        let Some(grid) = node.try_get().filter(|_| is_running.get()) else { return false };
        let is_in_grid = grid.contains(document().active_element().as_deref());
        match event.key().as_str() {
            " " | "Enter" if is_in_grid && event.repeat() => {}
            " " | "Enter" if is_in_grid => tap(cursor.get(), event),
            key => match cell_beside(key, cursor.get(), side, side) {
                Some(cell) => cursor.set(cell),
                None => return false,
            },
        }
        focus_button(&grid, cursor.get());
        true
    });
}

#[component(inline_props)]
fn CellButton(grid: ReadSignal<bubble::Grid>, level: Level, index: usize) -> View {
    let cell = create_selector(move || grid.with(|grid| grid.cells.get(index).copied()));
    let has_exploded = create_selector(move || {
        let blast = Err(Loss::Bomb { cell: index });
        grid.with(|grid| matches!(&grid.stage, Stage::Over(card) if card.outcome == blast))
    });
    let name = move || {
        cell.get().map(|cell| match cell {
            Cell::Number(number) => number.to_string(),
            Cell::Bomb => "bomb".into(),
            Cell::Popped => String::new(),
        })
    };
    let position = cell_position(level.side(), index);
    let label = move || match cell.get() {
        Some(Cell::Number(number)) => format!("{number}, {position}"),
        Some(Cell::Bomb) => format!("{}, {position}", t(texts::BUBBLE_BOMB)),
        Some(Cell::Popped) | None => format!("{}, {position}", t(texts::EMPTY)),
    };
    // A bubble that was popped before a pause comes back with no second pop.
    let mut before = None;
    let is_popping = create_selector(move || {
        let now = cell.get();
        matches!(
            (std::mem::replace(&mut before, now), now),
            (Some(Cell::Number(_)), Some(Cell::Popped))
        )
    });
    let is_bomb = create_selector(move || cell.get() == Some(Cell::Bomb));
    // A pop leaves its number in the page, unseen: see grid.css.
    let mut written = String::new();
    let number = create_selector(move || {
        if cell.get() != Some(Cell::Popped) {
            written = name().filter(|_| !is_bomb.get()).unwrap_or_default();
        }
        written.clone()
    });
    let (value, tint) = (index.to_string(), tint(index / level.side(), index % level.side()));
    view! {
        button(
            class=if has_exploded.get() { "cell exploded" } else { "cell" },
            data-cell=name,
            data-motion=is_popping.get().then_some("pop"),
            value=value,
            aria-label=label,
            tabindex="-1",
        ) {
            span(class=if is_bomb.get() { "ball bomb" } else { "ball" }, data-tint=tint) { (number) }
        }
    }
}
