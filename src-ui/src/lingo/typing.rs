//! The row being typed. Its letters come from a real input, since phone keyboards and dead keys
//! send no usable key events.

use mikla_core::{
    app::lingo::Board,
    lingo::{Spelling, capital},
    texts,
};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, InputEvent, KeyboardEvent, SubmitEvent};

use super::sounds;
use crate::{
    sound,
    text::t_with,
    widgets::input::{focus, is_on_control, on_key},
};

#[derive(Clone, Copy)]
pub struct Typing {
    board: ReadSignal<Option<Board>>,
    input: NodeRef,
    letters: Signal<String>,
    /// A guess that was sent stays in its row until the View has it.
    sent: Signal<Option<String>>,
    /// The last guess, until its row is marked.
    unanswered: Signal<Option<String>>,
    pub is_shaking: Signal<bool>,
    handlers: Handlers,
}

#[derive(Clone, Copy)]
pub struct Handlers {
    /// The row's letters, at every change.
    pub on_typed: fn(String),
    pub on_guess: fn(String),
    /// Enter, on a board that is over.
    pub on_next: fn(),
}

impl Typing {
    /// `saved` gives the letters that a board starts with.
    pub fn new(
        board: ReadSignal<Option<Board>>,
        saved: impl Fn() -> String + 'static,
        handlers: Handlers,
    ) -> Self {
        let (letters, sent, unanswered, is_shaking) = Default::default();
        let input = create_node_ref();
        let typing = Self { board, input, letters, sent, unanswered, is_shaking, handlers };
        let word =
            create_selector(move || board.get_clone().map(|board| (board.id, board.is_open)));
        create_effect(on(word, move || typing.set_text(&untrack(&saved))));
        create_effect(on(board, move || typing.sent.set(None)));
        let row = create_selector(move || {
            board.get_clone().map(|board| (board.marked_rows().len(), board.id))
        });
        create_effect(on(row, move || typing.unanswered.set(None)));
        typing
    }

    /// The letters to draw in the active row.
    pub fn shown(self) -> String {
        self.sent.get_clone().unwrap_or_else(|| self.letters.get_clone())
    }

    pub fn focus(self) {
        focus(self.input);
    }

    pub fn shake(self) {
        self.is_shaking.set(true);
    }

    /// Puts a guess that was refused back in its row, unless another is being typed there.
    pub fn take_back(self) {
        self.sent.set(None);
        if let Some(guess) = self.unanswered.take().filter(|_| self.letters.with(String::is_empty))
        {
            self.set_text(&guess);
            (self.handlers.on_typed)(guess);
        }
        self.is_shaking.set(!self.letters.with(String::is_empty));
    }

    pub fn type_letter(self, letter: char) {
        self.take(&format!("{}{letter}", self.letters.get_clone()), false);
    }

    pub fn erase(self) {
        let mut letters = self.letters.get_clone();
        letters.pop();
        self.take(&letters, false);
    }

    pub fn enter(self) {
        let Some(board) = self.board.get_clone() else { return };
        let letters = self.letters.get_clone();
        if !board.is_open {
            (self.handlers.on_next)();
        } else if board.takes_guess && letters.chars().count() == board.length.letters() {
            // At once, or the first letters of a quick next guess would land in a full row.
            self.sent.set(Some(letters.clone()));
            self.unanswered.set(Some(letters.clone()));
            self.set_text("");
            (self.handlers.on_guess)(letters);
        } else {
            (self.handlers.on_guess)(letters);
        }
    }

    fn element(self) -> Option<HtmlInputElement> {
        self.input.try_get().map(JsCast::unchecked_into)
    }

    fn set_text(self, text: &str) {
        self.letters.set(Spelling::of(text).letters);
        if let Some(input) = self.element().filter(|input| input.value() != text) {
            input.set_value(text);
        }
    }

    fn take(self, text: &str, is_composing: bool) {
        let room = self.board.with(|board| {
            board.as_ref().filter(|board| board.is_open).map_or(0, |board| board.length.letters())
        });
        let spelling = Spelling::of(text);
        let letters: String = spelling.letters.chars().take(room).collect();
        let (before, after) =
            (self.letters.with(|old| old.chars().count()), letters.chars().count());
        if after != before {
            sound::play(if after > before { sounds::KEY_PRESS } else { sounds::ERASE });
        }
        if self.letters.with(|old| *old != letters) {
            (self.handlers.on_typed)(letters.clone());
        }
        // Changing the text under a keyboard that is composing makes it drop or double letters.
        if is_composing {
            self.letters.set(letters);
        } else {
            let accent = if spelling.accent_pending && after < room { "'" } else { "" };
            self.set_text(&format!("{letters}{accent}"));
        }
    }
}

/// It takes the focus as it appears, and whenever a letter is typed elsewhere. Beside the letter panel it
/// calls up no keyboard of a phone's.
#[component(inline_props)]
pub fn HiddenInput(typing: Typing, has_panel: MaybeDyn<bool>) -> View {
    let read = move |is_composing| {
        typing.take(&typing.element().map(|input| input.value()).unwrap_or_default(), is_composing);
    };
    on_mount(move || {
        typing.set_text(&typing.letters.get_clone_untracked());
        typing.focus();
    });
    on_key(move |event| {
        let key = event.key();
        let is_typing = key.chars().count() == 1 || ["Dead", "Backspace", "Enter"].contains(&&*key);
        if is_typing && !(is_on_control() && [" ", "Enter"].contains(&&*key)) {
            typing.focus();
        }
        // A held Enter would run through the answer and on to the next word.
        key == "Enter" && event.repeat()
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        typing.enter();
    };
    let label = move || {
        let first = typing.board.with(|board| *board.as_ref()?.hints.first()?);
        let letters = typing.board.with(|board| board.as_ref().map_or(0, |b| b.length.letters()));
        t_with(
            if first.is_some() { texts::LINGO_GUESS_FIELD } else { texts::LINGO_GUESS_FIELD_HARD },
            &[("n", &letters), ("letter", &capital(first.unwrap_or(' ')))],
        )
    };
    view! {
        form(class="w-typing", on:submit=submit) {
            input(
                r#ref=typing.input,
                aria-label=label,
                autocomplete="off",
                "autocorrect"="off",
                autocapitalize="none",
                "spellcheck"="false",
                enterkeyhint="send",
                inputmode=if has_panel.get() { "none" } else { "text" },
                on:input=move |event: web_sys::Event| read(event.unchecked_ref::<InputEvent>().is_composing()),
                on:compositionend=move |_| read(false),
                on:keydown=keep_caret_at_end,
            )
        }
    }
}

/// The caret cannot be seen, so it must not wander.
fn keep_caret_at_end(event: KeyboardEvent) {
    if !event.is_composing() && ["ArrowLeft", "ArrowUp", "Home", "PageUp"].contains(&&*event.key())
    {
        event.prevent_default();
    }
}
