use mikla_core::{app::Setting, save::Theme, texts};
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
    view! { Sheet(open=open, title=t(texts::SETTINGS), content=Settings) }
}

#[component]
fn Settings() -> View {
    view! {
        PlayerRow {}
        ThemeSetting {}
        LanguageSetting {}
        Switch(
            label=t(texts::HARD_MODE),
            note=t(texts::HARD_MODE_NOTE),
            is_on=|| setting(|settings| settings.hard_mode),
            on_change=|on| set(Setting::HardMode(on)),
        )
        Switch(
            label=t(texts::SHOW_TIME),
            note=t(texts::SHOW_TIME_NOTE),
            is_on=|| setting(|settings| settings.show_time),
            on_change=|on| set(Setting::ShowTime(on)),
        )
        Switch(
            label=t(texts::COLOUR_BLIND),
            note=t(texts::COLOUR_BLIND_NOTE),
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
            label=t(texts::SOUND),
            note=t(texts::SOUND_NOTE),
            is_on=|| setting(|settings| settings.sound),
            on_change=|on| set(Setting::Sound(on)),
        )
        if can_vibrate() {
            Switch(
                label=t(texts::VIBRATION),
                note=t(texts::VIBRATION_NOTE),
                is_on=|| setting(|settings| settings.vibration),
                on_change=|on| set(Setting::Vibration(on)),
            )
        }
    }
}

#[component]
fn ThemeSetting() -> View {
    let themes = vec![
        (Theme::System, t(texts::THEME_SYSTEM)),
        (Theme::Light, t(texts::THEME_LIGHT)),
        (Theme::Dark, t(texts::THEME_DARK)),
    ];
    let chosen = create_selector(|| setting(|settings| settings.theme));
    view! {
        div(class="setting") {
            strong { Text(key=texts::THEME) }
            Choice(label=t(texts::THEME), options=themes, chosen=chosen, on_choose=|theme| set(Setting::Theme(theme)))
        }
    }
}

#[component]
fn About() -> View {
    let version = t_with(texts::ABOUT_VERSION, &[("version", &env!("CARGO_PKG_VERSION"))]);
    let updates =
        if app::site().is_some() { t(texts::ABOUT_BROWSER) } else { t(texts::ABOUT_UPDATES) };
    let can_update = untrack(app::updates).is_some();
    let licences = app::site().map(|site| (site.licences)());
    view! {
        section(class="about") {
            h3 { Text(key=texts::ABOUT) }
            p { (version) }
            if can_update { UpdateSettings {} } else { p { (updates) } }
            p { Text(key=texts::ABOUT_LICENCES) }
            if let Some(address) = licences {
                p { a(href=address, target="_blank") { Text(key=texts::LICENCE_TEXTS) } }
            }
        }
    }
}
