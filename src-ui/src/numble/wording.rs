//! Numble's symbols, marks and refusals in words.

use mikla_core::{
    app::numble::{Cue, Ending},
    guessing::Tip,
    marks::{Clue, Mark},
    numble::{Edit, Refusal, Variant},
    puzzle::{Score, Source},
    texts,
};

use crate::{
    guessing::wording::{self, printed, unused_clue},
    text::{minutes, t, t_count, t_with, variant_name},
    widgets::messages::error_toast,
};

/// A symbol as it is said, with its mark if it has one.
pub fn spoken(symbol: char, mark: Option<Mark>) -> String {
    let name = match symbol {
        '+' => t(texts::PLUS).into(),
        '-' => t(texts::MINUS).into(),
        '*' => t(texts::TIMES).into(),
        '/' => t(texts::DIVIDED_BY).into(),
        '=' => t(texts::EQUALS).into(),
        '(' => t(texts::OPEN_BRACKET).into(),
        ')' => t(texts::CLOSE_BRACKET).into(),
        '²' => t(texts::SQUARED).into(),
        '³' => t(texts::CUBED).into(),
        digit => digit.to_string(),
    };
    match mark {
        None => name,
        Some(Mark::Correct) => format!("{name} {}", t(texts::MARK_CORRECT)),
        Some(Mark::Present) => format!("{name} {}", t(texts::MARK_PRESENT)),
        Some(Mark::Absent) => format!("{name} {}", t(texts::MARK_ABSENT)),
    }
}

/// One announcement for a whole guess, and for the end of the game if it came.
pub fn marked_row(row: usize, clues: &[Clue], ending: Option<Ending>) -> String {
    let clues: Vec<_> = clues.iter().map(|clue| spoken(clue.symbol, Some(clue.mark))).collect();
    let verdict = ending.as_ref().map(verdict).unwrap_or_default();
    format!("{}: {}. {verdict}", t_with(texts::ROW, &[("n", &(row + 1))]), clues.join(", "))
}

pub fn verdict(ending: &Ending) -> String {
    let time =
        ending.time_ms.map(|ms| format!(" · {}", minutes((ms / 1000).into()))).unwrap_or_default();
    match ending.score {
        Score::Guesses(guesses) => {
            t_with(texts::SOLVED_IN, &[("n", &guesses), ("of", &ending.rows)]) + &time
        }
        _ => t_with(texts::ANSWER_WAS, &[("answer", &answers(ending))]),
    }
}

pub fn answers(ending: &Ending) -> String {
    Vec::from_iter(ending.answers.iter().map(|it| printed(&it.to_string()))).join(", ")
}

pub fn sprint_step(ending: &Ending) -> String {
    if ending.score.is_win() {
        t_with(texts::SPRINT_STEP, &[("answer", &answers(ending))])
    } else {
        verdict(ending)
    }
}

pub fn headline(score: Score) -> &'static str {
    match score {
        Score::Guesses(1) => t(texts::WON_IN_1),
        Score::Guesses(2) => t(texts::WON_IN_2),
        Score::Guesses(3) => t(texts::WON_IN_3),
        Score::Guesses(4) => t(texts::WON_IN_4),
        Score::Guesses(5) => t(texts::WON_IN_5),
        Score::Guesses(_) => t(texts::WON_IN_6),
        _ => t(texts::LOST),
    }
}

/// The puzzles that share their statistics.
pub fn category(variant: Variant, source: Option<Source>) -> String {
    let (name, is_classic) = (variant_name(variant), variant == Variant::Classic);
    let source = match source.unwrap_or(Source::Daily) {
        Source::Dealt if variant != variant.base() => {
            return format!("{} · {name}", t(texts::PRACTICE));
        }
        Source::Daily if !is_classic => return name.into(),
        Source::Dealt if !variant.has_daily() => return name.into(),
        Source::Daily => t(texts::DAILY),
        Source::Dealt => t(texts::PRACTICE),
        Source::Archive => t(texts::ARCHIVE),
        Source::Challenge => t(texts::CHALLENGE),
        Source::Room => t(texts::ROOM_PAST),
    };
    if variant.base() == Variant::Classic { source.into() } else { format!("{name} · {source}") }
}

pub fn tell_of_mistake(cue: &Cue) {
    match *cue {
        Cue::Edited(Edit::EqualsBelongs { tile }) => {
            error_toast(t_with(texts::EQUALS_BELONGS, &[("tile", &tile)]))
        }
        Cue::Refused(why) => error_toast(refusal(why)),
        _ => {}
    }
}

pub fn tip(tip: Tip) -> String {
    wording::tip(tip, texts::EQUATIONS_LEFT)
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Incomplete => t(texts::REFUSAL_INCOMPLETE).into(),
        Refusal::Misfit => t(texts::REFUSAL_MISFIT).into(),
        Refusal::Tiles { has, needs } => {
            t_with(texts::REFUSAL_TILES, &[("has", &has), ("needs", &needs)])
        }
        Refusal::TooLong => t(texts::REFUSAL_TOO_LONG).into(),
        Refusal::Symbol => t(texts::REFUSAL_SYMBOL).into(),
        Refusal::OnlyInMaxi => t(texts::REFUSAL_ONLY_IN_MAXI).into(),
        Refusal::Negative => t(texts::REFUSAL_NEGATIVE).into(),
        Refusal::MissingOperator => t(texts::REFUSAL_MISSING_OPERATOR).into(),
        Refusal::Brackets => t(texts::REFUSAL_BRACKETS).into(),
        Refusal::Power => t(texts::REFUSAL_POWER).into(),
        Refusal::Padded => t(texts::REFUSAL_PADDED).into(),
        Refusal::Range => t(texts::REFUSAL_RANGE).into(),
        Refusal::ResultRange => t(texts::REFUSAL_RESULT_RANGE).into(),
        Refusal::OneEquals => t(texts::REFUSAL_ONE_EQUALS).into(),
        Refusal::Operators { most } => t_count(texts::REFUSAL_OPERATORS, most as u32),
        Refusal::MissingNumber => t(texts::REFUSAL_MISSING_NUMBER).into(),
        Refusal::LeadingZero => t(texts::REFUSAL_LEADING_ZERO).into(),
        Refusal::Division => t(texts::REFUSAL_DIVISION).into(),
        Refusal::Untrue => t(texts::REFUSAL_UNTRUE).into(),
        Refusal::Repeated => t(texts::REFUSAL_REPEATED).into(),
        Refusal::Trivial => t(texts::REFUSAL_TRIVIAL).into(),
        Refusal::GameOver => t(texts::REFUSAL_GAME_OVER).into(),
        Refusal::Hard(clue) => unused_clue(clue),
    }
}
