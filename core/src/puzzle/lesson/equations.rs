//! An equation as a teacher writes it: with any signs, and perhaps with no result.

use crate::{
    puzzle::{RoundSetup, Ruleset},
    rules::numble::{Equation, Refusal, Variant, plain_text},
};

pub(crate) fn read(text: &str) -> Result<RoundSetup, Refusal> {
    // `1 7 x 8` is not 17 × 8.
    let parts = Vec::from_iter(text.split_whitespace());
    if parts.windows(2).any(|two| two[0].ends_with(is_digit) && two[1].starts_with(is_digit)) {
        return Err(Refusal::MissingOperator);
    }
    let plain = without_blank(text);
    let answer = match plain.split_once('=') {
        None => Equation::worked_out(&plain),
        Some((result, left)) if is_number(result) => format!("{left}={result}").parse(),
        Some(_) => plain.parse(),
    }?;
    Ok(RoundSetup::new(Ruleset::Numble(Variant::in_lesson(answer)), Some(answer.to_string())))
}

/// Whether it is meant as one, true or not.
pub(super) fn looks_like_one(text: &str) -> bool {
    let plain = plain_text(text);
    plain.contains(is_digit)
        && plain.contains(['+', '-', '*', '/', '=', '²', '³'])
        && !plain.contains(char::is_alphabetic)
}

pub(super) fn lacks_result(text: &str) -> bool {
    looks_like_one(text) && !without_blank(text).contains('=')
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_digit)
}

/// One of the signs, alone.
pub(super) fn is_sign(text: &str) -> bool {
    matches!(plain_text(text).as_str(), "+" | "-" | "*" | "/" | "=")
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

/// Drops a worksheet's `= ___`, and what a spreadsheet puts before a formula or a text.
fn without_blank(text: &str) -> String {
    let plain = plain_text(text);
    let plain =
        plain.trim_start_matches(['\'', '=']).trim_end_matches(['?', '_', '.', '…', '□', '☐']);
    plain.strip_suffix('=').unwrap_or(plain).into()
}
