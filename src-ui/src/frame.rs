//! What surrounds every screen: the theme, the language, the passing of time, and notices.

use mikla_core::{
    app::{Cue, Event, Route, Screen, Setting, lingo},
    save::Theme,
    texts,
};
use sycamore::prelude::*;

use crate::{
    app, back, clock, guard,
    hooks::{Timer, after_paint, listen, listen_to_document, listen_to_window},
    lazy::{Lazy, Slot},
    settings::transfer,
    text::{self, t},
    web_view,
    widgets::{
        messages::{Messages, error_toast, toast},
        notices::Notices,
        sharing::CopyByHand,
    },
};

#[component]
pub fn Frame() -> View {
    guard::start();
    if app::site().is_none() {
        web_view::keep_commands_out();
    }
    follow_theme();
    keep_time();
    if let Some(host) = app::host() {
        after_paint(host.painted);
    }
    let route = create_selector(|| app::screen(Screen::route));
    back::follow(route);

    let report_language =
        || app::send(Event::Set(Setting::SystemLanguage(text::system_language())));
    report_language();
    listen_to_window("languagechange", report_language);
    let language = create_selector(|| app::setting(|settings| settings.language()));
    // Texts are not reactive, so another language draws everything again.
    View::from_dynamic(move || {
        text::set_language(language.get());
        view! { Content(route=route) }
    })
}

#[component(inline_props)]
fn Content(route: ReadSignal<Route>) -> View {
    if app::site().is_some() {
        let title = create_selector(move || {
            let page = t(text::title_of(route.get()));
            app::online(|online| match online.news.first() {
                Some(top) => format!("({}) {} · {page}", top.count, top.title),
                None => page.into(),
            })
        });
        create_effect(move || title.with(|title| document().set_title(title)));
    }
    transfer::toast_outcomes();
    app::on_cue(move |cue| match cue {
        Cue::FileSaved => toast(t(texts::FILE_SAVED)),
        Cue::Lingo(lingo::Cue::SlowGuessRefused(_)) if route.get() != Route::Lingo => {
            error_toast(t(texts::LINGO_SLOW_GUESS_REFUSED))
        }
        _ => {}
    });
    // Lingo says all of these itself, in its own look and language.
    let has_shared_look = create_selector(move || route.get() != Route::Lingo);
    view! {
        if has_shared_look.get() {
            // Installing ends the app, so it is not offered over a game.
            Notices { if route.get() == Route::Home { Lazy(slot=Slot::UpdateOffer) } }
        }
        match route.get() { route => Lazy(slot=Slot::Screen(route)) }
        Lazy(slot=Slot::Import)
        if has_shared_look.get() { CopyByHand {} Messages {} }
    }
}

fn follow_theme() {
    let Some(root) = document().document_element() else { return };
    let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let system_is_dark = create_signal(system.as_ref().is_some_and(|query| query.matches()));
    if let Some(query) = system {
        listen(&query.clone(), "change", move |_: &web_sys::Event| {
            system_is_dark.set(query.matches())
        });
    }
    let look = create_selector(|| app::setting(|settings| (settings.theme, settings.colour_blind)));
    create_effect(move || {
        let (theme, colour_blind) = look.get();
        let is_dark = theme == Theme::Dark || (theme == Theme::System && system_is_dark.get());
        let _ = root.set_attribute("data-theme", if is_dark { "dark" } else { "light" });
        let _ = root.toggle_attribute_with_force("data-colour-blind", colour_blind);
    });
}

fn keep_time() {
    let timer = Timer::new();
    create_effect(move || {
        let wait_ms = app::tick_at_ms().saturating_sub(clock::steady_ms());
        timer.set(wait_ms, || app::send(Event::Tick));
    });
    listen_to_window("blur", || app::send(Event::Away));
    listen_to_window("focus", || app::send(Event::Tick));
    app::send(Event::Hidden(document().hidden()));
    listen_to_document("visibilitychange", |_: &web_sys::Event| {
        app::send(Event::Hidden(document().hidden()));
        app::send(if document().hidden() { Event::Away } else { Event::Tick });
    });
}
