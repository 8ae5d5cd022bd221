//! Export and import. Whatever takes time is in an Effect, for the host to run off the input path.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Context, Effect, Report};
use crate::save::{Export, ImportError, Merged, Play, Preferences, Snapshot};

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

/// What a file would add.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    pub numble: u32,
    pub bubble: u32,
    pub lingo: u32,
    pub boards: u32,
    /// Only a device on which no game was finished takes the file's settings.
    pub settings: bool,
    /// Results that are here already.
    pub known: u32,
}

impl Preview {
    pub fn adds_nothing(self) -> bool {
        self == Self { known: self.known, ..Self::default() }
    }
}

/// This device's games, ready to be written to a file or to meet one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holdings {
    snapshot: Snapshot,
    preferences: Preferences,
    date: NaiveDate,
}

/// A file that was read and merged, awaiting the player's word.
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

impl From<Outcome> for Report {
    fn from(outcome: Outcome) -> Self {
        Self::Transfer(outcome)
    }
}

impl Holdings {
    pub fn file_name(&self) -> String {
        format!("mikla-{}.json", self.date)
    }

    pub fn export(&self) -> String {
        Export { preferences: self.preferences, progress: self.snapshot.progress() }.write()
    }

    /// A host need read no more than one byte beyond [`crate::save::MAX_IMPORT_BYTES`].
    pub fn import(&self, file: &[u8]) -> Outcome {
        Outcome::Read(Export::read(file).map(|export| Box::new(self.meet(export))))
    }

    fn meet(&self, Export { preferences, progress }: Export) -> Import {
        let history = &self.snapshot.history;
        let known = progress.results.iter().filter(|r| history.get(r.id) == Some(r)).count() as u32;
        let merged = self.snapshot.merge(progress);
        let mut preview = Preview {
            boards: merged.new_boards.iter().count() as u32,
            settings: history.results().is_empty() && preferences != self.preferences,
            known,
            ..Preview::default()
        };
        for result in &merged.new_results {
            match result.play {
                Play::Numble { .. } => preview.numble += 1,
                Play::Bubble(_) => preview.bubble += 1,
                Play::Lingo(_) | Play::ServedLingo { .. } => preview.lingo += 1,
            }
        }
        Import { merged, preferences, preview }
    }
}

#[derive(Debug, Default)]
pub(super) enum Transfer {
    #[default]
    Idle,
    /// Until the history is read, an export would be short of it.
    Waiting(fn(Holdings) -> Effect),
    Busy,
    Previewing(Box<Import>),
    Refused(ImportError),
}

impl Transfer {
    /// Returns the games that the player has agreed to take in.
    pub fn update(&mut self, event: Event, context: &mut Context) -> Option<Merged> {
        if matches!(self, Self::Waiting(_) | Self::Busy) {
            return None;
        }
        match (event, std::mem::take(self)) {
            (Event::Export, _) => *self = Self::Waiting(Effect::Export),
            (Event::Import, _) => *self = Self::Waiting(Effect::Import),
            (Event::Confirm, Self::Previewing(import)) => {
                if import.preview.settings {
                    import.preferences.apply(&mut context.ledger.live.settings);
                }
                context.ledger.cue_when_settled(super::Cue::Transfer(Cue::Imported));
                return Some(import.merged);
            }
            (Event::Confirm | Event::Cancel, _) => {}
        }
        self.begin_if_ready(context);
        None
    }

    pub fn begin_if_ready(&mut self, context: &mut Context) {
        if let (Self::Waiting(effect), Some(snapshot)) = (&self, context.ledger.snapshot()) {
            let preferences = Preferences::of(&context.ledger.live.settings);
            context.effects.push(effect(Holdings {
                snapshot,
                preferences,
                date: context.now.date,
            }));
            *self = Self::Busy;
        }
    }

    pub fn report(&mut self, outcome: Outcome, context: &mut Context) {
        *self = Self::Idle;
        match outcome {
            Outcome::Cancelled => {}
            Outcome::Written => context.cue(super::Cue::Transfer(Cue::Exported)),
            Outcome::NotWritten => context.cue(super::Cue::Transfer(Cue::NotExported)),
            Outcome::Read(read) => *self = read.map_or_else(Self::Refused, Self::Previewing),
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
