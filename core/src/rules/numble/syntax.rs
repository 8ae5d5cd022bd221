//! Which symbol may follow which, on the left side of an equation.

use super::Refusal;

/// A tile is one byte, its symbol's code in Latin-1.
pub(super) const SQUARE: u8 = 0xb2;
pub(super) const CUBE: u8 = 0xb3;

/// What has been read so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Syntax {
    pub last: Last,
    pub open_brackets: usize,
    pub has_brackets: bool,
    pub operators: usize,
    pub powers: usize,
    /// The most digits that a number has had.
    pub longest: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Last {
    /// The start, an operator or an opening bracket: a value must follow.
    #[default]
    Gap,
    Zero,
    /// With how many the number has so far.
    Digit(usize),
    Bracket,
    Power,
}

impl Syntax {
    pub fn of(side: &[u8]) -> Result<Self, Refusal> {
        side.iter().try_fold(Self::default(), |syntax, &symbol| syntax.then(symbol))?.end()
    }

    #[inline]
    pub fn then(mut self, symbol: u8) -> Result<Self, Refusal> {
        self.last = match (symbol, self.last) {
            (b'0'..=b'9', Last::Zero) => return Err(Refusal::LeadingZero),
            (b'0', Last::Gap) => Last::Zero,
            (b'1'..=b'9', Last::Gap) => Last::Digit(1),
            (b'0'..=b'9', Last::Digit(digits)) => Last::Digit(digits + 1),
            (b'(', Last::Gap) => {
                (self.open_brackets, self.has_brackets) = (self.open_brackets + 1, true);
                Last::Gap
            }
            (b'0'..=b'9' | b'(', _) => return Err(Refusal::MissingOperator),
            (b'+' | b'-' | b'*' | b'/' | b')', Last::Gap) => return Err(Refusal::MissingNumber),
            (b'+' | b'-' | b'*' | b'/', _) => {
                self.operators += 1;
                Last::Gap
            }
            (b')', _) => {
                self.open_brackets = self.open_brackets.checked_sub(1).ok_or(Refusal::Brackets)?;
                Last::Bracket
            }
            (SQUARE | CUBE, Last::Gap | Last::Power) => return Err(Refusal::Power),
            (SQUARE | CUBE, _) => {
                self.powers += 1;
                Last::Power
            }
            _ => return Err(Refusal::Symbol),
        };
        if let Last::Digit(digits) = self.last {
            self.longest = self.longest.max(digits);
        }
        Ok(self)
    }

    #[inline]
    pub fn end(self) -> Result<Self, Refusal> {
        match self {
            Self { last: Last::Gap, .. } => Err(Refusal::MissingNumber),
            Self { open_brackets: 1.., .. } => Err(Refusal::Brackets),
            _ => Ok(self),
        }
    }

    /// It has neither brackets nor powers.
    pub fn is_plain(self) -> bool {
        !self.has_brackets && self.powers == 0
    }
}
