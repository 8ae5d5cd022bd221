//! Notifications: where they are offered, and their part of Settings.

use mikla_core::{
    app::{
        self as core,
        reminder::{Choices, Event, Trouble},
    },
    texts,
};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlSelectElement;

use crate::{
    app,
    online::{ConnectionStatus, status},
    text::{Text, t},
    widgets::{
        controls::{Button, Switch},
        messages::toast,
    },
};

pub fn send(event: Event) {
    app::send(core::Event::Reminder(event));
}

fn choices() -> Choices {
    app::reminder().choices
}

/// True only once, for the result that is to offer the reminder.
pub fn take_offer() -> bool {
    let is_on_offer = untrack(app::reminder).is_on_offer;
    if is_on_offer {
        send(Event::Offered);
    }
    is_on_offer
}

/// Empty once it has been seen.
#[component]
pub fn ReminderOffer() -> View {
    if !take_offer() {
        return View::new();
    }
    let needs_server = create_selector(|| app::reminder().trouble == Some(Trouble::NotOnline));
    view! {
        div(class="reminder-offer") {
            Daily {}
            TroubleNote {}
            if needs_server.get() { ConnectionStatus {} }
        }
    }
}

/// Empty once the player has chosen, here or elsewhere.
#[component]
pub fn TurnsOffer() -> View {
    let is_asking = create_selector(|| {
        let reminder = app::reminder();
        reminder.asks_about_matches && reminder.has_push
    });
    let has_agreed = create_signal(false);
    let agree = move || {
        has_agreed.set(true);
        send(Event::Matches(true));
    };
    view! {
        if is_asking.get() { Button(class="button small", label=t(texts::REMINDER_TURNS_OFFER), on_press=agree) }
        if has_agreed.get() { TroubleNote {} }
    }
}

#[component]
pub fn ReminderSettings() -> View {
    if !untrack(app::reminder).is_available {
        return view! { div(class="setting") { span { strong { Text(key=texts::REMINDER) } small { Text(key=texts::REMINDER_NO_PUSH) } } } };
    }
    let can_test = create_selector(|| {
        let reminder = app::reminder();
        match reminder.deadlines {
            Some(deadlines) => {
                let is_any_on = reminder.choices.is_on || reminder.turns || deadlines;
                is_any_on && reminder.has_push && reminder.trouble.is_none()
            }
            None => reminder.choices.is_on,
        }
    });
    let test = || {
        send(Event::Test);
        toast(t(texts::REMINDER_TEST_SENT));
    };
    view! {
        Daily {}
        Matches {}
        TroubleNote {}
        if can_test.get() {
            Button(class="button small reminder-test", label=t(texts::REMINDER_TEST), on_press=test)
        }
    }
}

#[component]
fn Daily() -> View {
    let is_on = create_selector(|| choices().is_on);
    let offers_tray = create_selector(|| choices().is_on && app::reminder().has_tray);
    view! {
        Switch(
            label=t(texts::REMINDER),
            note=t(texts::REMINDER_NOTE),
            is_on=|| choices().is_on,
            on_change=|on| send(Event::Turn(on)),
        )
        if is_on.get() { TimeOfDay {} }
        if offers_tray.get() {
            Switch(
                label=t(texts::TRAY),
                note=t(texts::TRAY_NOTE),
                is_on=|| choices().tray,
                on_change=|on| send(Event::Tray(on)),
            )
            Switch(
                label=t(texts::LOGIN),
                note=t(texts::LOGIN_NOTE),
                is_on=|| choices().start_at_login,
                on_change=|on| send(Event::StartAtLogin(on)),
            )
        }
    }
}

/// Only a player who is online, or is about to be, has any.
#[component]
fn Matches() -> View {
    let is_shown = create_selector(|| {
        status().is_agreed() || app::reminder().trouble == Some(Trouble::NotOnline)
    });
    let has_deadlines = untrack(app::reminder).deadlines.is_some();
    view! {
        if is_shown.get() {
            Switch(
                label=t(texts::YOUR_TURN),
                note=t(texts::REMINDER_TURNS_NOTE),
                is_on=|| app::reminder().turns,
                on_change=|on| send(Event::Turns(on)),
            )
            if has_deadlines {
                Switch(
                    label=t(texts::REMINDER_DEADLINES),
                    note=t(texts::REMINDER_DEADLINES_NOTE),
                    is_on=|| app::reminder().deadlines == Some(true),
                    on_change=|on| send(Event::Deadlines(on)),
                )
            }
        }
    }
}

#[component]
pub fn TroubleNote() -> View {
    let text = create_selector(|| {
        app::reminder().trouble.map(|trouble| match trouble {
            Trouble::Refused if app::site().is_some() => t(texts::REMINDER_BLOCKED),
            Trouble::Refused => t(texts::REMINDER_REFUSED),
            Trouble::NoTray => t(texts::REMINDER_NO_TRAY),
            Trouble::NoStartAtLogin => t(texts::REMINDER_NO_LOGIN),
            Trouble::NoPush => t(texts::REMINDER_NO_PUSH),
            Trouble::NotOnline => t(texts::REMINDER_NOT_ONLINE),
            Trouble::ServerSendsNone => t(texts::REMINDER_SERVER_SENDS_NONE),
            Trouble::NotSubscribed => t(texts::REMINDER_NOT_SUBSCRIBED),
        })
    });
    view! { if let Some(text) = text.get() { p(class="note", role="alert") { (text) } } }
}

/// Two lists, since not every web view has a time field.
#[component]
fn TimeOfDay() -> View {
    let set_hour = |hour| send(Event::SetTime(hour * 60 + choices().at % 60));
    let set_minute = |minute| send(Event::SetTime(choices().at / 60 * 60 + minute));
    view! {
        div(class="setting") {
            strong { Text(key=texts::REMINDER_TIME) }
            span(class="time-of-day") {
                NumberList(label=t(texts::HOUR), count=24, chosen=choices().at / 60, on_choose=set_hour)
                ":"
                NumberList(label=t(texts::MINUTE), count=60, chosen=choices().at % 60, on_choose=set_minute)
            }
        }
    }
}

#[component(inline_props)]
fn NumberList(label: &'static str, count: u16, chosen: u16, on_choose: fn(u16)) -> View {
    let options = Vec::from_iter((0..count).map(|number| {
        let text = format!("{number:02}");
        view! { option(selected=number == chosen) { (text) } }
    }));
    let choose = move |event: web_sys::Event| {
        if let Some(list) = event.target() {
            on_choose(list.unchecked_into::<HtmlSelectElement>().selected_index().max(0) as u16);
        }
    };
    view! { select(aria-label=label, on:change=choose) { (options) } }
}
