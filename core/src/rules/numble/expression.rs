//! The left side of an equation: its value, and its terms and their factors.

use std::iter::from_fn;

use super::{
    Refusal,
    syntax::{CUBE, SQUARE},
};

/// Tiles whose syntax is right.
#[derive(Clone, Copy)]
pub(super) struct Expression<'a>(pub &'a [u8]);

/// A term or a factor.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    /// It is subtracted, or it divides.
    pub is_inverse: bool,
    pub of: Expression<'a>,
}

/// A value on the way may be negative or a fraction, as in `3/2*4=6`.
#[derive(Clone, Copy)]
pub(super) struct Fraction(i64, i64);

impl<'a> Expression<'a> {
    pub fn terms(self) -> impl Iterator<Item = Part<'a>> + Clone {
        self.split(b'+', b'-')
    }

    /// Those of a term.
    pub fn factors(self) -> impl Iterator<Item = Part<'a>> + Clone {
        self.split(b'*', b'/')
    }

    #[inline]
    fn split(self, sign: u8, inverse: u8) -> impl Iterator<Item = Part<'a>> + Clone {
        let mut rest = Some((false, self.0));
        from_fn(move || {
            let ((is_inverse, tiles), mut depth) = (rest.take()?, 0);
            for (at, &tile) in tiles.iter().enumerate() {
                depth += i32::from(tile == b'(') - i32::from(tile == b')');
                if depth == 0 && (tile == sign || tile == inverse) {
                    rest = Some((tile == inverse, &tiles[at + 1..]));
                    return Some(Part { is_inverse, of: Self(&tiles[..at]) });
                }
            }
            Some(Part { is_inverse, of: Self(tiles) })
        })
    }

    /// A factor as its base and its exponent.
    pub fn power(self) -> (Self, u32) {
        match self.0 {
            [base @ .., SQUARE] => (Self(base), 2),
            [base @ .., CUBE] => (Self(base), 3),
            _ => (self, 1),
        }
    }

    /// What the brackets of a base hold. `None` for a number.
    pub fn inside(self) -> Option<Self> {
        if let [b'(', inside @ .., b')'] = self.0 { Some(Self(inside)) } else { None }
    }

    pub fn value(self) -> Result<Fraction, Refusal> {
        let mut sum = Fraction(0, 1);
        for term in self.terms() {
            let mut product = Fraction(if term.is_inverse { -1 } else { 1 }, 1);
            for factor in term.of.factors() {
                let (base, exponent) = factor.of.power();
                let base =
                    base.inside().map_or_else(|| Ok(Fraction(number(base.0), 1)), Self::value)?;
                let base = if factor.is_inverse { base.reciprocal()? } else { base };
                for _ in 0..exponent {
                    product = product.times(base).ok_or(Refusal::Untrue)?;
                }
            }
            sum = sum.plus(product).ok_or(Refusal::Untrue)?;
        }
        Ok(sum)
    }

    /// The same for every order of its terms and of their factors, and for nothing else.
    pub fn sorted(self) -> String {
        // There are four at most, which does not earn every page a sort.
        let sorted = |parts: Vec<String>| {
            let mut all = Vec::new();
            parts
                .into_iter()
                .for_each(|part| all.insert(all.partition_point(|it| *it < part), part));
            all.concat()
        };
        let factor = |factor: Part| {
            let (base, exponent) = factor.of.power();
            let mut text = String::from(if factor.is_inverse { "/(" } else { "*(" });
            match base.inside() {
                Some(inside) => text += &inside.sorted(),
                None => text.extend(base.0.iter().copied().map(char::from)),
            }
            text.extend((0..exponent).map(|_| ')'));
            text
        };
        let term = |term: Part| {
            let sign = String::from(if term.is_inverse { '-' } else { '+' });
            sign + &sorted(term.of.factors().map(factor).collect())
        };
        sorted(self.terms().map(term).collect())
    }
}

/// One that is too long to hold is merely very large.
pub(super) fn number(digits: &[u8]) -> i64 {
    digits.iter().fold(0, |sum: i64, it| sum.saturating_mul(10).saturating_add((it - b'0').into()))
}

impl Fraction {
    pub fn whole(self) -> Option<i64> {
        (self.0.checked_rem(self.1)? == 0).then(|| self.0 / self.1)
    }

    pub fn is_negative(self) -> bool {
        self.0.signum() * self.1.signum() < 0
    }

    pub fn equals(self, other: Self) -> bool {
        self.0.checked_mul(other.1) == other.0.checked_mul(self.1)
    }

    fn reciprocal(self) -> Result<Self, Refusal> {
        if self.0 == 0 { Err(Refusal::Division) } else { Ok(Self(self.1, self.0)) }
    }

    /// This and the next give `None` for a value that is far beyond any result.
    fn times(self, other: Self) -> Option<Self> {
        Some(Self(self.0.checked_mul(other.0)?, self.1.checked_mul(other.1)?))
    }

    fn plus(self, other: Self) -> Option<Self> {
        let above = self.0.checked_mul(other.1)?.checked_add(other.0.checked_mul(self.1)?)?;
        Some(Self(above, self.1.checked_mul(other.1)?))
    }
}
