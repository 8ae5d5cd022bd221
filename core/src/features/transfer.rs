//! Export and import. Whatever takes time is in an Effect, for the host to run off the input path.

use serde::{Deserialize, Serialize};

use super::Now;
use crate::save::{
    Export, ImportError, Merged, Preferences, Route, Settings, Snapshot, games::with_games,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Export,
    /// Choose a file, and see what it would add.
    Import,
    Confirm,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Exported,
    NotExported,
    Imported,
}

/// What is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    /// A file is being chosen, read or written.
    Busy,
    Preview(Preview),
    Refused(ImportError),
}

macro_rules! declare_preview {
    ($($Game:ident $game:ident,)*) => {
        /// What a file would add: the results of each game, and more.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub struct Preview {
            $(pub $game: u32,)*
            pub boards: u32,
            /// Lessons that are new or changed, and those that were deleted on the other device.
            pub lessons: u32,
            pub deleted_lessons: u32,
            /// Only a device on which no game was finished takes the file's settings.
            pub settings: bool,
            /// Results that are here already.
            pub known: u32,
            /// Games that are left out because play cannot produce them.
            pub impossible: u32,
            /// Games that are left out because of their dates.
            pub misdated: u32,
        }

        impl Preview {
            /// The new results of each game.
            pub fn results(self) -> impl Iterator<Item = (Route, u32)> {
                [$((Route::$Game, self.$game),)*].into_iter()
            }

            fn count(&mut self, game: Route) {
                match game {
                    $(Route::$Game => self.$game += 1,)*
                    Route::Home | Route::Together => {}
                }
            }
        }
    };
}
with_games!(declare_preview);

impl Preview {
    pub fn adds_nothing(self) -> bool {
        let Self { known, impossible, misdated, .. } = self;
        self == Self { known, impossible, misdated, ..Self::default() }
    }
}

/// This device's games, ready to be written to a file or merged with one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerData {
    snapshot: Snapshot,
    preferences: Preferences,
    now: Now,
}

/// A file that was read and merged, and waits for the player to confirm it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    merged: Merged,
    preferences: Preferences,
    preview: Preview,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player chose no file.
    Cancelled,
    Written,
    NotWritten,
    Read(Result<Box<Import>, ImportError>),
}

impl PlayerData {
    pub(crate) fn new(snapshot: Snapshot, settings: &Settings, now: Now) -> Self {
        Self { snapshot, preferences: Preferences::of(settings), now }
    }

    pub fn file_name(&self) -> String {
        format!("mikla-{}.json", self.now.date)
    }

    pub fn export(&self) -> String {
        Export { preferences: self.preferences, progress: self.snapshot.progress() }.write()
    }

    /// A host need read no more than one byte beyond [`crate::save::MAX_IMPORT_BYTES`].
    pub fn import(&self, file: &[u8]) -> Outcome {
        Outcome::Read(Export::read(file).and_then(|export| self.merge(export)).map(Box::new))
    }

    fn merge(&self, export: Export) -> Result<Import, ImportError> {
        let Export { preferences, mut progress } = export;
        let left_out = progress.keep_possible(self.now.unix_ms);
        if left_out.impossible > 0 && progress == Default::default() {
            return Err(ImportError::Impossible);
        }
        let history = &self.snapshot.history;
        let known = progress.results.iter().filter(|r| history.get(r.id) == Some(r)).count() as u32;
        let merged = self.snapshot.merge(progress);
        let lessons = merged.history.lessons().filter(|it| history.get(it.0).is_none()).count();
        let deleted_lessons =
            history.lessons().filter(|it| merged.history.is_deleted(it.0)).count();
        let mut preview = Preview {
            lessons: lessons as u32,
            deleted_lessons: deleted_lessons as u32,
            boards: merged.new_boards.iter().count() as u32,
            settings: history.results().is_empty() && preferences != self.preferences,
            known,
            impossible: left_out.impossible,
            misdated: left_out.misdated,
            ..Preview::default()
        };
        for game in merged.new_results.iter().filter_map(|it| it.play.game()) {
            preview.count(game);
        }
        Ok(Import { merged, preferences, preview })
    }
}

pub(crate) enum Effect {
    Export(PlayerData),
    Import(PlayerData),
}

/// An import that the player has confirmed.
pub(crate) struct Confirmed {
    pub merged: Merged,
    pub preferences: Option<Preferences>,
}

#[derive(Debug, Default)]
pub(crate) enum Transfer {
    #[default]
    Idle,
    /// For the history to be read, since an export would otherwise lack it.
    Waiting(fn(PlayerData) -> Effect),
    Busy,
    Previewing(Box<Import>),
    Refused(ImportError),
}

impl Transfer {
    pub fn update(&mut self, event: Event) -> Option<Confirmed> {
        if matches!(self, Self::Waiting(_) | Self::Busy) {
            return None;
        }
        match (event, std::mem::take(self)) {
            (Event::Export, _) => *self = Self::Waiting(Effect::Export),
            (Event::Import, _) => *self = Self::Waiting(Effect::Import),
            (Event::Confirm, Self::Previewing(import)) => {
                let preferences = import.preview.settings.then_some(import.preferences);
                return Some(Confirmed { merged: import.merged, preferences });
            }
            (Event::Confirm | Event::Cancel, _) => {}
        }
        None
    }

    /// Starts the transfer that is waiting, if `data` is ready.
    pub fn start(&mut self, data: impl FnOnce() -> Option<PlayerData>) -> Option<Effect> {
        let Self::Waiting(effect) = self else { return None };
        let effect = effect(data()?);
        *self = Self::Busy;
        Some(effect)
    }

    pub fn report(&mut self, outcome: Outcome) -> Option<Cue> {
        *self = Self::Idle;
        match outcome {
            Outcome::Cancelled => None,
            Outcome::Written => Some(Cue::Exported),
            Outcome::NotWritten => Some(Cue::NotExported),
            Outcome::Read(read) => {
                *self = read.map_or_else(Self::Refused, Self::Previewing);
                None
            }
        }
    }

    pub fn view(&self) -> Option<View> {
        match self {
            Self::Idle => None,
            Self::Waiting(_) | Self::Busy => Some(View::Busy),
            Self::Previewing(import) => Some(View::Preview(import.preview)),
            Self::Refused(error) => Some(View::Refused(*error)),
        }
    }
}
