//! Mikla's screens. They draw the core's View and send it Events; they decide nothing.
//!
//! The app's window and the web build each give them a [`Host`], and [`register`] the screens.

mod app;
mod back;
mod clock;
mod frame;
mod guard;
mod guessing;
mod home;
mod hooks;
mod host;
mod lazy;
mod online;
mod other_tab;
mod player;
mod reminder;
mod root;
mod settings;
mod sound;
mod styles;
mod text;
mod updates;
mod web_view;
mod widgets;

pub mod bubble;
pub mod lingo;
pub mod numble;
pub mod together;

use mikla_core::app::Route;
use sycamore::prelude::*;

pub use crate::{
    app::{receive, send},
    clock::now,
    host::{Host, Site},
    lazy::{Component, Slot, register},
    other_tab::step_aside,
    root::{render_to_string, report_error, start, tell_not_loaded},
    text::{system_language, title_of},
};

/// Every screen. The web build names them one by one instead, so that a page loads only its own.
pub const SCREENS: &[(Route, Component)] = &[
    (Route::Home, HomeScreen),
    (Route::Numble, numble::Screen),
    (Route::Bubble, bubble::Screen),
    (Route::Lingo, lingo::Screen),
    (Route::Together, together::Screen),
];

/// Registers what no first screen needs.
pub fn register_the_rest() {
    register(Slot::Dialogs(Route::Home), home::HomeDialogs);
    register(Slot::Dialogs(Route::Numble), numble::Dialogs);
    register(Slot::Dialogs(Route::Lingo), lingo::Dialogs);
    register(Slot::Versus(Route::Lingo), lingo::Versus);
    register(Slot::Dialogs(Route::Bubble), bubble::Dialogs);
    register(Slot::Dialogs(Route::Together), together::Library);
    register(Slot::NewDuel, together::NewDuel);
    register(Slot::Privacy, online::Privacy);
    register(Slot::Terms, online::Terms);
    register(Slot::Import, settings::transfer::ImportDialog);
}

/// Registers the pages of groups and rooms.
pub fn register_parties() {
    register(Slot::Versus(Route::Together), together::Parties);
    register(Slot::Rooms, together::RoomLists);
}

/// Registers all but the screens, with what a browser cannot use.
pub fn register_for_app() {
    register_the_rest();
    register_parties();
    register(Slot::UpdateOffer, updates::UpdateOffer);
    register(Slot::Hosting, together::Hosting);
}

#[component]
pub fn HomeScreen() -> View {
    let cards = |home: ReadSignal<mikla_core::app::home::View>| {
        view! {
            numble::Card(home=home)
            bubble::Card(home=home)
            lingo::Card(home=home)
        }
    };
    let together = |home| view! { together::Card(home=home) };
    view! { home::Home(cards=cards, together=together) }
}
