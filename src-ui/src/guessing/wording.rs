//! Symbols, hints and hard mode in words.

use mikla_core::{
    guessing::{Tip, UnusedClue},
    lingo::capital,
    texts::{self, Plural},
};

use crate::text::{number, t_count, t_with};

/// A symbol as it is printed.
pub fn glyph(symbol: char) -> char {
    match symbol {
        '-' => '−',
        '*' => '×',
        '/' => '÷',
        other => capital(other),
    }
}

pub fn printed(row: &str) -> String {
    row.chars().map(glyph).collect()
}

/// `left` counts equations or words.
pub fn tip(tip: Tip, left: Plural) -> String {
    match tip {
        Tip::Left(count) => t_count(left, count),
        Tip::About(count) => t_with(texts::TIP_ABOUT, &[("n", &number(count))]),
        Tip::Uses(symbol) => t_with(texts::TIP_USES, &[("symbol", &glyph(symbol))]),
        Tip::Tile { place, symbol } => {
            t_with(texts::TIP_TILE, &[("tile", &(place + 1)), ("symbol", &glyph(symbol))])
        }
    }
}

pub fn unused_clue(clue: UnusedClue) -> String {
    match clue {
        UnusedClue::MustKeep { symbol, tile } => {
            t_with(texts::REFUSAL_MUST_KEEP, &[("symbol", &glyph(symbol)), ("tile", &tile)])
        }
        UnusedClue::MustUse { symbol, times: 1 } => {
            t_with(texts::REFUSAL_MUST_USE, &[("symbol", &glyph(symbol))])
        }
        UnusedClue::MustUse { symbol, times } => {
            let times = t_count(texts::TIMES_OVER, times as u32);
            t_with(texts::REFUSAL_MUST_REPEAT, &[("symbol", &glyph(symbol)), ("times", &times)])
        }
    }
}
