//! The symbols of every code that a player reads out or types.

use crate::rules::{Rng, Seed};

/// No two of these look alike, and with no vowels they spell nothing.
const SYMBOLS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";

pub(super) fn draw_symbols(purpose: &str, seed: Seed, length: usize) -> String {
    let mut rng = Rng::new(purpose, seed);
    (0..length).map(|_| char::from(SYMBOLS[rng.below(SYMBOLS.len())])).collect()
}

/// Ignores case, spaces and hyphens.
pub(super) fn read_symbols(text: &str) -> Option<String> {
    let code = text.replace(|c: char| c.is_whitespace() || c == '-', "").to_ascii_uppercase();
    code.bytes().all(|symbol| SYMBOLS.contains(&symbol)).then_some(code)
}
