//! The letter panel: it shows what is known of each letter, and can be tapped.

use mikla_core::{app::lingo::Board, lingo::WordLanguage, texts};
use sycamore::prelude::*;

use super::{flip::after_flip, typing::Typing, wording::spoken};
use crate::{
    text::{Text, t},
    widgets::{input::on_press, marks::mark_name},
};

#[component(inline_props)]
pub fn LetterPanel(language: WordLanguage, board: ReadSignal<Board>, typing: Typing) -> View {
    let known = after_flip(create_selector(move || board.with(Board::letters)), board);
    let keys = Vec::from_iter(language.letters().chars().map(|letter| {
        let mark = create_selector(move || known.with(|known| known.get(&letter).copied()));
        let (key, text) = (letter.to_string(), letter.to_string());
        view! {
            button(
                class="w-button",
                data-key=key,
                data-mark=mark.get().map(mark_name),
                aria-label=spoken(letter, mark.get()),
            ) { (text) }
        }
    }));
    let style = format!("--columns: {}", keys.len().div_ceil(3));
    let panel = create_node_ref();
    on_press(panel, move |button, _| match button.get_attribute("data-key").as_deref() {
        Some("erase") => typing.erase(),
        Some("enter") => typing.enter(),
        key => key.into_iter().flat_map(str::chars).for_each(|letter| typing.type_letter(letter)),
    });
    view! {
        div(r#ref=panel, class="w-letters", prop:style=style, data-repeats="", translate="no", role="group", aria-label=t(texts::LINGO_LETTER_PANEL)) {
            (keys)
            button(class="w-button w-wide", data-key="erase") { Text(key=texts::LINGO_ERASE) }
            button(class="w-button w-wide", data-key="enter") { Text(key=texts::LINGO_GUESS) }
        }
    }
}
