//! A word, and perhaps its sender's moves, as a code for a link.
//!
//! It hides them from a glance, and is no secret. Codes outlive releases, so its form must not change.

use super::{Game, WordLanguage};
use crate::rules::{Rng, Seed};

const PREFIX: &str = "word-";

impl Game {
    pub(crate) fn code(&self, language: WordLanguage) -> String {
        let moves = String::from_iter(self.moves().iter().map(|text| format!(" {text}")));
        let text = format!("{language}{}{moves}", self.answer());
        let check =
            text.bytes().fold(0_u16, |sum, byte| sum.wrapping_mul(257).wrapping_add(byte.into()));
        let hidden = masked(check, text.bytes()).map(|byte| format!("{byte:02x}"));
        format!("{PREFIX}{check:04x}{}", String::from_iter(hidden))
    }

    /// `None` for a code that was cut short or mistyped.
    pub(crate) fn from_code(code: &str) -> Option<(WordLanguage, Self)> {
        let code = code.to_ascii_lowercase();
        let (check, hidden) = code.strip_prefix(PREFIX)?.split_at_checked(4)?;
        let byte = |at| u8::from_str_radix(hidden.get(at..at + 2)?, 16).ok();
        let bytes: Vec<u8> = (0..hidden.len()).step_by(2).map(byte).collect::<Option<_>>()?;
        let text = String::from_utf8(masked(u16::from_str_radix(check, 16).ok()?, bytes).collect())
            .ok()?;
        let (language, words) = text.split_at_checked(2)?;
        let (language, mut words) = (language.parse().ok()?, words.split(' '));
        let mut game = Self::new(words.next()?.parse().ok()?);
        words.try_for_each(|text| game.play(text)).ok()?;
        (game.answer().length().is_listed() && game.code(language) == code)
            .then_some((language, game))
    }
}

fn masked(check: u16, bytes: impl IntoIterator<Item = u8>) -> impl Iterator<Item = u8> {
    let mut rng = Rng::new("lingo challenge", Seed(check.into()));
    bytes.into_iter().map(move |byte| byte ^ rng.below(256) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(words: &str) -> Game {
        let mut words = words.split(' ');
        let mut game = Game::new(words.next().unwrap().parse().unwrap());
        words.for_each(|text| game.play(text).unwrap());
        game
    }

    #[test]
    fn a_code_carries_its_word_its_language_and_its_moves() {
        for (words, language) in [
            ("skola", "lv"),
            ("radio ratio radio", "en"),
            ("grāmata give_up", "lv"),
            ("yesterday afternoon give_up", "en"),
        ] {
            let (language, game) = (language.parse().unwrap(), game(words));
            assert_eq!(
                Game::from_code(&game.code(language).to_uppercase()),
                Some((language, game))
            );
        }
        assert_eq!(game("skola").code("lv".parse().unwrap()), "word-2ffcaf9ce94baa2f6b");
    }

    #[test]
    fn a_code_that_is_cut_short_or_has_a_wrong_symbol_opens_nothing() {
        let code = game("grāmata grāmata").code("lv".parse().unwrap());
        for at in 0..code.len() {
            assert_eq!(Game::from_code(&code[..at]), None);
            for wrong in "0123456789abcdefā".chars().filter(|&it| !code[at..].starts_with(it)) {
                let slip = format!("{}{wrong}{}", &code[..at], &code[at + 1..]);
                assert_eq!(Game::from_code(&slip), None);
            }
        }
    }
}
