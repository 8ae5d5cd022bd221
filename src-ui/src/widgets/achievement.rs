//! An achievement's picture and words, for Home and for the game that has just earned it.

use mikla_core::{
    app::{Route, achievements::Achievement},
    texts,
};

use super::icons;

/// Its icon, its name and its note.
pub fn about(achievement: Achievement) -> (&'static str, texts::Text, texts::Text) {
    use Achievement::*;
    match achievement {
        AllRounder => (
            "M12 3.5l3.5 6h-7zM6.5 13.5a3.3 3.3 0 1 0 0 6.6 3.3 3.3 0 0 0 0-6.6zM14.5 14h6v6h-6z",
            texts::ALL_ROUNDER,
            texts::ALL_ROUNDER_NOTE,
        ),
        FirstEquation => {
            (icons::of_game(Route::Numble), texts::FIRST_EQUATION, texts::FIRST_EQUATION_NOTE)
        }
        InTwo => (
            "M2.5 12C5 7.5 8.200 5.500 12 5.500s7 2 9.500 6.500c-2.500 4.500-5.700 6.500-9.500 6.500S5 16.500 2.500 12zM12 9.500a2.500 2.500 0 1 0 0 5 2.500 2.500 0 0 0 0-5z",
            texts::IN_TWO,
            texts::IN_TWO_NOTE,
        ),
        OnTheLastRow => {
            ("M2.5 12.5h4L9 6l5 12 2.5-5.5h5", texts::ON_THE_LAST_ROW, texts::ON_THE_LAST_ROW_NOTE)
        }
        WeekStreak => (icons::FLAME, texts::WEEK_STREAK, texts::STREAK_NOTE),
        MonthStreak => (icons::CALENDAR, texts::MONTH_STREAK, texts::STREAK_NOTE),
        HundredEquations => (
            "M2.5 9l2-1.5v9M8 10a2.5 2.5 0 0 1 5 0v4a2.5 2.5 0 0 1-5 0zM16.5 10a2.5 2.5 0 0 1 5 0v4a2.5 2.5 0 0 1-5 0z",
            texts::HUNDRED_EQUATIONS,
            texts::HUNDRED_EQUATIONS_NOTE,
        ),
        Archivist => {
            ("M3.5 5h17v4h-17zM5 9v10h14V9M10 13h4", texts::ARCHIVIST, texts::ARCHIVIST_NOTE)
        }
        HardPractice => (
            "M3 9.5v5M6.5 6.5v11M6.5 12h11M17.5 6.500v11M21 9.5v5",
            texts::HARD_PRACTICE,
            texts::HARD_PRACTICE_NOTE,
        ),
        ChallengeMet => (icons::FLAG, texts::CHALLENGE_MET, texts::CHALLENGE_MET_NOTE),
        FirstGrid => (
            "M12 3v3.5M12 17.500V21M3 12h3.5M17.500 12H21M5.500 5.500L8 8M16 16l2.5 2.5M5.500 18.500L8 16M16 8l2.5-2.5",
            texts::FIRST_GRID,
            texts::FIRST_GRID_NOTE,
        ),
        EveryLevel => {
            ("M3 20h4.5v-5H12v-5h4.500V5H21", texts::EVERY_LEVEL, texts::EVERY_LEVEL_NOTE)
        }
        Aimbot => (icons::TARGET, texts::AIMBOT, texts::AIMBOT_NOTE),
        FirstWord => (icons::of_game(Route::Lingo), texts::FIRST_WORD, texts::FIRST_WORD_NOTE),
        EveryLength => {
            ("M4 6.5h7M4 12h11.500M4 17.500h16", texts::EVERY_LENGTH, texts::EVERY_LENGTH_NOTE)
        }
        LongRun => {
            ("M13.5 3L5 13.500h6L10.500 21 19 10.500h-6z", texts::LONG_RUN, texts::LONG_RUN_NOTE)
        }
        MatchWon => (icons::SWORDS, texts::MATCH_WON, texts::MATCH_WON_NOTE),
        TenMatches => (icons::TROPHY, texts::TEN_MATCHES, texts::TEN_MATCHES_NOTE),
    }
}
