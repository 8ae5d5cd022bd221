//! In a slow match against a friend: the score between the two, and a few things to say.

use mikla_core::{
    app::lingo::Event,
    online::together::{Friend, Reaction},
    texts,
};
use sycamore::prelude::*;

use super::{
    chrome::Dialog,
    controls::{Button, DefaultButton},
    events::send,
};
use crate::{
    text::t,
    widgets::friends::{phrase, score},
};

#[component(inline_props)]
pub fn SayButton(friend: ReadSignal<Option<Friend>>) -> View {
    let (open, is_known) =
        (create_signal(false), create_selector(move || friend.with(Option::is_some)));
    let content = move || {
        let choices = Vec::from_iter(Reaction::ALL.map(|reaction| {
            let say = move || {
                open.set(false);
                send(Event::React(reaction));
            };
            view! { Button(label=phrase(reaction), on_press=say) }
        }));
        let score = move || friend.with(|friend| friend.as_ref().map(score).unwrap_or_default());
        view! { p { (score) } div(class="w-phrases") { (choices) } }
    };
    let buttons = move || view! { DefaultButton(label=t(texts::LINGO_CLOSE), on_press=move || open.set(false)) };
    view! {
        if is_known.get() { Button(label=t(texts::FRIEND_SAY), on_press=move || open.set(true)) }
        Dialog(open=open, title=t(texts::FRIEND_SAY), content=content, buttons=buttons)
    }
}

/// The last thing that one of the two said.
#[component(inline_props)]
pub fn Said(said: ReadSignal<Option<Reaction>>) -> View {
    view! { span(role="status") { if let Some(said) = said.get() { span(class="w-said") { (phrase(said)) } } } }
}
