use mikla_core::{app::Setting, save::Theme};
use sycamore::prelude::*;

use super::{
    language::{self, LanguageSetting},
    transfer::TransferSettings,
};
use crate::{
    app::{self, set, setting},
    online::ServerSettings,
    player::PlayerRow,
    reminder::ReminderSettings,
    sound::can_vibrate,
    text::{Text, t, t_with},
    updates::UpdateSettings,
    widgets::{
        controls::{Choice, Switch},
        dialog::Sheet,
    },
};

#[component(inline_props)]
pub fn SettingsDialog(open: Signal<bool>) -> View {
    language::stay_open(open);
    view! { Sheet(open=open, title=t("settings"), content=Settings) }
}

#[component]
fn Settings() -> View {
    view! {
        PlayerRow {}
        ThemeSetting {}
        LanguageSetting {}
        Switch(
            label=t("hard-mode"),
            note=t("hard-mode-note"),
            is_on=|| setting(|settings| settings.hard_mode),
            on_change=|on| set(Setting::HardMode(on)),
        )
        Switch(
            label=t("show-time"),
            note=t("show-time-note"),
            is_on=|| setting(|settings| settings.show_time),
            on_change=|on| set(Setting::ShowTime(on)),
        )
        Switch(
            label=t("colour-blind"),
            note=t("colour-blind-note"),
            is_on=|| setting(|settings| settings.colour_blind),
            on_change=|on| set(Setting::ColourBlind(on)),
        )
        SoundSwitches {}
        ReminderSettings {}
        ServerSettings {}
        TransferSettings {}
        About {}
    }
}

#[component]
pub fn SoundSwitches() -> View {
    view! {
        Switch(
            label=t("sound"),
            note=t("sound-note"),
            is_on=|| setting(|settings| settings.sound),
            on_change=|on| set(Setting::Sound(on)),
        )
        if can_vibrate() {
            Switch(
                label=t("vibration"),
                note=t("vibration-note"),
                is_on=|| setting(|settings| settings.vibration),
                on_change=|on| set(Setting::Vibration(on)),
            )
        }
    }
}

#[component]
fn ThemeSetting() -> View {
    let themes = vec![
        (Theme::System, t("theme-system")),
        (Theme::Light, t("theme-light")),
        (Theme::Dark, t("theme-dark")),
    ];
    let chosen = create_selector(|| setting(|settings| settings.theme));
    view! {
        div(class="setting") {
            strong { Text(key="theme") }
            Choice(label=t("theme"), options=themes, chosen=chosen, on_choose=|theme| set(Setting::Theme(theme)))
        }
    }
}

#[component]
fn About() -> View {
    let version = t_with("about-version", &[("version", &env!("CARGO_PKG_VERSION"))]);
    let updates = if app::site().is_some() { t("about-browser") } else { t("about-updates") };
    let can_update = untrack(app::updates).is_some();
    let licences = app::site().map(|site| (site.licences)());
    view! {
        section(class="about") {
            h3 { Text(key="about") }
            p { (version) }
            if can_update { UpdateSettings {} } else { p { (updates) } }
            p { Text(key="about-licences") }
            if let Some(address) = licences {
                p { a(href=address, target="_blank") { Text(key="licence-texts") } }
            }
        }
    }
}
