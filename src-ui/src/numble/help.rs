//! How to play. The examples are marked by the game's own rule.

use mikla_core::{
    app::numble::Event,
    marks::{Mark, clues},
    numble::Variant,
};
use sycamore::prelude::*;

use super::{
    board::{ClueRow, ExampleRow},
    context::{Numble, send},
    variants::VariantHelp,
};
use crate::{
    app,
    text::{Text, t},
    widgets::{controls::Button, dialog::Sheet},
};

const ANSWER: &str = "12+34=46";

/// It opens by itself until it has been seen, but not over a player who is typing already.
#[component(inline_props)]
pub fn HelpDialog(open: Signal<bool>) -> View {
    let Numble { view, .. } = use_context();
    let is_seen = move || view.with_untracked(|view| view.help_seen);
    open.set(!is_seen() && !app::site().is_some_and(|site| (site.has_early_keys)()));
    let was_open = create_signal(false);
    create_effect(move || {
        if was_open.replace_silent(open.get()) && !open.get() && !is_seen() {
            send(Event::HelpSeen);
        }
    });
    view! { Sheet(open=open, title=t("how-to-play"), content=move || view! { Help(open=open) }) }
}

#[component(inline_props)]
fn Help(open: Signal<bool>) -> View {
    let variant = untrack(|| use_context::<Numble>().variant());
    view! {
        if variant == Variant::Classic { ClassicHelp {} } else { VariantHelp(variant=variant) }
        div(class="sheet-actions") {
            Button(class="button primary", label=t("play"), on_press=move || open.set(false))
        }
    }
}

#[component]
fn ClassicHelp() -> View {
    view! {
        p(class="lead") { Text(key="help-goal") }
        p { Text(key="help-guesses") }
        ul(class="help-legend") {
            li { ExampleRow(symbols="3", marks=[Mark::Correct]) Text(key="help-correct") }
            li { ExampleRow(symbols="4", marks=[Mark::Present]) Text(key="help-present") }
            li { ExampleRow(symbols="5", marks=[Mark::Absent]) Text(key="help-absent") }
        }
        h3 { Text(key="help-example") }
        ol(class="help-examples") {
            li { ClueRow(clues=clues(ANSWER, "48-35=13")) p { Text(key="help-example-1") } }
            li { ClueRow(clues=clues(ANSWER, "11+31=42")) p { Text(key="help-example-2") } }
            li { ClueRow(clues=clues(ANSWER, ANSWER)) p { Text(key="help-example-3") } }
        }
        p(class="note") {
            Text(key="help-daily") " " span(class="with-keyboard") { Text(key="help-keys") }
        }
    }
}
