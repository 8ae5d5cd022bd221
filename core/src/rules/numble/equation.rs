//! Equations, and the forms that a row can ask of one.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Refusal,
    expression::{Expression, number},
    syntax::Syntax,
};

use crate::rules::guessing::Candidate;

pub(super) const MAX_OPERAND: u32 = 99;
pub(super) const MAX_RESULT: u32 = 999;
pub(super) const PRO_TILES: usize = 8;
pub(super) const MAXI_TILES: usize = 10;
pub(super) const MAXI_OPERATORS: usize = 3;

/// A true equation that some board can hold.
///
/// ```
/// use mikla_core::numble::{Equation, Refusal};
///
/// assert!("(2+5)*6=42".parse::<Equation>().is_ok());
/// assert_eq!("25/2=12".parse::<Equation>(), Err(Refusal::Division));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Equation {
    tiles: [u8; MAXI_TILES],
    length: u8,
    equals_at: u8,
}

/// How many tiles a row has, and how many of them come before `=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shape {
    pub tiles: usize,
    pub equals_at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// `A op B = R`, with A and B in 0-99 and R in 0-999.
    Classic,
    /// Eight tiles, and one or two operators.
    Pro,
    /// Ten tiles, up to three operators, brackets and powers.
    Maxi,
    /// As Maxi, with any number of tiles up to ten.
    Free,
}

/// Tiles that are written as an equation is, whether or not it is true.
struct Written<'a> {
    left: &'a [u8],
    result: &'a [u8],
    syntax: Syntax,
}

impl Equation {
    /// For the sides of one that is known to be true, and to fit.
    pub(super) fn join(left: &[u8], result: u32) -> Self {
        let (equals_at, mut tiles) = (left.len(), [0; MAXI_TILES]);
        let length = equals_at + 1 + digits(result);
        tiles[..equals_at].copy_from_slice(left);
        tiles[equals_at] = b'=';
        write_number(result, &mut tiles[equals_at + 1..]);
        Self { tiles, length: length as u8, equals_at: equals_at as u8 }
    }

    pub fn shape(self) -> Shape {
        Shape { tiles: self.length.into(), equals_at: self.equals_at.into() }
    }

    pub fn symbols(self) -> impl Iterator<Item = char> + Clone {
        self.tiles.into_iter().take(self.length.into()).map(char::from)
    }

    pub(super) fn left(&self) -> Expression<'_> {
        Expression(&self.tiles[..self.equals_at.into()])
    }

    pub(super) fn result(self) -> u32 {
        number(self.written().result) as u32
    }

    /// From left to right, with the result.
    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        let numbers = self.tiles.split(|tile| !tile.is_ascii_digit());
        numbers.filter(|digits| !digits.is_empty()).map(|digits| number(digits) as u32)
    }

    pub(super) fn operators(self) -> impl Iterator<Item = char> {
        self.symbols().filter(|symbol| matches!(symbol, '+' | '-' | '*' | '/'))
    }

    pub(super) fn syntax(self) -> Syntax {
        Syntax::of(self.left().0).unwrap_or_default()
    }

    pub(super) fn has_form(self, form: Form) -> bool {
        form.check(&Written { syntax: self.syntax(), ..self.written() }).is_ok()
    }

    fn written(&self) -> Written<'_> {
        let result = &self.tiles[usize::from(self.equals_at) + 1..self.length.into()];
        Written { left: self.left().0, result, syntax: Syntax::default() }
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate::new(self.symbols(), &self.left().sorted())
    }

    /// Any order of the answer's terms, and of their factors, wins.
    pub(super) fn solves(self, answer: Self) -> bool {
        self == answer
            || (self.written().result == answer.written().result
                && self.left().sorted() == answer.left().sorted())
    }
}

pub(super) fn digits(number: u32) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

/// Gives how many tiles it took.
pub(super) fn write_number(mut number: u32, tiles: &mut [u8]) -> usize {
    let length = digits(number);
    for tile in tiles[..length].iter_mut().rev() {
        (*tile, number) = (b'0' + (number % 10) as u8, number / 10);
    }
    length
}

fn tiles_of(text: &str) -> Result<Vec<u8>, Refusal> {
    text.chars().map(|symbol| symbol.try_into().or(Err(Refusal::Symbol))).collect()
}

impl<'a> Written<'a> {
    fn read(tiles: &'a [u8]) -> Result<Self, Refusal> {
        let at = tiles.iter().position(|&tile| tile == b'=');
        let (left, result) = at.map_or((tiles, &[][..]), |at| (&tiles[..at], &tiles[at + 1..]));
        let syntax = Syntax::of(left)?;
        let is_number = |tiles: &[u8]| !tiles.is_empty() && tiles.iter().all(u8::is_ascii_digit);
        match result {
            [b'-', digits @ ..] if is_number(digits) => Err(Refusal::Negative),
            _ if !is_number(result) => Err(Refusal::OneEquals),
            [b'0', _, ..] => Err(Refusal::LeadingZero),
            _ => Ok(Self { left, result, syntax }),
        }
    }

