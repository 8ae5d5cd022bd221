use mikla_core::{
    app::{Cue, Route, Screen, achievements::Progress, home},
    texts,
};
use sycamore::prelude::*;

use super::{
    achievements::{AchievementsButton, AchievementsDialog},
    today::Today,
};
use crate::{
    app,
    lazy::{OnDemand, Slot},
    player::PlayerDialog,
    settings::SettingsDialog,
    text::{Text, t},
    widgets::{controls::IconButton, icons, messages::error_toast, show_let::ShowLet},
};

/// Draws a part of Home that belongs to another screen.
type Cards = fn(ReadSignal<home::View>) -> View;

#[derive(Clone, Copy)]
struct Context {
    is_settings_open: Signal<bool>,
    is_achievements_open: Signal<bool>,
    is_player_open: Signal<bool>,
    achievements: ReadSignal<Vec<Progress>>,
}

#[component(inline_props)]
pub fn Home(cards: Cards, together: Cards) -> View {
    let home =
        || app::screen(|it| if let Screen::Home(home) = it { Some(home.clone()) } else { None });
    view! { ShowLet(value=home, view=move |home| view! { Layout(home=home, cards=cards, together=together) }) }
}

#[component(inline_props)]
fn Layout(home: ReadSignal<home::View>, cards: Cards, together: Cards) -> View {
    app::on_cue(|cue| {
        if let Cue::BadLink = cue {
            error_toast(t(texts::BAD_LINK));
        }
    });
    let (is_settings_open, is_achievements_open, is_player_open) = Default::default();
    let achievements = create_selector(move || home.with(|home| home.achievements.clone()));
    provide_context(Context {
        is_settings_open,
        is_achievements_open,
        is_player_open,
        achievements,
    });
    let has_dialog = create_selector(move || {
        is_settings_open.get() || is_achievements_open.get() || is_player_open.get()
    });
    let today = create_selector(move || home.with(|home| home.today.clone()));
    let (cards, together) = (cards(home), together(home));
    view! {
        main(class="screen home") {
            header {
                h1 { "Mikla" }
                AchievementsButton(open=is_achievements_open, achievements=achievements)
                IconButton(icon=icons::PERSON, label=t(texts::PLAYER), on_press=move || is_player_open.set(true))
                IconButton(icon=icons::SETTINGS, label=t(texts::SETTINGS), on_press=move || is_settings_open.set(true))
                p { Text(key=texts::HOME_TAGLINE) }
                if let Some(today) = Some(today.get_clone()).filter(|it| !it.is_empty()) { Today(today=today) }
            }
            nav(aria-label=t(texts::HOME_GAMES)) { (cards) }
            (together)
        }
        OnDemand(slot=Slot::Dialogs(Route::Home), is_wanted=has_dialog)
    }
}

#[component]
pub fn HomeDialogs() -> View {
    let Context { is_settings_open, is_achievements_open, is_player_open, achievements } =
        use_context();
    view! {
        SettingsDialog(open=is_settings_open)
        PlayerDialog(open=is_player_open)
        AchievementsDialog(open=is_achievements_open, achievements=achievements)
    }
}
