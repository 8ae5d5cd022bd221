//! An achievement's picture and words, for Home and for the game that has just earned it.

use mikla_core::app::{Route, achievements::Achievement};

use super::icons;

/// Its icon, and the keys of its name and its note.
pub fn about(achievement: Achievement) -> (&'static str, &'static str, &'static str) {
    use Achievement::*;
    match achievement {
        AllRounder => (
            "M12 3.5l3.5 6h-7zM6.5 13.5a3.3 3.3 0 1 0 0 6.6 3.3 3.3 0 0 0 0-6.6zM14.5 14h6v6h-6z",
            "all-rounder",
            "all-rounder-note",
        ),
        FirstEquation => (icons::of_game(Route::Numble), "first-equation", "first-equation-note"),
        InTwo => (
            "M2.5 12C5 7.5 8.200 5.500 12 5.500s7 2 9.500 6.500c-2.500 4.500-5.700 6.500-9.500 6.500S5 16.500 2.500 12zM12 9.500a2.500 2.500 0 1 0 0 5 2.500 2.500 0 0 0 0-5z",
            "in-two",
            "in-two-note",
        ),
        OnTheLastRow => {
            ("M2.5 12.5h4L9 6l5 12 2.5-5.5h5", "on-the-last-row", "on-the-last-row-note")
        }
        WeekStreak => (icons::FLAME, "week-streak", "streak-note"),
        MonthStreak => (icons::CALENDAR, "month-streak", "streak-note"),
        HundredEquations => (
            "M2.5 9l2-1.5v9M8 10a2.5 2.5 0 0 1 5 0v4a2.5 2.5 0 0 1-5 0zM16.5 10a2.5 2.5 0 0 1 5 0v4a2.5 2.5 0 0 1-5 0z",
            "hundred-equations",
            "hundred-equations-note",
        ),
        Archivist => ("M3.5 5h17v4h-17zM5 9v10h14V9M10 13h4", "archivist", "archivist-note"),
        HardPractice => (
            "M3 9.5v5M6.5 6.5v11M6.5 12h11M17.5 6.500v11M21 9.5v5",
            "hard-practice",
            "hard-practice-note",
        ),
        ChallengeMet => (icons::FLAG, "challenge-met", "challenge-met-note"),
        FirstGrid => (
            "M12 3v3.5M12 17.500V21M3 12h3.5M17.500 12H21M5.500 5.500L8 8M16 16l2.5 2.5M5.500 18.500L8 16M16 8l2.5-2.5",
            "first-grid",
            "first-grid-note",
        ),
        EveryLevel => ("M3 20h4.5v-5H12v-5h4.500V5H21", "every-level", "every-level-note"),
        Aimbot => (icons::TARGET, "aimbot", "aimbot-note"),
        FirstWord => (icons::of_game(Route::Lingo), "first-word", "first-word-note"),
        EveryLength => ("M4 6.5h7M4 12h11.500M4 17.500h16", "every-length", "every-length-note"),
        LongRun => ("M13.5 3L5 13.500h6L10.500 21 19 10.500h-6z", "long-run", "long-run-note"),
        MatchWon => (icons::SWORDS, "match-won", "match-won-note"),
        TenMatches => (icons::TROPHY, "ten-matches", "ten-matches-note"),
    }
}
