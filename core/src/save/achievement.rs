use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Achievement {
    AllRounder,
    FirstEquation,
    InTwo,
    OnTheLastRow,
    WeekStreak,
    MonthStreak,
    HundredEquations,
    Archivist,
    HardPractice,
    ChallengeMet,
    FirstGrid,
    EveryLevel,
    Aimbot,
    FirstWord,
    EveryLength,
    LongRun,
    MatchWon,
    TenMatches,
}

impl Achievement {
    /// Release 0.1.0 cannot read its name.
    pub(crate) fn is_newer(self) -> bool {
        self > Self::LongRun
    }
}
