use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::rules::{Rng, Seed};

/// No two of these look alike, and with no vowels they spell nothing.
const SYMBOLS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
const LENGTH: usize = 6;

/// The code of a private match. Reading one ignores case, spaces and hyphens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct InviteCode(String);

impl InviteCode {
    pub fn new(seed: Seed) -> Self {
        Self(draw_symbols("invite code", seed, LENGTH))
    }
}

pub(super) fn draw_symbols(purpose: &str, seed: Seed, length: usize) -> String {
    let mut rng = Rng::new(purpose, seed);
    (0..length).map(|_| char::from(SYMBOLS[rng.below(SYMBOLS.len())])).collect()
}

pub(super) fn read_symbols(text: &str) -> Option<String> {
    let code = text.replace(|c: char| c.is_whitespace() || c == '-', "").to_ascii_uppercase();
    code.bytes().all(|symbol| SYMBOLS.contains(&symbol)).then_some(code)
}

impl FromStr for InviteCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        read_symbols(text).filter(|code| code.len() == LENGTH).map(Self).ok_or(Refusal::UnknownCode)
    }
}

impl fmt::Display for InviteCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

text_form!(InviteCode);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        assert_eq!(" bc2-3df ".parse().map(|code: InviteCode| code.0), Ok("BC23DF".into()));
        for text in ["", "BC23D", "BC23DFG", "BC23D0", "BC23Ā"] {
            assert_eq!(text.parse::<InviteCode>(), Err(Refusal::UnknownCode), "{text}");
        }
    }
}
