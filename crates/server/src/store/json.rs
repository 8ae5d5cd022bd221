//! The JSON in `matches`, `gatherings`, `room_seats`, `saves`, `push_plans`, `mail` and `devices`, and its format number.
//!
//! An object names its format in the field `format`. JSON without that field is format 1, so a later
//! format of any value is an object with a higher number.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

const FORMAT: u64 = 1;
/// How [`to_versioned_json`] begins, which spares most rows a second pass.
const CURRENT_PREFIX: &[u8] = br#"{"format":1,"#;

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it has format {0}, of a newer release")]
    Newer(u64),
    #[error(transparent)]
    Damaged(#[from] serde_json::Error),
}

#[derive(Serialize)]
struct Versioned<T> {
    format: u64,
    #[serde(flatten)]
    value: T,
}

/// For a value that is not a struct, and so has no room for the field.
pub fn to_json(value: &impl Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

pub fn to_versioned_json(value: &impl Serialize) -> sqlx::Result<String> {
    to_json(&Versioned { format: FORMAT, value })
}

pub fn from_json<T: DeserializeOwned>(json: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    if json.starts_with(b"{")
        && !json.starts_with(CURRENT_PREFIX)
        && let Ok(Header { format }) = serde_json::from_slice(json)
        && format > FORMAT
    {
        return Err(Unreadable::Newer(format));
    }
    Ok(serde_json::from_slice(json)?)
}

#[cfg(test)]
mod tests {
    use mikla_core::online::referee::Solo;

    use super::*;

    #[test]
    fn what_is_written_names_its_format() {
        let json = to_versioned_json(&Solo::default()).unwrap();
        assert!(json.as_bytes().starts_with(CURRENT_PREFIX));
        assert_eq!(from_json::<Solo>(json.as_bytes()).unwrap(), Solo::default());
    }

    #[test]
    fn a_newer_format_is_not_read_even_if_its_fields_fit() {
        let read = |json: &str| from_json::<Solo>(json.as_bytes());
        assert!(read(r#"{"decks":{},"run":null,"turn":0}"#).is_ok());
        let newer = read(r#"{"decks":{},"run":null,"turn":0,"format":12}"#);
        assert!(matches!(newer, Err(Unreadable::Newer(12))));
        assert!(matches!(read(r#"{"format":1,"decks":{}"#), Err(Unreadable::Damaged(_))));
    }
}
