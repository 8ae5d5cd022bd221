//! The version of the stored form, and the migrations from each earlier one.

use std::borrow::Cow;

use serde::Deserialize;

/// Rewrites the JSON of a save in the next format.
type Migration = fn(&str) -> serde_json::Result<String>;

/// The first takes format 1 to 2, and so on. A release that changes the meaning or the shape of a
/// field adds one. A new field needs only a default.
///
/// Results are never migrated: the history is only appended to, so their old forms stay readable.
const MIGRATIONS: &[Migration] = &[super::migration::to_format_2];

/// The version of the save.
pub(super) const FORMAT: u64 = 1 + MIGRATIONS.len() as u64;
/// The version of the history's header. Newer kinds of result are appended under it too.
pub(super) const LOG_FORMAT: u64 = 1;
/// The version of an export.
pub(super) const EXPORT_FORMAT: u64 = 3;

/// Why a file was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("the file is from a newer release")]
    Newer,
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// The format that a JSON object names, unless it is above `newest`.
pub(super) fn of(json: &str, newest: u64) -> Result<u64, Unreadable> {
    #[derive(Deserialize)]
    struct Head {
        format: Option<u64>,
    }
    match serde_json::from_str::<Head>(json)?.format {
        Some(0) | None => Err(Unreadable::Damaged("it names no format".into())),
        Some(format) if format <= newest => Ok(format),
        Some(_) => Err(Unreadable::Newer),
    }
}

/// A save of any readable format, in the current one.
pub(super) fn migrate(json: &str) -> Result<Cow<'_, str>, Unreadable> {
    run(MIGRATIONS, of(json, FORMAT)?, json)
}

fn run<'a>(chain: &[Migration], format: u64, json: &'a str) -> Result<Cow<'a, str>, Unreadable> {
    let mut steps = chain.iter().skip(format as usize - 1);
    Ok(steps.try_fold(json.into(), |json: Cow<str>, step| step(&json).map(Cow::from))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_goes_through_the_migrations_after_its_format_in_order() {
        let chain: [Migration; 2] = [|json| Ok(format!("{json}2")), |json| Ok(format!("{json}3"))];
        let migrated = [1, 2, 3].map(|format| run(&chain, format, "v").unwrap());
        assert_eq!(migrated, ["v23", "v3", "v"]);
    }
}
