//! A puzzle, and perhaps its sender's guesses, as a code that needs no server.
//!
//! A code is Crockford's base 32: a symbol for the variant and hard mode, three for the answer and
//! for each guess, all scrambled, and then four that check the rest. Codes outlive releases, so
//! nothing here may change without a new version.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Equation, Game, ROWS, Variant, equation::MAXI_TILES};
use crate::rules::{Rng, Seed};

/// What comes before a code in a link to the app or to the web build, in capitals.
const LEADS: [&str; 2] = ["MIKLA://NUMBLE/", "/NUMBLE?CODE="];
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const EQUATION: usize = 3;
const CHECK: usize = 4;
const LONGEST: usize = 1 + MAXI_TILES * (1 + ROWS) + CHECK;
/// Any but a classic equation is spelled out, a symbol for each tile.
const TILE_SYMBOLS: &str = "0123456789+-*/=()²³";
/// A prime just under 32⁴, so one wrong symbol or two swapped neighbours always show.
const MODULUS: usize = 1_048_573;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum BadCode {
    #[error("the challenge code is mistyped")]
    Mistyped,
    #[error("the challenge code is from a newer release")]
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code(Vec<u8>);

impl Code {
    /// `game` [is possible](Game::is_possible), and is finished or has no guesses.
    pub fn of(game: &Game) -> Option<Self> {
        let mut symbols = vec![2 * game.variant().number() + u8::from(game.is_hard())];
        for &equation in game.answers().iter().chain(game.guesses()) {
            if game.variant().form().tiles().is_some() {
                let index = |symbol| TILE_SYMBOLS.chars().position(|other| other == symbol);
                symbols.extend(equation.symbols().filter_map(index).map(|index| index as u8));
            } else {
                let index = Equation::classic().iter().position(|&other| other == equation)?;
                symbols.extend(digits(index, EQUATION));
            }
        }
        Some(Self(seal(symbols)))
    }

    /// The sender's game.
    pub fn game(self) -> Result<Game, BadCode> {
        let symbols = scramble(&self.0[..self.0.len() - CHECK]);
        let (variant, hard) =
            (Variant::numbered(symbols[0] / 2).ok_or(BadCode::Newer)?, symbols[0] % 2 == 1);
        let width = variant.form().tiles().unwrap_or(EQUATION);
        let mut equations = symbols[1..]
            .chunks(width)
            .map(|symbols| read_equation(variant, symbols).ok_or(BadCode::Mistyped));
        let answers = equations.by_ref().take(variant.boards()).collect::<Result<_, _>>()?;
        let mut game = Game::of(variant, answers).or(Err(BadCode::Mistyped))?;
        for guess in equations {
            game.guess(guess?, hard).map_err(|_| BadCode::Mistyped)?;
        }
        // Guesses that do not end a game are those of a sender who gave up.
        if !game.guesses().is_empty() {
            game.give_up().ok();
        }
        game.is_possible().then_some(game).ok_or(BadCode::Mistyped)
    }

    fn checked(given: &[u8]) -> Result<Self, BadCode> {
        if !(CHECK + 1..=LONGEST).contains(&given.len()) {
            return Err(BadCode::Mistyped);
        }
        let (body, check) = given.split_at(given.len() - CHECK);
        if !digits(value(1, body), CHECK).eq(check.iter().copied()) {
            return Err(BadCode::Mistyped);
        }
        let code = Self(given.into());
        code.clone().game().and(Ok(code))
    }
}

fn read_equation(variant: Variant, symbols: &[u8]) -> Option<Equation> {
    if variant.form().tiles().is_none() {
        return Equation::classic()
            .get(value(0, symbols))
            .filter(|_| symbols.len() == EQUATION)
            .copied();
    }
    let tiles = symbols.iter().filter_map(|&index| TILE_SYMBOLS.chars().nth(index.into()));
    variant.parse(&String::from_iter(tiles)).ok()
}

fn seal(symbols: Vec<u8>) -> Vec<u8> {
    let mut symbols = scramble(&symbols);
    symbols.extend(digits(value(1, &symbols), CHECK));
    symbols
}

/// Hides the answer from a reader, though not from a program. Doing it twice undoes it.
fn scramble(symbols: &[u8]) -> Vec<u8> {
    let mut rng = Rng::new("numble challenge", Seed(symbols.len() as u64));
    symbols.iter().map(|symbol| symbol ^ rng.below(ALPHABET.len()) as u8).collect()
}

fn value(start: usize, symbols: &[u8]) -> usize {
    symbols.iter().fold(start, |value, &symbol| (value * 32 + usize::from(symbol)) % MODULUS)
}

fn digits(value: usize, count: usize) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |index| (value >> (5 * index)) as u8 % 32)
}

