use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    online::invitation::{draw_symbols, read_symbols},
    rules::{Refusal, Seed},
};

/// With those of invitations and link codes, each length is one kind's alone.
const GROUP_SYMBOLS: usize = 7;
const ROOM_SYMBOLS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyKind {
    Group,
    Room,
    Match,
}

impl PartyKind {
    pub const ALL: [Self; 3] = [Self::Group, Self::Room, Self::Match];

    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Group => "group",
            Self::Room => "room",
            Self::Match => "match",
        }
    }

    /// How many one player can be in.
    pub fn limit(self) -> usize {
        match self {
            Self::Group => 30,
            Self::Room => 1,
            Self::Match => 50,
        }
    }
}

/// The code of a group or a room. Reading one ignores case, spaces and hyphens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct JoinCode(String);

impl JoinCode {
    pub(super) fn for_group(seed: Seed) -> Self {
        Self(draw_symbols("group code", seed, GROUP_SYMBOLS))
    }

    pub(super) fn for_room(seed: Seed) -> Self {
        Self(draw_symbols("room code", seed, ROOM_SYMBOLS))
    }

    pub fn kind(&self) -> PartyKind {
        if self.0.len() == GROUP_SYMBOLS { PartyKind::Group } else { PartyKind::Room }
    }
}

impl FromStr for JoinCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let code = read_symbols(text).filter(|it| matches!(it.len(), GROUP_SYMBOLS | ROOM_SYMBOLS));
        code.map(Self).ok_or(Refusal::UnknownCode)
    }
}

impl fmt::Display for JoinCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

text_form!(JoinCode);
