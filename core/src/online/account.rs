//! One player on several devices.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Refusal,
    browser::{Browser, Platform},
    symbols::{draw_symbols, read_symbols},
};
use crate::rules::Seed;

pub const MAX_DEVICES: usize = 12;
/// How long a link code can be used.
pub const CODE_LIFE_MS: u64 = 10 * 60_000;

/// 38 bits: enough for ten minutes behind a rate limit.
const CODE_LENGTH: usize = 8;
/// 114 bits, so that even its hash gives nothing away.
const KEY_LENGTH: usize = 3 * CODE_LENGTH;

/// A link code or a recovery key. Reading one ignores case, spaces and hyphens. It is left out of
/// `Debug` output.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(String);

impl Secret {
    pub fn code(seed: Seed) -> Self {
        Self(draw_symbols("link code", seed, CODE_LENGTH))
    }

    pub fn key(seeds: [Seed; 3]) -> Self {
        Self(seeds.map(|seed| draw_symbols("recovery key", seed, CODE_LENGTH)).concat())
    }

    pub fn is_key(&self) -> bool {
        self.0.len() == KEY_LENGTH
    }
}

impl FromStr for Secret {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let symbols = read_symbols(text).filter(|s| matches!(s.len(), CODE_LENGTH | KEY_LENGTH));
        symbols.map(Self).ok_or(Refusal::UnknownCode)
    }
}

/// In groups of four.
impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = (0..self.0.len()).step_by(4).map(|at| &self.0[at..at + 4]).collect();
        f.write_str(&groups.join("-"))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

text_form!(Secret);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DeviceId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    pub id: DeviceId,
    pub platform: Platform,
    /// When it last came or went, in milliseconds since 1970.
    pub seen_ms: i64,
    pub online: bool,
    pub you: bool,
    /// Of the web build.
    pub browser: Option<Browser>,
}

/// What a player has who has linked a device or made a recovery key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Linked {
    /// Names the player's store of records. A position in one vault means nothing in another.
    pub vault: Seed,
    pub has_key: bool,
    pub devices: Vec<Device>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_is_read_as_people_type_it_and_never_logged() {
        let key = Secret::key([Seed(1), Seed(2), Seed(3)]);
        for secret in [Secret::code(Seed(1)), key] {
            let typed = format!(" {}\n", secret.to_string().to_lowercase().replace('-', " "));
            assert_eq!(typed.parse().as_ref(), Ok(&secret));
            assert!(!format!("{secret:?}").contains(&secret.to_string()[..4]));
        }
        for text in ["", "BC23DF", "BC23-DFG0", "BC23-DFĀ", "BC23-DFGH-J"] {
            assert_eq!(text.parse::<Secret>(), Err(Refusal::UnknownCode), "{text}");
        }
    }
}