/// Takes a code, or any text with a link in it, in either case and with look-alike letters.
impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let text = text.to_ascii_uppercase();
        let code = match LEADS.iter().find_map(|lead| text.split_once(lead)) {
            Some((_, rest)) => rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next(),
            None => Some(text.as_str()),
        };
        let symbol = |c: char| {
            let c = match c {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            ALPHABET.iter().position(|&letter| char::from(letter) == c).map(|index| index as u8)
        };
        let letters = code.unwrap_or_default().chars().filter(char::is_ascii_alphanumeric);
        Self::checked(&letters.map(symbol).collect::<Option<Vec<_>>>().ok_or(BadCode::Mistyped)?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &symbol) in self.0.iter().enumerate() {
            let starts_group = index > 0 && index % 4 == 0 && index + 1 < self.0.len();
            let dash = if starts_group { "-" } else { "" };
            write!(f, "{dash}{}", char::from(ALPHABET[usize::from(symbol)]))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::Index};

    use super::*;

    fn code(guesses: &[&str], hard: bool) -> String {
        Code::of(&Game::played("12+34=46", guesses, hard).unwrap()).unwrap().to_string()
    }

    /// A custom puzzle or a finished game.
    fn games() -> impl Strategy<Value = Game> {
        (any::<Index>(), vec(any::<Index>(), 0..8), any::<bool>()).prop_map(
            |(answer, picks, hard)| {
                let all = || Equation::classic().iter().copied();
                let answer = *answer.get(&all().filter(|e| !e.is_trivial()).collect::<Vec<_>>());
                let fitting: Vec<_> = all().filter(|e| e.shape() == answer.shape()).collect();
                let mut game = Game::new(answer);
                let last = picks.first().map(|_| answer);
                for guess in picks.iter().map(|pick| *pick.get(&fitting)).chain(last) {
                    let _ = game.guess(guess, hard);
                }
                game
            },
        )
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(40))]

        #[test]
        fn a_code_gives_back_its_game_and_any_slip_of_the_hand_is_detected(game in games()) {
            let code = Code::of(&game).unwrap();
            let link = format!("mikla://numble/{code}");
            prop_assert_eq!(link.parse::<Code>().and_then(Code::game), Ok(game));
            let good = &code.0[..];
            for index in 0..good.len() {
                let slip = |change: &dyn Fn(&mut Vec<u8>)| {
                    let mut symbols = good.to_vec();
                    change(&mut symbols);
                    symbols == good || Code::checked(&symbols) == Err(BadCode::Mistyped)
                };
                prop_assert!((0..32).all(|wrong| slip(&|symbols| symbols[index] = wrong)));
                prop_assert!(slip(&|symbols| symbols.swap(index, index.saturating_sub(1))));
                prop_assert!(slip(&|symbols| symbols.insert(index, good[index])));
                prop_assert!(slip(&|symbols| _ = symbols.remove(index)));
                prop_assert!(slip(&|symbols| symbols.truncate(index)));
            }
        }
    }

    #[test]
    fn a_code_gives_back_a_whole_game_of_each_variant() {
        for variant in Variant::ALL.iter().map(|it| it.base()) {
            let mut rng = crate::rules::Rng::new("test", Seed(1));
            let mut game = Game::deal(variant, &mut rng);
            while game.outcome().is_none() {
                let _ = game.guess(variant.deal(&mut rng), false);
            }
            assert_eq!(Code::of(&game).unwrap().to_string().parse().and_then(Code::game), Ok(game));
        }
    }

    #[test]
    fn a_game_that_was_given_up_keeps_its_guesses() {
        let game = Game::played("12+34=46", &["40+14=54", "give_up"], false).unwrap();
        assert_eq!(Code::of(&game).unwrap().game(), Ok(game));
    }

    #[test]
    fn released_codes_keep_their_meaning() {
        assert_eq!(
            [code(&[], false), code(&["40+14=54", "34+12=46"], true)],
            ["YS0P-YS0S", "85XS-0BGY-A0AM-MQ"]
        );
    }

    #[test]
    fn a_code_is_read_however_it_was_passed_on() {
        let code = code(&["40+14=54", "34+12=46"], true);
        for text in [
            format!(" {}\n", code.to_lowercase().replace('-', " ")),
            code.replace('0', "O").replace('1', "l").replace('-', "–"),
            format!("Beat 2/6! <mikla://numble/{code}/>. See you"),
        ] {
            assert_eq!(text.parse::<Code>().map(|it| it.to_string()).as_ref(), Ok(&code), "{text}");
        }
        for text in ["", "mikla://numble/", "12+34=46", "ĀĀĀĀ-ĀĀĀĀ", &"7".repeat(500)] {
            assert_eq!(text.parse::<Code>(), Err(BadCode::Mistyped), "{text}");
        }
        assert_eq!(Code::checked(&seal(vec![10, 0, 0, 0])), Err(BadCode::Newer));
    }

    #[test]
    fn no_symbol_is_left_alone_in_the_last_group() {
        let code = code(&["40+14=54", "10+10=20", "34+12=46"], false);
        assert_eq!(Vec::from_iter(code.split('-').map(str::len)), [4, 4, 4, 5]);
    }
}
