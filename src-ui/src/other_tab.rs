//! What a browser's tab shows once another has taken the save over.

use mikla_core::texts;
use sycamore::prelude::*;

use crate::{
    app,
    text::{Text, t},
    widgets::controls::Button,
};

#[derive(Clone, Copy)]
struct IsAside(Signal<bool>);

pub fn provide() -> ReadSignal<bool> {
    let is_aside = create_signal(false);
    provide_context(IsAside(is_aside));
    *is_aside
}

/// Replaces the games with a notice until the page is loaded again.
pub fn step_aside() {
    app::in_root_scope(|| use_context::<IsAside>().0.set(true));
}

#[component]
pub fn OtherTab() -> View {
    let reload = || drop(window().location().reload());
    view! {
        main(class="screen poster") {
            h1 { Text(key=texts::OTHER_TAB_TITLE) }
            p { Text(key=texts::OTHER_TAB) }
            Button(class="button primary", label=t(texts::PLAY_HERE), on_press=reload)
        }
    }
}
