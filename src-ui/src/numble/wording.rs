//! Numble's symbols, marks and refusals in words.

use mikla_core::{
    app::numble::Ending,
    marks::{Clue, Mark},
    numble::{Difficulty, Equation, Mode, Outcome, Refusal, Tip},
};

use crate::text::{minutes, t, t_count, t_with};

/// A symbol as it is printed.
pub fn glyph(symbol: char) -> char {
    match symbol {
        '-' => '−',
        '*' => '×',
        '/' => '÷',
        other => other,
    }
}

pub fn printed(equation: Equation) -> String {
    equation.to_string().chars().map(glyph).collect()
}

/// A symbol as it is said, with its mark if it has one.
pub fn spoken(symbol: char, mark: Option<Mark>) -> String {
    let name = match symbol {
        '+' => t("plus").into(),
        '-' => t("minus").into(),
        '*' => t("times").into(),
        '/' => t("divided-by").into(),
        '=' => t("equals").into(),
        digit => digit.to_string(),
    };
    match mark {
        None => name,
        Some(Mark::Correct) => format!("{name} {}", t("mark-correct")),
        Some(Mark::Present) => format!("{name} {}", t("mark-present")),
        Some(Mark::Absent) => format!("{name} {}", t("mark-absent")),
    }
}

/// One announcement for a whole guess, and for the end of the game if it came.
pub fn marked_row(row: usize, clues: &[Clue], ending: Option<Ending>) -> String {
    let clues: Vec<_> = clues.iter().map(|clue| spoken(clue.symbol, Some(clue.mark))).collect();
    let verdict = ending.map(verdict).unwrap_or_default();
    format!("{}: {}. {verdict}", t_with("row", &[("n", &(row + 1))]), clues.join(", "))
}

pub fn verdict(ending: Ending) -> String {
    let answers =
        Vec::from_iter([ending.answer].into_iter().chain(ending.twin).map(printed)).join(", ");
    let time =
        ending.time_ms.map(|ms| format!(" · {}", minutes((ms / 1000).into()))).unwrap_or_default();
    match ending.outcome {
        Outcome::Won { guesses } => {
            t_with("solved-in", &[("n", &guesses), ("of", &ending.rows())]) + &time
        }
        Outcome::Lost => t_with("answer-was", &[("answer", &answers)]),
    }
}

pub fn sprint_step(ending: Ending) -> String {
    if ending.outcome == Outcome::Lost {
        verdict(ending)
    } else {
        t_with("sprint-step", &[("answer", &printed(ending.answer))])
    }
}

pub fn headline(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won { guesses: 1 } => t("won-in-1"),
        Outcome::Won { guesses: 2 } => t("won-in-2"),
        Outcome::Won { guesses: 3 } => t("won-in-3"),
        Outcome::Won { guesses: 4 } => t("won-in-4"),
        Outcome::Won { guesses: 5 } => t("won-in-5"),
        Outcome::Won { .. } => t("won-in-6"),
        Outcome::Lost => t("lost"),
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => t("easy"),
        Difficulty::Medium => t("medium"),
        Difficulty::Hard => t("hard"),
    }
}

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Daily => t("daily").into(),
        Mode::Archive => t("archive").into(),
        Mode::Challenge => t("challenge").into(),
        Mode::Pro => t("pro").into(),
        Mode::ProArchive => format!("{} · {}", t("pro"), t("archive")),
        Mode::Duo => t("duo").into(),
        Mode::Target => t("target").into(),
        Mode::Sprint => t("sprint").into(),
        Mode::Practice(level) => format!("{} · {}", t("practice"), difficulty(level)),
    }
}

pub fn tip(tip: Tip) -> String {
    match tip {
        Tip::Left(count) => t_count("equations-left", count),
        Tip::Operator(symbol) => t_with("tip-operator", &[("symbol", &glyph(symbol))]),
        Tip::Tile { place, symbol } => {
            t_with("tip-tile", &[("tile", &(place + 1)), ("symbol", &symbol)])
        }
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Format => t("refusal-format").into(),
        Refusal::Range => t("refusal-range").into(),
        Refusal::ResultRange => t("refusal-result-range").into(),
        Refusal::OneEquals => t("refusal-one-equals").into(),
        Refusal::Operators => t("refusal-operators").into(),
        Refusal::MissingNumber => t("refusal-missing-number").into(),
        Refusal::LeadingZero => t("refusal-leading-zero").into(),
        Refusal::Division => t("refusal-division").into(),
        Refusal::Untrue => t("refusal-untrue").into(),
        Refusal::Repeated => t("refusal-repeated").into(),
        Refusal::Trivial => t("refusal-trivial").into(),
        Refusal::GameOver => t("refusal-game-over").into(),
        Refusal::MustKeep { symbol, tile } => {
            t_with("refusal-must-keep", &[("symbol", &glyph(symbol)), ("tile", &tile)])
        }
        Refusal::MustUse { symbol, times: 1 } => {
            t_with("refusal-must-use", &[("symbol", &glyph(symbol))])
        }
        Refusal::MustUse { symbol, times } => {
            let times = t_count("times-over", times as u32);
            t_with("refusal-must-repeat", &[("symbol", &glyph(symbol)), ("times", &times)])
        }
    }
}
