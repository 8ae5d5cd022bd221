//! The settings dialog, which Home and Numble share.

pub mod language;
pub mod transfer;

use mikla_core::{
    app::{Event, Setting},
    save::Theme,
};

use crate::{
    app::{self, setting},
    prelude::*,
    text::{t, t_with},
    widgets::{
        controls::{choice, switch},
        dialog::sheet,
    },
};

fn set(setting: Setting) {
    app::send(Event::Set(setting));
}

pub fn dialog(open: Signal<bool>) -> View {
    language::stay_open(open);
    sheet(
        open,
        || t("settings").into(),
        || {
            View::from((
                theme(),
                language::section(),
                switches(),
                crate::reminder::settings(),
                crate::online::settings::section(),
                crate::online::devices::section(),
                transfer::section(),
                about(),
            ))
        },
    )
}

fn theme() -> View {
    let themes = [
        (Theme::System, t("theme-system")),
        (Theme::Light, t("theme-light")),
        (Theme::Dark, t("theme-dark")),
    ];
    let themes =
        choice(t("theme"), themes, || setting(|s| s.theme), |theme| set(Setting::Theme(theme)));
    view! { div(class="setting") { strong { (t("theme")) } (themes) } }
}

fn switches() -> View {
    View::from((
        switch(
            t("hard-mode"),
            t("hard-mode-note"),
            || setting(|s| s.hard_mode),
            |on| set(Setting::HardMode(on)),
        ),
        switch(
            t("colour-blind"),
            t("colour-blind-note"),
            || setting(|s| s.colour_blind),
            |on| set(Setting::ColourBlind(on)),
        ),
        switch(t("sound"), t("sound-note"), || setting(|s| s.sound), |on| set(Setting::Sound(on))),
    ))
}

fn about() -> View {
    let (updates, licences) = match app::host().site {
        Some(site) => (
            t("about-browser"),
            view! { p { a(href=(site.licences)(), target="_blank") { (t("licence-texts")) } } },
        ),
        None => (t("about-updates"), View::new()),
    };
    view! {
        section(class="about") {
            h3 { (t("about")) }
            p { (t_with("about-version", &[("version", &env!("CARGO_PKG_VERSION"))])) }
            p { (updates) }
            p { (t("about-licences")) }
            (licences)
        }
    }
}
