//! Mikla's screens. They draw the core's View and send it Events; they decide nothing.
//!
//! The app's window and the web build each give them a [`Host`].

mod app;
mod back;
mod bubble;
mod clock;
mod drawing;
mod frame;
mod home;
mod later;
mod lingo;
mod numble;
mod online;
mod other_tab;
mod prelude;
mod reactive;
mod reminder;
mod settings;
mod sound;
mod styles;
mod text;
mod widgets;

use mikla_core::app::{Event, Now, Place};

pub use crate::{
    app::{receive, send},
    clock::now,
    later::{bring_bubble, bring_dialogs, bring_lingo},
    other_tab::step_aside,
    text::system_language,
};
use crate::{
    reactive::{redraw, when},
    widgets::messages,
};

/// The way to the core.
pub struct Host {
    /// Returns at once. The host keeps Events in order, and gives their Views to [`receive`].
    pub send: fn(Event, Now),
    /// The first View is on screen, so [`Event::Painted`] is due.
    pub painted: fn(),
    /// `None` in the app's window, which has no address bar.
    pub site: Option<&'static Site>,
}

/// The addresses of the web build.
pub struct Site {
    /// The place that the address bar names.
    pub place: fn() -> Place,
    pub address_of: fn(Place) -> String,
    pub licences: fn() -> String,
    /// Leads to [`bring_dialogs`].
    pub fetch_dialogs: fn(),
}

/// Draws into the page's body, from the first View on.
pub fn start(host: &'static Host) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    sycamore::render(|| {
        let (view, is_aside) = (app::start(host), other_tab::start());
        messages::start();
        later::brought();
        redraw(
            move || is_aside.get(),
            move |is_aside| match is_aside {
                true => other_tab::screen(),
                false => when(move || view.get_clone(), frame::frame),
            },
        )
    });
}

/// Tells the player that a part of the web build did not arrive.
pub fn tell_not_loaded() {
    app::in_root_scope(|| messages::error_toast(text::t("not-loaded")));
}
