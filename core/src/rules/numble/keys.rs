//! From what a keyboard gives to the symbols of an equation.

/// The symbol of an equation that a key stands for, on any keyboard.
pub fn symbol_for_key(key: char) -> Option<char> {
    match key {
        '0'..='9' | '+' | '-' | '*' | '/' | '=' | '(' | ')' | '²' | '³' => Some(key),
        '^' => Some('²'),
        'x' | 'X' | '×' => Some('*'),
        '÷' | ':' => Some('/'),
        '−' => Some('-'),
        _ => None,
    }
}

/// A whole equation as it was typed, ready to be parsed.
pub(crate) fn plain_text(typed: &str) -> String {
    let typed = typed.replace("^2", "²").replace("^3", "³");
    let keys = typed.chars().filter(|key| !key.is_whitespace());
    keys.map(|key| symbol_for_key(key).or(printed_sign(key)).unwrap_or(key)).collect()
}

/// The signs that word processors and textbooks have, and keyboards lack.
fn printed_sign(sign: char) -> Option<char> {
    Some(match sign {
        '\u{2010}'..='\u{2015}' | '➖' | '﹣' => '-',
        // The last two are Cyrillic letters.
        '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '⨯' | 'х' | 'Х' => '*',
        '∕' | '⁄' | '∶' | '➗' => '/',
        '➕' => '+',
        '\u{ff01}'..='\u{ff5e}' => symbol_for_key(char::from_u32(sign as u32 - 0xfee0)?)?,
        _ => return None,
    })
}
