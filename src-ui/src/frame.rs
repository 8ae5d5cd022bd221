//! What surrounds every screen: the theme, the passing of time, and notices.

use mikla_core::{
    app::{Event, Place, Screen, View as AppView},
    save::Theme,
};

use crate::{
    app, back, clock, home, later, numble,
    prelude::*,
    reactive::{Timer, after_paint, listen, only_if, part, when},
    settings,
    text::t,
    widgets::{messages, notices, sharing},
};

pub fn frame(view: ReadSignal<AppView>) -> View {
    follow_theme(view);
    keep_time(view);
    after_paint(app::host().painted);
    let screen = part(view, |view| view.screen.clone());
    let place = part(screen, Screen::place);
    // Lingo says all of these itself, in its own look and language.
    let is_shared = move || place.get() != Place::Lingo;
    back::follow(screen, place);
    settings::language::in_language(move || {
        name_tab(place);
        View::from((
            only_if(is_shared, move || notices::notices(view)),
            screens(view, screen),
            settings::transfer::dialog(),
            only_if(is_shared, || View::from((sharing::outcomes(), messages::messages()))),
        ))
    })
}

fn name_tab(place: ReadSignal<Place>) {
    if app::host().site.is_some() {
        create_effect(move || {
            document().set_title(match place.get() {
                Place::Home => t("title-home"),
                Place::Numble => t("title-numble"),
                Place::Bubble => t("title-bubble"),
                Place::Lingo => t("title-lingo"),
            });
        });
    }
}

fn screens(view: ReadSignal<AppView>, screen: ReadSignal<Screen>) -> View {
    macro_rules! screen {
        ($variant:path, $draw:expr) => {
            when(
                move || if let $variant(view) = screen.get_clone() { Some(view) } else { None },
                $draw,
            )
        };
    }
    View::from((
        screen!(Screen::Home, home::screen),
        screen!(Screen::Numble, numble::screen),
        screen!(Screen::Bubble, later::bubble),
        screen!(Screen::Lingo, move |own| later::lingo(view, own)),
    ))
}

fn follow_theme(view: ReadSignal<AppView>) {
    let Some(root) = document().document_element() else { return };
    let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let system_is_dark = create_signal(system.as_ref().is_some_and(|query| query.matches()));
    if let Some(query) = system {
        listen(&query.clone(), "change", move |_: &web_sys::Event| {
            system_is_dark.set(query.matches())
        });
    }
    let look = part(view, |view| (view.settings.theme, view.settings.colour_blind));
    create_effect(move || {
        let (theme, colour_blind) = look.get();
        let is_dark = theme == Theme::Dark || (theme == Theme::System && system_is_dark.get());
        let _ = root.set_attribute("data-theme", if is_dark { "dark" } else { "light" });
        let _ = root.toggle_attribute_with_force("data-colour-blind", colour_blind);
    });
}

fn keep_time(view: ReadSignal<AppView>) {
    let timer = Timer::new();
    create_effect(move || {
        let wait_ms = view.with(|view| view.tick_at_ms).saturating_sub(clock::steady_ms());
        timer.set(wait_ms, || app::send(Event::Tick));
    });
    listen(&window(), "blur", |_: &web_sys::Event| app::send(Event::Away));
    listen(&window(), "focus", |_: &web_sys::Event| app::send(Event::Tick));
    listen(&document(), "visibilitychange", |_: &web_sys::Event| {
        app::send(if document().hidden() { Event::Away } else { Event::Tick });
    });
}