    fn tiles(&self) -> usize {
        self.left.len() + 1 + self.result.len()
    }

    /// It has no more tiles than Maxi.
    fn verify(&self) -> Result<Equation, Refusal> {
        let value = Expression(self.left).value()?.whole().ok_or(Refusal::Division)?;
        let is_true = value == number(self.result);
        is_true.then(|| Equation::join(self.left, value as u32)).ok_or(Refusal::Untrue)
    }
}

impl Form {
    /// Refuses in the order: how it is written, its limits, division, truth.
    pub fn read(self, text: &str) -> Result<Equation, Refusal> {
        let tiles = tiles_of(text)?;
        let written = Written::read(&tiles)?;
        self.check(&written)?;
        written.verify()
    }

    /// `None` for a form whose rows vary.
    pub fn tiles(self) -> Option<usize> {
        match self {
            Self::Classic | Self::Free => None,
            Self::Pro => Some(PRO_TILES),
            Self::Maxi => Some(MAXI_TILES),
        }
    }

    pub fn has_brackets(self) -> bool {
        matches!(self, Self::Maxi | Self::Free)
    }

    fn check(self, written: &Written) -> Result<(), Refusal> {
        let (syntax, has) = (written.syntax, written.tiles());
        let most = match self {
            Self::Classic => 1,
            Self::Pro => 2,
            Self::Maxi | Self::Free => MAXI_OPERATORS,
        };
        match self.tiles() {
            _ if !self.has_brackets() && !syntax.is_plain() => Err(Refusal::OnlyInMaxi),
            _ if syntax.operators > most || syntax.operators + syntax.powers == 0 => {
                Err(Refusal::Operators { most })
            }
            Some(needs) if needs != has => Err(Refusal::Tiles { has, needs }),
            None if self == Self::Free => (has <= MAXI_TILES).then_some(()).ok_or(Refusal::TooLong),
            None if syntax.longest > digits(MAX_OPERAND) => Err(Refusal::Range),
            None if written.result.len() > digits(MAX_RESULT) => Err(Refusal::ResultRange),
            _ => Ok(()),
        }
    }
}

impl FromStr for Equation {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Form::Free.read(text)
    }
}

impl Equation {
    /// The equation that has this left side.
    pub(crate) fn worked_out(left: &str) -> Result<Self, Refusal> {
        let tiles = tiles_of(left)?;
        Syntax::of(&tiles)?;
        (tiles.len() < MAXI_TILES).then_some(()).ok_or(Refusal::TooLong)?;
        let value = Expression(&tiles).value();
        let value =
            value.map_err(|why| if why == Refusal::Untrue { Refusal::TooLong } else { why });
        format!("{left}={}", value?.whole().ok_or(Refusal::Division)?).parse()
    }

    /// Takes any form that a challenge can have. An equation that is false is told so first, since no
    /// board would take it.
    pub(crate) fn for_challenge(text: &str) -> Result<Self, Refusal> {
        let tiles = tiles_of(text)?;
        let written = Written::read(&tiles)?;
        let verified = (written.tiles() <= MAXI_TILES).then(|| written.verify()).transpose()?;
        let fits =
            [Form::Classic, Form::Pro, Form::Maxi].iter().any(|it| it.check(&written).is_ok());
        let nearest = match written.syntax.operators {
            _ if !written.syntax.is_plain() => Form::Maxi,
            0 | 1 => Form::Classic,
            2 if written.tiles() <= PRO_TILES => Form::Pro,
            _ => Form::Maxi,
        };
        verified.filter(|_| fits).map_or_else(|| nearest.read(text), Ok)
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols().try_for_each(|symbol| fmt::Write::write_char(f, symbol))
    }
}

impl fmt::Debug for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

