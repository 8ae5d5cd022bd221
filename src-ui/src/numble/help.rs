//! How to play. The examples are marked by the game's own rule.

use mikla_core::{
    app::numble::Event,
    marks::{Mark, clues},
    numble::Variant,
    texts,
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

/// It opens by itself at the first board of each variant, but not over a player who is typing already.
#[component(inline_props)]
pub fn HelpDialog(open: Signal<bool>) -> View {
    let numble @ Numble { view, .. } = use_context();
    let variant = create_selector(move || numble.variant().base());
    let is_seen = move || {
        let variant = variant.get_untracked();
        view.with_untracked(|view| view.help_seen.contains(&variant))
    };
    let is_unplayed = move || {
        view.with(|view| view.game.as_ref().is_none_or(|game| game.board.active_row == Some(0)))
    };
    let game =
        create_selector(move || view.with(|view| view.game.as_ref().map(|game| game.board.serial)));
    let is_dismissed = app::site().is_some_and(|site| (site.is_help_dismissed)());
    let dismissed = is_dismissed.then(|| variant.get_untracked());
    create_effect(on(game, move || {
        open.set(dismissed != Some(variant.get_untracked()) && !is_seen() && is_unplayed());
    }));
    // The page's HTML has the classic help.
    let was_open = create_signal(dismissed == Some(Variant::Classic));
    create_effect(move || {
        if was_open.replace_silent(open.get()) && !open.get() && !is_seen() {
            send(Event::HelpSeen(variant.get_untracked()));
        }
    });
    let content = move || view! { Help(open=open, variant=variant) };
    view! { Sheet(open=open, title=t(texts::HOW_TO_PLAY), content=content) }
}

#[component(inline_props)]
fn Help(open: Signal<bool>, variant: ReadSignal<Variant>) -> View {
    view! {
        match variant.get() { variant => Rules(variant=variant) }
        if variant.get() == Variant::Classic {
            p(class="note") {
                Text(key=texts::HELP_DAILY) " " span(class="with-keyboard") { Text(key=texts::HELP_KEYS) }
            }
        }
        div(class="sheet-actions") {
            Button(class="button primary", label=t(texts::PLAY), on_press=move || open.set(false))
        }
    }
}

#[component(inline_props)]
pub fn Rules(variant: Variant) -> View {
    match variant {
        Variant::Classic => view! { ClassicHelp {} },
        variant => view! { VariantHelp(variant=variant) { Legend {} } },
    }
}

#[component]
fn Legend() -> View {
    view! {
        ul(class="help-legend") {
            li { ExampleRow(symbols="3", marks=[Mark::Correct]) Text(key=texts::HELP_CORRECT) }
            li { ExampleRow(symbols="4", marks=[Mark::Present]) Text(key=texts::HELP_PRESENT) }
            li { ExampleRow(symbols="5", marks=[Mark::Absent]) Text(key=texts::HELP_ABSENT) }
        }
    }
}

#[component]
fn ClassicHelp() -> View {
    view! {
        p(class="lead") { Text(key=texts::HELP_GOAL) }
        p { Text(key=texts::HELP_GUESSES) }
        Legend {}
        h3 { Text(key=texts::HELP_EXAMPLE) }
        ol(class="help-examples") {
            li { ClueRow(clues=clues(ANSWER, "48-35=13")) p { Text(key=texts::HELP_EXAMPLE_1) } }
            li { ClueRow(clues=clues(ANSWER, "11+31=42")) p { Text(key=texts::HELP_EXAMPLE_2) } }
            li { ClueRow(clues=clues(ANSWER, ANSWER)) p { Text(key=texts::HELP_EXAMPLE_3) } }
        }
    }
}
