//! How to play the room's variant: a pupil reads it while waiting, and can open it in any round.

use mikla_core::{online::together::RoomView, puzzle::Ruleset, texts};
use sycamore::prelude::*;

use crate::{
    lingo, numble,
    text::{Text, t},
    widgets::{controls::IconButton, dialog::Sheet, icons},
};

#[component(inline_props)]
pub fn RoomRules(ruleset: Ruleset, is_sprint: bool) -> View {
    let rules = match ruleset {
        Ruleset::Numble(variant) => view! { numble::Rules(variant=variant.base()) },
        Ruleset::Lingo(..) => view! { lingo::RoomHelp {} },
        Ruleset::Bubble(_) => view! {
            p(class="lead") { Text(key=texts::BUBBLE_HELP_GOAL) }
            p { Text(key=texts::BUBBLE_HELP_MISTAKES) }
        },
    };
    view! {
        div(class="room-rules") {
            if is_sprint { p(class="lead") { Text(key=texts::SPRINT_HELP) } }
            (rules)
        }
    }
}

/// For a lobby, whose game the host may yet change.
#[component(inline_props)]
pub fn RulesCard(room: ReadSignal<RoomView>) -> View {
    view! { section(class="rules-card", tabindex="0") { h2 { Text(key=texts::HOW_TO_PLAY) } CurrentRules(room=room) } }
}

/// Its sheet closes when a round begins, so that it never hides a board unasked.
#[component(inline_props)]
pub fn RulesButton(room: ReadSignal<RoomView>) -> View {
    let (open, round) = (create_signal(false), create_selector(move || room.with(|it| it.round)));
    create_effect(on(round, move || open.set(false)));
    view! {
        IconButton(icon=icons::HELP, label=t(texts::HOW_TO_PLAY), on_press=move || open.set(true))
        Sheet(open=open, title=t(texts::HOW_TO_PLAY), content=move || view! { CurrentRules(room=room) })
    }
}

#[component(inline_props)]
fn CurrentRules(room: ReadSignal<RoomView>) -> View {
    let game = create_selector(move || room.with(|room| (room.ruleset, room.is_sprint)));
    view! { match game.get() { (ruleset, is_sprint) => RoomRules(ruleset=ruleset, is_sprint=is_sprint) } }
}
