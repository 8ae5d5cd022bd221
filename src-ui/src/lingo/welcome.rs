//! Before a solo run: choosing a length, and waiting for the server's first word.

use mikla_core::{
    app::lingo::{Event, Stage},
    lingo::Length,
    marks::{Mark, clues},
};
use sycamore::prelude::*;

use super::{
    art::{ExampleRow, Logo},
    chrome::{Dialog, press_default_on_enter},
    context::Lingo,
    controls::{Button, DefaultButton, FocusedButton, Options},
    events::send,
    wording::{letters, points},
};

#[component]
pub fn Welcome() -> View {
    let Lingo { view, .. } = use_context();
    let length = create_signal(Length::Five);
    let name = create_selector(move || view.with(|view| view.name.clone()));
    view! {
        div(class="w-welcome") {
            Lesson {}
            div(class="w-form", on:keydown=press_default_on_enter) {
                p { "Tavs vārds: " b(data-personal="") { (name) } }
                Lengths(chosen=length)
                div(class="w-buttons") {
                    FocusedButton(label="Sākt", on_press=move || send(Event::Start(length.get())))
                    Button(label="Dienas vārds", on_press=|| send(Event::ShowDaily(true)))
                    Button(label="Ranžēts režīms", on_press=|| send(Event::ShowLobby(true)))
                }
            }
        }
    }
}

/// A whole game in three rows, marked by the game's own rule.
#[component]
fn Lesson() -> View {
    let rows = Vec::from(["laime", "līgot", "lingo"].map(|guess| {
        let marks = Vec::from_iter(clues("lingo", guess).iter().map(|clue| clue.mark));
        view! { ExampleRow(letters=guess, marks=marks) }
    }));
    let key = |mark, meaning: &'static str| {
        view! { li { ExampleRow(letters=" ", marks=[mark]) (meaning) } }
    };
    let keys = vec![
        key(Mark::Correct, "īstajā vietā"),
        key(Mark::Present, "citā vietā"),
        key(Mark::Absent, "vārdā nav"),
    ];
    view! {
        div(class="w-lesson") {
            div(class="w-field", aria-hidden="true") { div(class="w-board") { (rows) } }
            div(class="w-lesson-text") {
                p { b { "Atmini vārdu sešos mēģinājumos!" } }
                ul { (keys) }
            }
        }
    }
}

/// In place of a game that the server has yet to send.
#[component(inline_props)]
pub fn Awaiting(text: &'static str) -> View {
    let Lingo { open, .. } = use_context();
    view! {
        div(class="w-welcome") {
            div(class="w-field w-banner w-wallpaper", aria-hidden="true") { Logo {} }
            div(class="w-form") {
                p { (text) }
                div(class="w-buttons") {
                    Button(label="Jauna spēle…", on_press=move || open.new_game.set(true))
                }
            }
        }
    }
}

#[component(inline_props)]
pub fn NewGameDialog(open: Signal<bool>) -> View {
    let lingo = use_context::<Lingo>();
    let Lingo { view, typing, .. } = lingo;
    let length = create_signal(Length::Five);
    let content = move || {
        let stage = view.with(|view| view.stage.clone());
        length.set(stage.board().map_or(length.get(), |board| board.length));
        let score_at_stake = match stage {
            Stage::Solo(solo) if solo.hearts > 0 && solo.score > 0 => Some(points(solo.score)),
            _ => None,
        };
        view! {
            Lengths(chosen=length)
            if untrack(|| lingo.is_playing_bot()) { p { b { "Iesāktā spēle ar robotu beigsies." } } }
            if let Some(score) = score_at_stake {
                p { "Iesāktā spēle beigsies. Tās rezultāts: " (score) "." }
            }
        }
    };
    let start = move || {
        open.set(false);
        send(Event::Start(length.get()));
        typing.focus();
    };
    let buttons = move || {
        let cancel = move || open.set(false);
        view! {
            if untrack(|| lingo.is_playing_bot()) {
                Button(label="Sākt", on_press=start) DefaultButton(label="Atcelt", on_press=cancel)
            } else {
                DefaultButton(label="Sākt", on_press=start) Button(label="Atcelt", on_press=cancel)
            }
        }
    };
    view! { Dialog(open=open, title="Jauna spēle", content=content, buttons=buttons) }
}

#[component(inline_props)]
fn Lengths(chosen: Signal<Length>) -> View {
    let named = Length::ALL.into_iter().zip(["viegli", "vidēji", "grūti"]);
    let options = Vec::from_iter(
        named.map(|(length, name)| (length, format!("{} – {name}", letters(length)))),
    );
    view! { Options(legend="Vārda garums", options=options, chosen=chosen) }
}
