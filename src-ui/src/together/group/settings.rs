//! A member's nickname and way out, and what the owner can do.

use mikla_core::{
    app::together::{Event, GroupEvent},
    online::together::Table,
    texts,
};
use sycamore::prelude::*;

use super::{export::Export, scoring::counted_names};
use crate::{
    text::t,
    together::{
        events::in_group,
        forms::{Form, NameField, Question},
    },
    widgets::{controls::Way, icons},
};

#[component(inline_props)]
pub fn Settings(
    table: ReadSignal<Table>,
    dailies: Signal<bool>,
    question: Signal<Option<Question>>,
) -> View {
    let name = create_selector(move || table.with(|table| table.name.to_string()));
    let own =
        |table: &Table| table.members.iter().find(|it| it.is_you).map(|it| it.nickname.to_string());
    let nickname = create_selector(move || table.with(own).unwrap_or_default());
    let is_owner = create_selector(move || table.with(Table::is_owner));
    let counted = create_selector(move || table.with(|it| counted_names(&it.latest_scoring)));
    let ask = move |icon, answer: &'static str, text: &'static str, event: GroupEvent| {
        let event = Event::Group(event);
        let press = move || {
            question.set(Some(Question {
                title: name.get_clone(),
                text,
                answer,
                event: event.clone(),
            }))
        };
        view! { Way(icon=icon, name=answer, note=text, on_press=press) }
    };
    let export = use_context::<Export>();
    let export = move |is_csv| export.ask(is_csv);
    let owners = move || {
        view! {
            match counted.get_clone() {
                counted => Way(icon=icons::CALENDAR, name=t(texts::GROUP_DAILIES), note=counted, on_press=move || dailies.set(true)),
            }
            Way(icon=icons::STATISTICS, name=t(texts::GROUP_EXPORT), note=t(texts::GROUP_EXPORT_NOTE), on_press=move || export(false))
            Way(icon=icons::GRID, name=t(texts::GROUP_EXPORT_CSV), note=t(texts::GROUP_EXPORT_CSV_NOTE), on_press=move || export(true))
            (ask(icons::SHARE, t(texts::GROUP_RENEW), t(texts::GROUP_RENEW_NOTE), GroupEvent::RenewLink))
            (ask(icons::CLOSE, t(texts::GROUP_DELETE), t(texts::GROUP_DELETE_NOTE), GroupEvent::Delete))
        }
    };
    let leave =
        ask(icons::BACK, t(texts::GROUP_LEAVE), t(texts::GROUP_LEAVE_NOTE), GroupEvent::Leave);
    view! {
        Rename(label=t(texts::NICKNAME), action=t(texts::NICKNAME_CHANGE), now=nickname, event=GroupEvent::SetNickname)
        if is_owner.get() { Rename(label=t(texts::GROUP_NAME), action=t(texts::RENAME), now=name, event=GroupEvent::Rename) }
        div { (is_owner.get().then(owners)) (leave) }
    }
}

#[component(inline_props)]
fn Rename(
    label: &'static str,
    action: &'static str,
    now: ReadSignal<String>,
    event: fn(String) -> GroupEvent,
) -> View {
    let typed = create_signal(now.get_clone_untracked());
    view! {
        div(class="inline") {
            Form(action=action, on_submit=move || in_group(event(typed.get_clone()))) { NameField(label=label, value=typed) }
        }
    }
}
