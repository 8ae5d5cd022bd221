//! The save: all that a device keeps but the history.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::{
    Achievement, Route, Settings, Summary, Unreadable,
    format::{self, FORMAT},
    games::{self, with_screens},
    hosting, online, reminder,
};
use crate::rules::numble::Boards;

/// The part of the save that one feature may change.
pub(crate) trait Section {
    fn of(save: &Save) -> &Self;

    /// The section, with the parts that every feature may read.
    fn split(save: &mut Save) -> (&mut Self, &Settings, &Summary);
}

macro_rules! section {
    ($field:ident: $type:ty) => {
        impl Section for $type {
            fn of(save: &Save) -> &Self {
                &save.$field
            }

            fn split(save: &mut Save) -> (&mut Self, &Settings, &Summary) {
                (&mut save.$field, &save.settings, &save.summary)
            }
        }
    };
}

macro_rules! declare_save {
    ($($Game:ident $game:ident $($default:ident)?,)*) => {
        /// The settings, the open games and a summary of the finished ones.
        // Every section must be there: a garbled name is damage, not a section to start afresh.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct Save {
            format: u64,
            pub(crate) settings: Settings,
            #[serde(rename = "place", serialize_with = "as_released")]
            pub(crate) route: Route,
            $($(#[serde($default)])? pub(crate) $game: games::$game::Saved,)*
            pub(crate) reminder: reminder::Saved,
            pub(crate) online: online::Saved,
            pub(crate) summary: Summary,
            achievements_seen: BTreeSet<Achievement>,
            #[serde(default)]
            newer_achievements_seen: BTreeSet<Achievement>,
            #[serde(default)]
            pub(crate) hosting: hosting::Saved,
        }

        impl Default for Save {
            fn default() -> Self {
                Self {
                    format: FORMAT,
                    settings: Settings::default(),
                    route: Route::Home,
                    $($game: games::$game::Saved::default(),)*
                    reminder: reminder::Saved::default(),
                    online: online::Saved::default(),
                    summary: Summary::default(),
                    achievements_seen: BTreeSet::new(),
                    newer_achievements_seen: BTreeSet::new(),
                    hosting: hosting::Saved::default(),
                }
            }
        }

        $(section!($game: games::$game::Saved);)*
    };
}
with_screens!(declare_save);

/// Release 0.1.0 would take a save with any other route for a damaged one.
fn as_released<S: Serializer>(route: &Route, serializer: S) -> Result<S::Ok, S::Error> {
    (if *route == Route::Together { &Route::Home } else { route }).serialize(serializer)
}
section!(reminder: reminder::Saved);
section!(online: online::Saved);
section!(hosting: hosting::Saved);

impl Save {
    /// As [`parse`](Self::parse), for a host that keeps the save as a JSON value.
    pub fn read(json: Value) -> Result<Self, Unreadable> {
        Self::parse(&json.to_string())
    }

    /// Reads a save of this release or of an earlier one.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        Ok(Self { format: FORMAT, ..serde_json::from_str(&format::migrate(text)?)? })
    }

    /// Makes the app open at `route` as a link or a bookmark does, which means today's puzzle.
    pub fn start_at(&mut self, route: Route) {
        self.resume_at(route);
        self.numble.shown = Default::default();
    }

    /// Makes the app open at `route` as the player left it, as after a reload.
    pub fn resume_at(&mut self, route: Route) {
        self.route = route;
    }

    /// Where the app will open.
    pub fn route(&self) -> Route {
        self.route
    }

    /// The boards from which sync picks those to send.
    pub(crate) fn synced_boards(&self) -> Boards {
        self.numble.boards.clone()
    }

    pub(crate) fn achievements_seen(&self) -> BTreeSet<Achievement> {
        &self.achievements_seen | &self.newer_achievements_seen
    }

    pub(crate) fn see(&mut self, achievement: Achievement) {
        match achievement.is_newer() {
            true => self.newer_achievements_seen.insert(achievement),
            false => self.achievements_seen.insert(achievement),
        };
    }

    pub fn reminder(&self) -> reminder::Choices {
        self.reminder.choices
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }
}