text_form!(Equation);

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{Form::*, Refusal::*, *};

    #[test]
    fn a_refusal_names_the_rule_that_the_row_breaks() {
        for (form, text, expected) in [
            (Classic, "25+0=25", Ok(())),
            (Classic, "0/7=0", Ok(())),
            (Classic, "", Err(MissingNumber)),
            (Classic, "07+12=19", Err(LeadingZero)),
            (Classic, "100+1=01", Err(LeadingZero)),
            (Classic, "1+2+3=6", Err(Operators { most: 1 })),
            (Classic, "3-5=-2", Err(Negative)),
            (Classic, "-3+5=2", Err(MissingNumber)),
            (Classic, "1+1=+2", Err(OneEquals)),
            (Classic, "1+1=2=2", Err(OneEquals)),
            (Classic, "1234=12", Err(Operators { most: 1 })),
            (Classic, "3²+1=10", Err(OnlyInMaxi)),
            (Classic, "a+1=2", Err(Symbol)),
            (Classic, "ā+1=2", Err(Symbol)),
            (Classic, "100-1=99", Err(Range)),
            (Classic, "100/0=1", Err(Range)),
            (Classic, "50*20=1000", Err(ResultRange)),
            (Classic, "99999999999999999999+1=2", Err(Range)),
            (Classic, "25/0=25", Err(Division)),
            (Classic, "0/0=0", Err(Division)),
            (Classic, "25/2=12", Err(Division)),
            (Classic, "24/2=11", Err(Untrue)),
            (Classic, "3-5=2", Err(Untrue)),
            (Pro, "2+3*4=14", Ok(())),
            (Pro, "3/2*8=12", Ok(())),
            (Pro, "108/12=9", Ok(())),
            (Pro, "0*1234=0", Ok(())),
            (Pro, "1-5+16=9", Err(Untrue)),
            (Pro, "2+3*4=20", Err(Untrue)),
            (Pro, "12-19=-7", Err(Negative)),
            (Pro, "25/2+1=9", Err(Division)),
            (Pro, "10/0*0=0", Err(Division)),
            (Pro, "12+34+56", Err(OneEquals)),
            (Pro, "12=6+3+3", Err(OneEquals)),
            (Pro, "123=1230", Err(Operators { most: 2 })),
            (Pro, "10+-2=08", Err(MissingNumber)),
            (Pro, "1+2=3", Err(Tiles { has: 5, needs: 8 })),
            (Maxi, "(2+5)*6=42", Ok(())),
            (Maxi, "(1+4)³=125", Ok(())),
            (Maxi, "3*4²-40=08", Err(LeadingZero)),
            (Maxi, "99³=970299", Ok(())),
            (Maxi, "9-(7-4)²=0", Ok(())),
            (Maxi, "1/(2-2)=10", Err(Division)),
            (Maxi, "9999999³=1", Err(Untrue)),
            (Maxi, "2(3+4)=140", Err(MissingOperator)),
            (Maxi, "2²3+10=100", Err(MissingOperator)),
            (Maxi, "(12+34=460", Err(Brackets)),
            (Maxi, "12+34)=460", Err(Brackets)),
            (Maxi, "12+()+1=13", Err(MissingNumber)),
            (Maxi, "2²²+100=16", Err(Power)),
            (Free, "144/12=12", Ok(())),
            (Free, "3²=9", Ok(())),
            (Free, "100+100=200", Err(TooLong)),
            (Free, "7=7", Err(Operators { most: 3 })),
            (Maxi, "1+1+1+1+1=5", Err(Operators { most: 3 })),
        ] {
            assert_eq!(form.read(text).map(drop), expected, "{text}");
        }
    }

    #[test]
    fn an_equation_that_somebody_has_made_up_may_have_any_form() {
        for (text, expected) in [
            ("100-1=99", Ok(())),
            ("1+2+3+4=10", Ok(())),
            ("2+3*4=15", Err(Untrue)),
            ("100-1=98", Err(Untrue)),
            ("1+2+3=6", Err(Tiles { has: 7, needs: 8 })),
            ("10+2+3=15", Err(Tiles { has: 9, needs: 10 })),
            ("3²=9", Err(Tiles { has: 4, needs: 10 })),
            ("100+100=200", Err(Range)),
            ("7=7", Err(Operators { most: 1 })),
        ] {
            assert_eq!(Equation::for_challenge(text).map(drop), expected, "{text}");
        }
    }

    #[test]
    fn only_commuting_wins() {
        for (guess, answer, wins) in [
            ("34+12=46", "12+34=46", true),
            ("4*3+2=14", "2+3*4=14", true),
            ("20-5-9=6", "20-9-5=6", true),
            ("3-5+10=8", "10-5+3=8", true),
            ("9/3*8=24", "8*9/3=24", true),
            ("2*6+2=14", "2+3*4=14", false),
            ("36/4/3=3", "36/3/4=3", true),
            ("6*(5+2)=42", "(2+5)*6=42", true),
            ("6*(3+4)=42", "(2+5)*6=42", false),
            ("20+6*3²=74", "3²*6+20=74", true),
            ("(12-4)²=64", "(4-12)²=64", false),
        ] {
            let both = guess.parse::<Equation>().ok().zip(answer.parse().ok());
            assert_eq!(both.map(|(guess, answer)| guess.solves(answer)), Some(wins), "{guess}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(2_000))]

        #[test]
        fn only_an_equation_s_own_spelling_is_accepted(text in "[0-2+ (]{1,3}[-+*/][0-2²)]{1,3}=[0-4×]{1,2}") {
            if let Ok(equation) = text.parse::<Equation>() {
                prop_assert_eq!(equation.to_string(), text);
            }
        }
    }
}
