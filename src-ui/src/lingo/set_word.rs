//! Setting a word for a friend.

use mikla_core::{
    app::{
        self as core,
        lingo::{Cue, Event},
    },
    texts,
};
use sycamore::prelude::*;

use super::{
    chrome::Dialog,
    controls::{Button, DefaultButton, LargeField},
    events::send,
};
use crate::{
    app,
    text::{Text, t},
};

#[component(inline_props)]
pub fn SetWordDialog(open: Signal<bool>) -> View {
    let (typed, is_refused) = (create_signal(String::new()), create_signal(false));
    app::on_cue(move |cue| match cue {
        core::Cue::Lingo(Cue::NotAWord) => is_refused.set(true),
        core::Cue::Copied | core::Cue::CopyByHand(_) => open.set(false),
        _ => {}
    });
    // As on the board, and in sight: the core takes nothing but letters.
    create_effect(move || {
        let text = typed.get_clone();
        let accented = untrack(app::words).with_accents(&text);
        if accented != text {
            typed.set(accented);
        }
    });
    let content = move || {
        typed.set(String::new());
        is_refused.set(false);
        view! {
            p { Text(key=texts::LINGO_SET_WORD_ABOUT) }
            LargeField(label=t(texts::LINGO_WORD_LABEL), value=typed)
            p(role="alert") { if is_refused.get() { b { Text(key=texts::LINGO_NOT_A_WORD) } } }
        }
    };
    let buttons = move || {
        view! {
            DefaultButton(label=t(texts::LINGO_COPY_LINK), on_press=move || send(Event::SetWord(typed.get_clone())))
            Button(label=t(texts::LINGO_CANCEL), on_press=move || open.set(false))
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_SET_WORD), content=content, buttons=buttons) }
}
