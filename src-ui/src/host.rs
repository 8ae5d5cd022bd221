//! What the UI needs of the program that it runs in.

use mikla_core::app::{Event, Now, Route};

pub struct Host {
    /// Returns at once. The host keeps Events in order, and gives their Views to
    /// [`receive`](crate::receive).
    pub send: fn(Event, Now),
    /// The first View is on screen, so [`Event::Painted`] is due.
    pub painted: fn(),
    /// Plays buzzes and pauses, in milliseconds, on a phone whose web view cannot.
    pub haptics: Option<fn(&[u32])>,
    /// `None` in the app's window, which has no address bar.
    pub site: Option<&'static Site>,
}

/// What only the web build has.
pub struct Site {
    /// The route that the address bar names.
    pub route: fn() -> Route,
    pub address_of: fn(Route) -> String,
    /// Writes the code of what is on screen into the address bar, with the server that knows it.
    pub name_place: fn(Option<&str>, &str),
    pub licences: fn() -> String,
    /// Leads to [`register_the_rest`](crate::register_the_rest).
    pub load_the_rest: fn(),
    /// Whether the player closed the help, or began to type, before the wasm was ready.
    pub is_help_dismissed: fn() -> bool,
    pub is_installed: fn() -> bool,
    /// False if only the browser's own menu can install the page.
    pub install: fn() -> bool,
}
