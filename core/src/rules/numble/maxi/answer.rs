//! Which equations of ten tiles can be an answer.

use crate::rules::numble::{
    Equation,
    equation::{Form, MAXI_OPERATORS, MAXI_TILES, digits},
    expression::{Expression, Fraction, Part},
    syntax::{CUBE, Last, SQUARE, Syntax},
};

/// Those of a left side.
pub(super) const SYMBOLS: [u8; 18] = [
    b'0', b'1', b'2', b'3', b'4', b'5', b'6', b'7', b'8', b'9', b'+', b'-', b'*', b'/', b'(', b')',
    SQUARE, CUBE,
];
/// It leaves room for the `=` and a digit.
pub(super) const LONGEST_SIDE: usize = MAXI_TILES - 2;
/// Operators and powers.
const LEAST_STEPS: usize = 2;
const MOST_DIGITS: usize = 3;

pub(in crate::rules::numble) fn is_answer(equation: Equation) -> bool {
    let side = equation.left().0;
    let syntax = side
        .iter()
        .try_fold(Syntax::default(), |syntax, &symbol| extend(syntax, symbol, side.len()));
    equation.has_form(Form::Maxi)
        && syntax.and_then(|syntax| complete(side, syntax)).is_some_and(|it| !is_padded(it.left()))
}

/// `None` unless an answer can go on with this symbol, and with no more than `room` tiles after it.
#[inline]
pub(super) fn extend(syntax: Syntax, symbol: u8, room: usize) -> Option<Syntax> {
    let next = syntax.then(symbol).ok()?;
    let steps_to_come = LEAST_STEPS.saturating_sub(next.operators + next.powers);
    let tiles_to_come = usize::from(next.last == Last::Gap) + next.open_brackets + steps_to_come;
    let is_within_limits = next.operators <= MAXI_OPERATORS && next.longest <= MOST_DIGITS;
    (next.last != Last::Zero && is_within_limits && tiles_to_come <= room).then_some(next)
}

/// The equation with this left side, if its result fills the row. It may yet be [padded](is_padded).
#[inline]
pub(super) fn complete(side: &[u8], syntax: Syntax) -> Option<Equation> {
    syntax.end().ok().filter(|it| it.operators + it.powers >= LEAST_STEPS)?;
    let result = u32::try_from(Expression(side).value().ok()?.whole()?).ok()?;
    (result > 0 && side.len() + 1 + digits(result) == MAXI_TILES)
        .then(|| Equation::join(side, result))
}

/// Whether it has a step that changes nothing: `+0`, `×1`, `1²`, `+5-5`, or brackets that can go.
/// Brackets around a negative value only turn a sign round.
pub(super) fn is_padded(sum: Expression) -> bool {
    let is_term_padded = |term: Part| {
        let is_factor_padded = |factor: Part| {
            let (base, exponent) = factor.of.power();
            let is_alone = exponent == 1 && term.of.factors().count() == 1;
            let are_needed = |inside: Expression| match inside.terms().count() {
                1 => inside.factors().count() > 1 && (factor.is_inverse || exponent > 1),
                _ => !is_alone || term.is_inverse,
            };
            let is_negative = |inside: Expression| inside.value().is_ok_and(Fraction::is_negative);
            (!is_alone && is_worth(base, 1))
                || base
                    .inside()
                    .is_some_and(|it| !are_needed(it) || is_negative(it) || is_padded(it))
        };
        is_worth(term.of, 0)
            || two_cancel(term.of.factors())
            || term.of.factors().any(is_factor_padded)
    };
    two_cancel(sum.terms().flat_map(unbracketed)) || sum.terms().any(is_term_padded)
}

/// A term that is all in brackets, as the terms inside them.
fn unbracketed(term: Part) -> Vec<Part> {
    let inside = term.of.inside().filter(|_| term.of.factors().count() == 1);
    let signed = |inner: Part| inner.is_inverse != term.is_inverse;
    inside.map_or(vec![term], |sum| {
        sum.terms().map(|it| Part { is_inverse: signed(it), ..it }).collect()
    })
}

fn is_worth(expression: Expression, number: i64) -> bool {
    expression.value().is_ok_and(|value| value.whole() == Some(number))
}

fn two_cancel<'a>(parts: impl Iterator<Item = Part<'a>> + Clone) -> bool {
    let values = |is_inverse| {
        parts.clone().filter(move |it| it.is_inverse == is_inverse).flat_map(|it| it.of.value())
    };
    values(true).any(|inverse| values(false).any(|value| value.equals(inverse)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_has_two_steps_or_more_and_none_that_is_idle() {
        let answers =
            "(2+5)*6=42 (1+4)³=125 19-(7+4)=8 1+2+3+4=10 3²*6+20=74 24/(2*3)=4 (2*6)²=144";
        let others = "100+99=199 1000/5²=40 (2+5)+6=13 (2*5)+6=16 (12)+34=46 (2*3)*4=24 12*1+34=46 \
            1*12+34=46 12+0+34=46 1²+2+34=37 17*4/4-9=8 (10-9)*7=7 12+34-46=0 45+9-3²=45 \
            9-(9-2²)=4 9-(2-4)²=5";
        for (texts, expected) in [(answers, true), (others, false)] {
            for text in texts.split_whitespace() {
                assert_eq!(Form::Maxi.read(text).map(is_answer), Ok(expected), "{text}");
            }
        }
    }
}
