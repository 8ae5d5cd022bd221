//! The choice of drill, with an example of its order.

use mikla_core::{
    app::bubble::{self, Event},
    bubble::{Drill, Order},
    texts,
};
use sycamore::prelude::*;

use super::{report::Sessions, table::FaceBall};
use crate::{
    bubble::events::send,
    text::{Text, t},
    widgets::{
        controls::{Button, Choice, Switch},
        input::focus,
    },
};

const SIDES: [&str; 6] = ["3×3", "4×4", "5×5", "6×6", "7×7", "8×8"];

#[component(inline_props)]
pub fn Setup(training: ReadSignal<bubble::Training>) -> View {
    let (drill, main) = (create_selector(move || training.with(|it| it.drill)), create_node_ref());
    on_mount(move || focus(main));
    let choose = |drill| send(Event::Train(Some(drill)));
    let sessions = create_selector(move || training.with(|it| it.sessions.clone()));
    let orders = vec![
        (Order::Rising, t(texts::TRAIN_RISING)),
        (Order::Falling, t(texts::TRAIN_FALLING)),
        (Order::Letters, t(texts::TRAIN_LETTERS)),
        (Order::Alternating, t(texts::TRAIN_ALTERNATING)),
    ];
    let example = move || {
        let drill = drill.get();
        Vec::from_iter((0..6).map(|turn| view! { li { FaceBall(face=drill.face(turn)) } }))
    };
    let rule = move || {
        if drill.get().order == Order::Alternating {
            t(texts::TRAIN_ALTERNATING_RULE)
        } else {
            t(texts::TRAIN_RULE)
        }
    };
    view! {
        main(class="training", r#ref=main, tabindex="-1") {
            div {
                p { Text(key=texts::TRAIN_ABOUT) }
                Choice(label=t(texts::TRAIN_SIZE), options=Vec::from_iter(Drill::SIDES.zip(SIDES)), chosen=drill.map(|it| it.side), on_choose=move |side| choose(Drill { side, ..drill.get() }))
                Choice(label=t(texts::TRAIN_ORDER), options=orders, chosen=drill.map(|it| it.order), on_choose=move |order| choose(Drill { order, ..drill.get() }))
                p { (rule) }
                ol(class="sequence", translate="no") { (example) }
                Switch(label=t(texts::TRAIN_DOT), is_on=move || drill.get().has_dot, on_change=move |has_dot| choose(Drill { has_dot, ..drill.get() }))
                Switch(label=t(texts::TRAIN_KEEP), is_on=move || drill.get().keeps_popped, on_change=move |keeps_popped| choose(Drill { keeps_popped, ..drill.get() }))
                Switch(label=t(texts::TRAIN_RESHUFFLE), is_on=move || drill.get().reshuffles, on_change=move |reshuffles| choose(Drill { reshuffles, ..drill.get() }))
                match sessions.get_clone() { sessions => Sessions(sessions=sessions) }
            }
            footer { Button(class="button primary", label=t(texts::TRAIN_START), on_press=|| send(Event::NextGrid)) }
        }
    }
}
