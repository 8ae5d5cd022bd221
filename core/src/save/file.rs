//! The save: all that a device keeps but the history.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Achievement, Boards, Drafts, Route, Settings, Summary, Unreadable,
    format::{self, FORMAT},
    games::{self, with_screens},
    hosting, online, reminder,
};
use crate::rules::lingo::WordLanguage;

/// The part of the save that one feature may change.
pub(crate) trait Section {
    fn of(save: &Save) -> &Self;

    /// The section, with the parts that the features share.
    fn split(save: &mut Save) -> (&mut Self, &mut Boards, &mut Drafts, &Settings, &Summary);
}

macro_rules! section {
    ($field:ident: $type:ty) => {
        impl Section for $type {
            fn of(save: &Save) -> &Self {
                &save.$field
            }

            fn split(
                save: &mut Save,
            ) -> (&mut Self, &mut Boards, &mut Drafts, &Settings, &Summary) {
                (
                    &mut save.$field,
                    &mut save.boards,
                    &mut save.drafts,
                    &save.settings,
                    &save.summary,
                )
            }
        }
    };
}

macro_rules! declare_save {
    ($($Game:ident $game:ident,)*) => {
        /// The settings, the open games and a summary of the finished ones.
        // Every section must be there: a garbled name is damage, not a section to start afresh.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct Save {
            format: u64,
            pub(crate) settings: Settings,
            #[serde(rename = "place")]
            pub(crate) route: Route,
            pub(crate) boards: Boards,
            #[serde(default, skip_serializing_if = "Drafts::is_empty")]
            pub(crate) drafts: Drafts,
            $(pub(crate) $game: games::$game::Saved,)*
            pub(crate) reminder: reminder::Saved,
            pub(crate) online: online::Saved,
            pub(crate) summary: Summary,
            pub(crate) achievements_seen: BTreeSet<Achievement>,
            pub(crate) hosting: hosting::Saved,
        }

        impl Default for Save {
            fn default() -> Self {
                Self {
                    format: FORMAT,
                    settings: Settings::default(),
                    route: Route::Home,
                    boards: Boards::default(),
                    drafts: Drafts::default(),
                    $($game: games::$game::Saved::default(),)*
                    reminder: reminder::Saved::default(),
                    online: online::Saved::default(),
                    summary: Summary::default(),
                    achievements_seen: BTreeSet::new(),
                    hosting: hosting::Saved::default(),
                }
            }
        }

        $(section!($game: games::$game::Saved);)*
    };
}
with_screens!(declare_save);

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
        self.numble.forget_screen();
    }

    /// Makes the app open at `route` as the player left it, as after a reload.
    pub fn resume_at(&mut self, route: Route) {
        self.route = route;
    }

    /// Where the app will open.
    pub fn route(&self) -> Route {
        self.route
    }

    /// Until the player chooses: those of their latest game, or else of the app's language.
    pub fn words(&self) -> WordLanguage {
        (self.settings.chosen_words.or(self.summary.latest_words()))
            .unwrap_or_else(|| WordLanguage::best_for(self.settings.language().code()))
    }

    pub fn reminder(&self) -> reminder::Choices {
        self.reminder.choices
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }
}
