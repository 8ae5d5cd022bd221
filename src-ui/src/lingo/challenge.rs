//! Setting a word for a friend, and playing theirs.

use mikla_core::{
    app::{
        self as core,
        lingo::{Cue, Event, FriendsWord},
    },
    lingo::Outcome,
};
use sycamore::prelude::*;

use super::{
    board::Board,
    chrome::Dialog,
    context::Lingo,
    controls::{Button, DefaultButton, LargeField},
    events::send,
    flip::after_flip,
    solo::DictionaryLink,
    wording::{capitals, row_of_six},
};
use crate::{
    app,
    text::{Text, t},
};

#[component(inline_props)]
pub fn FriendsWordPage(word: ReadSignal<FriendsWord>) -> View {
    let Lingo { open, .. } = use_context();
    let board = create_selector(move || word.with(|word| word.board.clone()));
    let shown = after_flip(word, board);
    let ending = create_selector(move || shown.with(|word| word.ending.clone()));
    let position = board.map(|board| row_of_six(board.rows.len() + 1));
    view! {
        div(class="w-play w-daily") {
            div(class="w-scores") {
                b { Text(key="lingo-friends-word") }
                Button(label=t("lingo-back"), on_press=|| send(Event::ShowDaily(false)))
            }
            Board(board=board)
            div(class="w-status") {
                match ending.get_clone() {
                    Some(ending) => {
                        p(class="w-cell") {
                            Text(key=if ending.outcome == Outcome::Missed { "lingo-word-label" } else { "lingo-correct" })
                            DictionaryLink(label=capitals(&ending.answer), word=ending.answer.clone())
                        }
                        Button(label=t("lingo-reply"), on_press=move || open.set_word.set(true))
                        DefaultButton(label=t("lingo-share"), on_press=|| send(Event::Share))
                    }
                    None => p(class="w-cell") { span { (position) } },
                }
            }
        }
    }
}

#[component(inline_props)]
pub fn SetWordDialog(open: Signal<bool>) -> View {
    let (typed, is_refused) = (create_signal(String::new()), create_signal(false));
    app::on_cue(move |cue| match cue {
        core::Cue::Lingo(Cue::NotAWord) => is_refused.set(true),
        core::Cue::Copied | core::Cue::CopyByHand(_) => open.set(false),
        _ => {}
    });
    let content = move || {
        typed.set(String::new());
        is_refused.set(false);
        view! {
            p { Text(key="lingo-set-word-about") }
            LargeField(label=t("lingo-word-label"), value=typed)
            p(role="alert") { if is_refused.get() { b { Text(key="lingo-not-a-word") } } }
        }
    };
    let buttons = move || {
        view! {
            DefaultButton(label=t("lingo-copy-link"), on_press=move || send(Event::SetWord(typed.get_clone())))
            Button(label=t("lingo-cancel"), on_press=move || open.set(false))
        }
    };
    view! { Dialog(open=open, title=t("lingo-set-word"), content=content, buttons=buttons) }
}
