//! The daily reminder: its offer under the first result, and its part of Settings.

use mikla_core::app::{
    self as core,
    reminder::{Choices, Event, Trouble},
};
use wasm_bindgen::JsCast;
use web_sys::HtmlSelectElement;

use crate::{
    app,
    prelude::*,
    reactive::{each, only_if, redraw},
    text::t,
    widgets::{
        controls::{button, switch},
        messages::toast,
    },
};

fn send(event: Event) {
    app::send(core::Event::Reminder(event));
}

fn choices() -> Choices {
    app::reminder().choices
}

/// Empty once it has been seen.
pub fn offer() -> View {
    if !untrack(app::reminder).is_on_offer {
        return View::new();
    }
    send(Event::Offered);
    let controls = controls();
    view! { div(class="reminder-offer") { (controls) } }
}

pub fn settings() -> View {
    if !untrack(app::reminder).is_available {
        return View::new();
    }
    let test = only_if(
        || choices().is_on,
        || {
            button("button small reminder-test", t("reminder-test"), || {
                send(Event::Test);
                toast(t("reminder-test-sent"));
            })
        },
    );
    View::from((controls(), test))
}

fn controls() -> View {
    let on =
        switch(t("reminder"), t("reminder-note"), || choices().is_on, |on| send(Event::Turn(on)));
    let details = only_if(
        || choices().is_on,
        || View::from((time(), only_if(|| app::reminder().has_tray, desktop))),
    );
    let trouble = redraw(
        || app::reminder().trouble,
        |trouble| {
            each(trouble, |trouble| {
                let text = match trouble {
                    Trouble::Refused => t("reminder-refused"),
                    Trouble::NoTray => t("reminder-no-tray"),
                    Trouble::NoStartAtLogin => t("reminder-no-login"),
                };
                view! { p(class="note", role="alert") { (text) } }
            })
        },
    );
    View::from((on, details, trouble))
}

fn desktop() -> View {
    View::from((
        switch(t("tray"), t("tray-note"), || choices().tray, |on| send(Event::Tray(on))),
        switch(
            t("login"),
            t("login-note"),
            || choices().start_at_login,
            |on| send(Event::StartAtLogin(on)),
        ),
    ))
}

// Two lists, since not every web view has a time field.
fn time() -> View {
    let hour = number_list(t("hour"), 24, choices().at / 60, |hour| hour * 60 + choices().at % 60);
    let minute =
        number_list(t("minute"), 60, choices().at % 60, |minute| choices().at / 60 * 60 + minute);
    view! {
        div(class="setting") {
            strong { (t("reminder-time")) }
            span(class="time-of-day") { (hour) ":" (minute) }
        }
    }
}

fn number_list(label: &'static str, count: u16, chosen: u16, time_for: fn(u16) -> u16) -> View {
    let options = each(0..count, |number| {
        let text = format!("{number:02}");
        view! { option(selected=number == chosen) { (text) } }
    });
    let choose = move |event: web_sys::Event| {
        if let Some(list) = event.target() {
            let number = list.unchecked_into::<HtmlSelectElement>().selected_index();
            send(Event::SetTime(time_for(number.max(0) as u16)));
        }
    };
    view! { select(aria-label=label, on:change=choose) { (options) } }
}
