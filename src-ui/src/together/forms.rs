//! Asking for a text, and asking before something that cannot be undone.

use mikla_core::{app::together::Event, online::together::MAX_LABEL_CHARS, texts};
use sycamore::{
    prelude::*,
    web::{StringAttribute, use_stable_counter},
};
use web_sys::SubmitEvent;

use super::{context::Together, events::send};
use crate::{
    text::t,
    widgets::{callback::Callback, controls::Button, dialog::Sheet},
};

pub fn use_nickname() -> Signal<String> {
    use_context::<Together>().nickname
}

/// What the player has typed stays when it is refused, with the reason under it.
#[component(inline_props)]
pub fn Form(
    #[prop(setter(into))] action: StringAttribute,
    #[prop(setter(into))] on_submit: Callback,
    children: Children,
) -> View {
    let together @ Together { asking, .. } = use_context();
    let (is_busy, problem) = (together.is_busy(), create_signal(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !is_busy.get() {
            problem.set(String::new());
            asking.set(Some(problem));
            on_submit.call();
        }
    };
    view! {
        form(class="form", on:submit=submit) {
            (children)
            p(class="problem", role="alert") { (problem) }
            button(class="button primary", aria-busy=is_busy.get().to_string()) { (move || action.to_string()) }
        }
    }
}

#[component]
pub fn NicknameField() -> View {
    view! { NameField(name="nickname", label=t(texts::NICKNAME), value=use_nickname()) }
}

#[component(inline_props)]
pub fn NameField(
    #[prop(default = "name")] name: &'static str,
    label: &'static str,
    value: Signal<String>,
) -> View {
    let id = format!("name-{}", use_stable_counter());
    // A browser counts an emoji as two.
    let (of, most) = (id.clone(), (2 * MAX_LABEL_CHARS).to_string());
    view! {
        label(r#for=of) { (label) }
        input(id=id, name=name, dir="auto", maxlength=most, autocomplete="off", "spellcheck"="false", bind:value=value)
    }
}

#[derive(Clone, PartialEq)]
pub struct Question {
    pub title: String,
    pub text: &'static str,
    pub answer: &'static str,
    pub event: Event,
}

#[component(inline_props)]
pub fn Confirm(question: Signal<Option<Question>>) -> View {
    let open = create_signal(false);
    create_effect(move || open.set(question.with(Option::is_some)));
    let content = move || {
        let Some(Question { text, answer, event, .. }) = question.get_clone() else {
            return View::new();
        };
        let confirm = move || {
            open.set(false);
            send(event.clone());
        };
        view! {
            p { (text) }
            div(class="buttons") {
                Button(class="button danger", label=answer, on_press=confirm)
                Button(class="button", label=t(texts::CANCEL), on_press=move || open.set(false))
            }
        }
    };
    let title =
        move || question.with(|it| it.as_ref().map(|it| it.title.clone()).unwrap_or_default());
    view! { Sheet(open=open, title=title, content=content) }
}
