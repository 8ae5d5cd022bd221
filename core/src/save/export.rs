//! The export file, as docs/export.md describes it.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Value, error::Category};

use super::{GameResult, Progress, Settings, Theme, encoding, format::EXPORT_FORMAT};
use crate::{save::Boards, texts::Language};

/// The largest file that is imported. 100,000 results take about a tenth of it.
pub const MAX_IMPORT_BYTES: usize = 256 << 20;
const APP: &str = "mikla";

/// Why a file was not imported. None of it is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum ImportError {
    #[error("the file could not be opened")]
    Unopened,
    #[error("the file is too large")]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("the file is not UTF-8 or UTF-16 text")]
    NotText,
    #[error("the file is not a Mikla export")]
    Foreign,
    #[error("the app or format entry is missing or altered")]
    Unlabelled,
    #[error("the file is from a newer release")]
    Newer,
    #[error("the file ends too soon")]
    CutShort,
    #[error("line {line} is damaged")]
    Damaged { line: usize },
    #[error("none of the file's games can have been played")]
    Impossible,
    #[error("the file is from Mikla's data folder, and is not an export")]
    DataFile,
}

/// The settings that belong to the player. Consent and reminders belong to a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Preferences {
    theme: Theme,
    colour_blind: bool,
    hard_mode: bool,
    sound: bool,
    language: Option<Language>,
}

impl Preferences {
    pub fn of(settings: &Settings) -> Self {
        let &Settings { theme, colour_blind, hard_mode, sound, .. } = settings;
        Self { theme, colour_blind, hard_mode, sound, language: settings.chosen_language }
    }

    pub fn apply(self, settings: &mut Settings) {
        settings.theme = self.theme;
        settings.colour_blind = self.colour_blind;
        settings.hard_mode = self.hard_mode;
        settings.sound = self.sound;
        settings.chosen_language = self.language;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Export {
    pub preferences: Preferences,
    pub progress: Progress,
}

/// Read first, since a newer release's body may have another form.
#[derive(Deserialize)]
struct Head {
    app: Option<Value>,
    format: Option<Value>,
    results: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Body {
    settings: Preferences,
    boards: Boards,
    results: Vec<GameResult>,
}

impl Export {
    /// A game on each line, so that a refusal's line number names one.
    pub fn write(&self) -> String {
        format!(
            "{{\n\"app\": \"{APP}\",\n\"format\": {EXPORT_FORMAT},\n\"settings\": {},\n\"boards\": [{}\n],\n\"results\": [{}\n]\n}}\n",
            json(&self.preferences),
            lines(self.progress.boards.iter()),
            lines(self.progress.results.iter()),
        )
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_IMPORT_BYTES {
            return Err(ImportError::TooLarge);
        }
        let text = encoding::decode(bytes).ok_or(ImportError::NotText)?;
        check_head(&text)?;
        let Body { settings, boards, results } = serde_json::from_str(&text).map_err(cause)?;
        Ok(Self { preferences: settings, progress: Progress { boards, results } })
    }
}

fn check_head(text: &str) -> Result<(), ImportError> {
    if text.is_empty() {
        return Err(ImportError::Empty);
    }
    // Only what has the marks of an export can be a damaged one.
    let has_key = |key| text.contains(&json(&key));
    let is_start_of_export = "{\n\"app\": \"mikla\"".starts_with(text.trim_start());
    let has_our_keys = has_key("app") && has_key(APP) || has_key("results") && has_key("boards");
    if !has_our_keys && !is_start_of_export {
        let is_ours = has_key("format") && (has_key("achievements_seen") || has_key("unix_ms"));
        return Err(if is_ours { ImportError::DataFile } else { ImportError::Foreign });
    }
    let head: Head = serde_json::from_str(text).map_err(cause)?;
    let is_ours = head.app.is_some_and(|app| app == APP);
    match head.format.and_then(|format| format.as_u64()).filter(|_| is_ours) {
        Some(1..=EXPORT_FORMAT) => Ok(()),
        Some(0) | None if head.results.is_some() => Err(ImportError::Unlabelled),
        Some(0) | None => Err(ImportError::Foreign),
        Some(_) => Err(ImportError::Newer),
    }
}

fn cause(error: serde_json::Error) -> ImportError {
    match error.classify() {
        Category::Eof => ImportError::CutShort,
        _ => ImportError::Damaged { line: error.line() },
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an export is plain data")
}

fn lines<T: Serialize>(items: impl Iterator<Item = T>) -> String {
    items.map(|item| format!("\n{}", json(&item))).collect::<Vec<_>>().join(",")
}
