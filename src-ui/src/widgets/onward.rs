//! The way on from a daily's result: to the next daily, or after the last to one text for all.

use mikla_core::{
    app::{Event, Next},
    texts,
};
use sycamore::prelude::*;

use crate::{
    app,
    text::{t, t_with},
};

pub fn label(next: Next) -> String {
    match next {
        Next::Daily(ruleset) => t_with(texts::TODAY_NEXT, &[("game", &ruleset.name())]),
        Next::ShareAll => t(texts::TODAY_SHARE).into(),
    }
}

pub fn go(next: Next) {
    app::send(match next {
        Next::Daily(ruleset) => Event::OpenDaily(ruleset),
        Next::ShareAll => Event::ShareToday,
    });
}

#[component(inline_props)]
pub fn Onward(next: Next) -> View {
    let label = label(next);
    view! { button(class="button primary onward", on:click=move |_| go(next)) { (label) } }
}
