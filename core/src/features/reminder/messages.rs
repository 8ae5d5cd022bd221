//! What goes into the reminder, and what comes out.

use std::convert::Infallible;

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use crate::{
    features::ServerInfo,
    online::push::Notification,
    save::reminder::{Choices, Saved},
};

pub(crate) type Context<'a> = crate::features::Context<'a, Saved, Infallible, Effect, Input<'a>>;

pub(crate) struct Input<'a> {
    pub is_hosting_in_tray: bool,
    pub server: ServerInfo<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Turn(bool),
    /// Minutes after midnight.
    SetTime(u16),
    /// The offer was seen, whatever came of it.
    Offered,
    Test,
    Tray(bool),
    StartAtLogin(bool),
    /// The answer to the question about slow matches, which sets both of the next.
    Matches(bool),
    Turns(bool),
    Deadlines(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Answered by [`Trouble::Refused`] if the answer is no.
    AskPermission,
    Notify(Notification),
    /// Replaces all that was scheduled before.
    Schedule(Vec<(NaiveDateTime, Notification)>),
    /// Shows the tray icon with this menu, or removes it.
    Tray(Option<TrayMenu>),
    StartAtLogin(bool),
    /// JSON with the server's `key`, and local `times`. Answered by [`Report::Subscribed`].
    Subscribe(String),
    Unsubscribe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrayMenu {
    pub open: &'static str,
    pub quit: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// The local time. Timers stop during sleep and know no time zone, so the clock is watched.
    Clock(NaiveDateTime),
    Trouble(Trouble),
    /// JSON with the browser's `subscription` and the `times` since 1970, or else nothing.
    Subscribed(String),
}

/// Why notifications do not come as they were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    /// With this and the next two, the switch goes back to off.
    Refused,
    NoTray,
    NoStartAtLogin,
    /// The browser has no Web Push for this page.
    NoPush,
    NotOnline,
    ServerSendsNone,
    /// The browser's push service failed, or the server does not send to it.
    NotSubscribed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub is_available: bool,
    pub choices: Choices,
    /// Show the offer with the next result.
    pub is_on_offer: bool,
    pub turns: bool,
    /// `None` in the app, which has no such warning.
    pub deadlines: Option<bool>,
    /// The player has yet to say whether this browser may notify them of matches.
    pub asks_about_matches: bool,
    /// The server can do that while the page is closed.
    pub has_push: bool,
    pub has_tray: bool,
    pub trouble: Option<Trouble>,
}
