//! The grid of bubbles, for fingers, a mouse and the arrow keys.

use mikla_core::{
    app::{
        self as core,
        bubble::{Cue, Event, Grid, Stage},
    },
    bubble::{Cell, Level, Loss},
};

use super::art::tint;
use crate::{
    app, clock,
    prelude::*,
    reactive::{Timer, each, part},
    text::{t, t_with},
    widgets::input::{cell_beside, focus, focus_button, on_key, on_press},
};

/// As long as the core holds taps, and as the animation in grid.css.
const RESHUFFLE_MS: u64 = 300;

pub fn place_name(level: Level, cell: usize) -> String {
    let (row, column) = (cell / level.side() + 1, cell % level.side() + 1);
    t_with("bubble-place", &[("row", &row), ("column", &column)])
}

pub fn grid(grid: ReadSignal<Grid>, level: Level) -> View {
    let node = create_node_ref();
    on_press(node, |button, event| {
        if let Some(cell) = button.get_attribute("value").and_then(|value| value.parse().ok()) {
            tap(cell, event);
        }
    });
    let is_running = part(grid, |grid| matches!(grid.stage, Stage::Running { .. }));
    follow_keys(node, level.side(), is_running);

    let (is_reshuffling, settle) = (create_signal(false), Timer::new());
    app::on_cue(move |cue| {
        if cue == Cue::Reshuffled.into() {
            is_reshuffling.set(true);
            settle.set(RESHUFFLE_MS, move || is_reshuffling.set(false));
        }
    });

    let cells = each(0..level.side().pow(2), |index| cell(grid, level, index));
    let style = format!("--side: {}", level.side());
    view! {
        div(
            class=if is_reshuffling.get() { "grid reshuffling" } else { "grid" },
            r#ref=node,
            role="group",
            aria-label=t("bubble-grid"),
            tabindex=if is_running.get() { "0" } else { "-1" },
            prop:style=style,
        ) { (cells) }
    }
}

fn tap(cell: usize, event: &web_sys::Event) {
    app::send_at(core::Event::Bubble(Event::Tap { cell }), clock::moment_of(event));
}

/// The cursor is the focus itself, so a screen reader follows it.
fn follow_keys(node: NodeRef, side: usize, is_running: ReadSignal<bool>) {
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

fn cell(grid: ReadSignal<Grid>, level: Level, index: usize) -> View {
    let cell = part(grid, move |grid| grid.cells.get(index).copied());
    let has_exploded = part(
        grid,
        move |grid| matches!(&grid.stage, Stage::Over(card) if card.outcome == Err(Loss::Bomb { cell: index })),
    );
    let name = move || {
        cell.get().map(|cell| match cell {
            Cell::Number(number) => number.to_string(),
            Cell::Bomb => "bomb".into(),
            Cell::Popped => String::new(),
        })
    };
    let place = place_name(level, index);
    let label = move || match cell.get() {
        Some(Cell::Number(number)) => format!("{number}, {place}"),
        Some(Cell::Bomb) => format!("{}, {place}", t("bubble-bomb")),
        Some(Cell::Popped) | None => format!("{}, {place}", t("empty")),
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
    let is_bomb = part(cell, |&cell| cell == Some(Cell::Bomb));
    // A pop leaves its number in place, unseen: see grid.css.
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
            data-cell=name(),
            data-motion=is_popping.get().then_some("pop"),
            value=value,
            aria-label=label,
            tabindex="-1",
        ) {
            span(class=if is_bomb.get() { "ball bomb" } else { "ball" }, data-tint=tint) { (number.get_clone()) }
        }
    }
}
