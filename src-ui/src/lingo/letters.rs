//! The letter panel: it shows what is known of each letter, and can be tapped.

use mikla_core::{app::lingo::Board, lingo::WordLanguage, texts};
use sycamore::prelude::*;

use super::{
    art::{self, Picture},
    flip::after_flip,
    typing::Typing,
    wording::spoken,
};
use crate::{
    text::{Text, t},
    widgets::{input::on_press, marks::mark_name},
};

#[component(inline_props)]
pub fn LetterPanel(language: WordLanguage, board: ReadSignal<Board>, typing: Typing) -> View {
    let known = after_flip(create_selector(move || board.with(Board::letters)), board);
    let key = move |letter: char| {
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
    };
    let mut rows =
        Vec::from_iter(language.keyboard().iter().map(|row| Vec::from_iter(row.chars().map(key))));
    if let Some(last) = rows.last_mut() {
        last.insert(0, view! { button(class="w-button w-enter", data-key="enter") { Text(key=texts::LINGO_GUESS) } });
        last.push(view! { button(class="w-button w-erase", data-key="erase", aria-label=t(texts::LINGO_ERASE)) { Picture(drawing=art::ERASE) } });
    }
    let rows = Vec::from_iter(rows.into_iter().map(|keys| view! { div { (keys) } }));
    let panel = create_node_ref();
    on_press(panel, move |button, _| match button.get_attribute("data-key").as_deref() {
        Some("erase") => typing.erase(),
        Some("enter") => typing.enter(),
        key => key.into_iter().flat_map(str::chars).for_each(|letter| typing.type_letter(letter)),
    });
    view! {
        div(r#ref=panel, class="w-letters",  data-repeats="", translate="no", role="group", aria-label=t(texts::LINGO_LETTER_PANEL)) {
            (rows)
        }
    }
}
