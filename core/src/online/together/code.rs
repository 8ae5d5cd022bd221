use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    online::symbols::{draw_symbols, read_symbols},
    rules::{Refusal, Seed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyKind {
    Group,
    Room,
    Match,
    /// A room that each plays at their own pace.
    PacedRoom,
    /// What is left of a room that has closed.
    Report,
    Friendship,
}

impl PartyKind {
    pub const ALL: [Self; 6] =
        [Self::Group, Self::Room, Self::Match, Self::PacedRoom, Self::Report, Self::Friendship];

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Group => "group",
            Self::Room => "room",
            Self::Match => "match",
            Self::PacedRoom => "paced",
            Self::Report => "report",
            Self::Friendship => "friendship",
        }
    }

    /// It tells a group, any room and a match apart, and each from a link code.
    fn code_length(self) -> usize {
        match self {
            Self::Group => 7,
            Self::Room | Self::PacedRoom | Self::Report | Self::Friendship => 5,
            Self::Match => 6,
        }
    }

    /// How many one player can be in, beside the challenges that they have not accepted.
    pub fn limit(self) -> usize {
        match self {
            Self::Group => 30,
            Self::Room => 1,
            Self::Match | Self::Friendship => 50,
            Self::PacedRoom => 25,
            Self::Report => 1_000,
        }
    }
}

/// The code of a group, a room or an invitation to a match. Reading one ignores case, spaces and hyphens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct JoinCode {
    kind: PartyKind,
    symbols: String,
}

impl JoinCode {
    pub fn new(kind: PartyKind, seed: Seed) -> Self {
        Self { kind, symbols: draw_symbols("join code", seed, kind.code_length()) }
    }

    pub fn kind(&self) -> PartyKind {
        self.kind
    }
}

impl FromStr for JoinCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let symbols = read_symbols(text).ok_or(Refusal::UnknownCode)?;
        let kind = PartyKind::ALL.into_iter().find(|kind| kind.code_length() == symbols.len());
        Ok(Self { kind: kind.ok_or(Refusal::UnknownCode)?, symbols })
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.symbols)
    }
}

text_form!(JoinCode);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it_and_its_length_tells_its_kind() {
        assert_eq!(" bc2-3df ".parse::<JoinCode>().map(String::from), Ok("BC23DF".into()));
        for (text, kind) in [
            ("BC23DFG", PartyKind::Group),
            ("BC23D", PartyKind::Room),
            ("BC23DF", PartyKind::Match),
        ] {
            assert_eq!(text.parse().map(|code: JoinCode| code.kind()), Ok(kind));
        }
        for text in ["", "BC23", "BC23DFGH", "BC23D0", "BC23Ā"] {
            assert_eq!(text.parse::<JoinCode>(), Err(Refusal::UnknownCode), "{text}");
        }
    }
}
