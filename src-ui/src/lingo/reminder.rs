//! The offer of the daily reminder, in Lingo's dress.

use mikla_core::{app::reminder::Event, texts};
use sycamore::prelude::*;

use super::controls::CheckBox;
use crate::{
    app,
    reminder::{TroubleNote, send, take_offer},
    text::{t, t_with},
};

/// Empty once it has been seen.
#[component]
pub fn ReminderOffer() -> View {
    if !take_offer() {
        return View::new();
    }
    let choices = create_selector(|| app::reminder().choices);
    let checked = create_signal(choices.get_untracked().is_on);
    create_effect(move || checked.set(app::reminder().choices.is_on));
    create_effect(on(checked, move || {
        if checked.get() != choices.get_untracked().is_on {
            send(Event::Turn(checked.get()));
        }
    }));
    let time = move || {
        let at = choices.get().at;
        t_with(texts::REMINDER_AT, &[("time", &format!("{:02}:{:02}", at / 60, at % 60))])
    };
    view! {
        CheckBox(label=t(texts::REMINDER), checked=checked)
        if choices.get().is_on { p { (time) } }
        TroubleNote {}
    }
}
