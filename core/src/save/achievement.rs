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
