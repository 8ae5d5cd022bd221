//! Numble's symbols, marks and refusals in words.

use mikla_core::{
    app::numble::{Cue, Ending},
    marks::{Clue, Mark},
    numble::{Edit, Equation, Refusal, Tip, Variant},
    puzzle::{Score, Source},
};

use crate::{
    text::{minutes, t, t_count, t_with},
    widgets::messages::error_toast,
};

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
    let verdict = ending.as_ref().map(verdict).unwrap_or_default();
    format!("{}: {}. {verdict}", t_with("row", &[("n", &(row + 1))]), clues.join(", "))
}

pub fn verdict(ending: &Ending) -> String {
    let time =
        ending.time_ms.map(|ms| format!(" · {}", minutes((ms / 1000).into()))).unwrap_or_default();
    match ending.score {
        Score::Guesses(guesses) => {
            t_with("solved-in", &[("n", &guesses), ("of", &ending.rows)]) + &time
        }
        _ => t_with("answer-was", &[("answer", &answers(ending))]),
    }
}

fn answers(ending: &Ending) -> String {
    Vec::from_iter(ending.answers.iter().copied().map(printed)).join(", ")
}

pub fn sprint_step(ending: &Ending) -> String {
    if ending.score.is_win() {
        t_with("sprint-step", &[("answer", &answers(ending))])
    } else {
        verdict(ending)
    }
}

pub fn headline(score: Score) -> &'static str {
    match score {
        Score::Guesses(1) => t("won-in-1"),
        Score::Guesses(2) => t("won-in-2"),
        Score::Guesses(3) => t("won-in-3"),
        Score::Guesses(4) => t("won-in-4"),
        Score::Guesses(5) => t("won-in-5"),
        Score::Guesses(_) => t("won-in-6"),
        _ => t("lost"),
    }
}

/// The puzzles that share their statistics.
pub fn category(variant: Variant, source: Option<Source>) -> String {
    let (name, is_classic) = (t(variant.key()), variant == Variant::Classic);
    let source = match source.unwrap_or(Source::Daily) {
        Source::Dealt if variant != variant.base() => return format!("{} · {name}", t("practice")),
        Source::Daily | Source::Dealt if !is_classic => return name.into(),
        Source::Daily => t("daily"),
        Source::Dealt => t("practice"),
        Source::Archive => t("archive"),
        Source::Challenge => t("challenge"),
    };
    if variant.base() == Variant::Classic { source.into() } else { format!("{name} · {source}") }
}

pub fn tell_of_mistake(cue: &Cue) {
    match *cue {
        Cue::Edited(Edit::EqualsBelongs { tile }) => {
            error_toast(t_with("equals-belongs", &[("tile", &tile)]))
        }
        Cue::Refused(why) => error_toast(refusal(why)),
        _ => {}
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
