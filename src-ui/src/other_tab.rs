//! What a browser's tab shows once another has taken the save over.

use crate::{app, prelude::*, text::t, widgets::controls::button};

#[derive(Clone, Copy)]
struct IsAside(Signal<bool>);

pub fn start() -> ReadSignal<bool> {
    let is_aside = create_signal(false);
    provide_context(IsAside(is_aside));
    *is_aside
}

/// Puts the games away until the page is loaded again.
pub fn step_aside() {
    app::in_root_scope(|| use_context::<IsAside>().0.set(true));
}

pub fn screen() -> View {
    let play = button("button primary", t("play-here"), || drop(window().location().reload()));
    view! {
        main(class="screen poster") { h1 { (t("other-tab-title")) } p { (t("other-tab")) } (play) }
    }
}
